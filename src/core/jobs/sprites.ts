import type { NamedBytes, ReadRelative } from '../files';
import { type SheetSource, sheetFromSource } from '../sprites/source';
import { describeSheet } from '../sprites/summary';
import { writeSpriteSheet } from '../sprites/write-sheet';

export { bakeVillageSheet } from '../sprites/village/sheets';
export { sheetFromSource, writeSpriteSheet };

/** From a file to the files of its sheet in one job, so that no page crosses between threads unencoded. */
export async function sheetFiles(
  source: SheetSource,
  readRelative: ReadRelative,
  onProgress: (share: number) => void,
): Promise<{ files: NamedBytes[]; summary: string; notes: string[] }> {
  const { sheet, notes } = await sheetFromSource(source, readRelative, onProgress);
  return { files: await writeSpriteSheet(sheet), summary: describeSheet(sheet), notes };
}
