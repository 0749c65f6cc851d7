import type { NamedBytes, ReadRelative } from '../files';
import { reducedSheet } from '../sprites/halve';
import type { BakedSheet } from '../sprites/pages';
import { type SheetSource, sheetFromSource } from '../sprites/source';
import { describeSheet } from '../sprites/summary';
import { writeSpriteSheet } from '../sprites/write-sheet';

export { bakeVillageSheet } from '../sprites/village/sheets';
export { writeSpriteSheet };

/** A sheet as it would be written, and as a scene shows it. */
export async function sheetToShow(
  source: SheetSource,
  maxFramePx: number,
  readRelative: ReadRelative,
  onProgress: (share: number) => void,
): Promise<{ sheet: BakedSheet; shown: BakedSheet; notes: string[] }> {
  const made = await sheetFromSource(source, readRelative, onProgress);
  return { ...made, shown: reducedSheet(made.sheet, maxFramePx) };
}

/** From a file to the files of its sheet in one job, so that no page crosses between threads unencoded. */
export async function sheetFiles(
  source: SheetSource,
  readRelative: ReadRelative,
  onProgress: (share: number) => void,
): Promise<{ files: NamedBytes[]; summary: string; notes: string[] }> {
  const { sheet, notes } = await sheetFromSource(source, readRelative, onProgress);
  return { files: await writeSpriteSheet(sheet), summary: describeSheet(sheet), notes };
}
