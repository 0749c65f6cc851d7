import { type NamedBytes, type ReadRelative, stemOf } from '../files';
import { sharedArray } from '../shared-memory';
import { type DrawnFrames, drawShare, packShares, type Share } from '../sprites/bake';
import { reducedSheet } from '../sprites/reduce';
import type { BakedSheet } from '../sprites/pages';
import { readSpriteModel } from '../sprites/read-model';
import type { PackingSettings } from '../sprites/schema';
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

export interface SheetFiles {
  files: NamedBytes[];
  summary: string;
  notes: string[];
}

async function filesOf(sheet: BakedSheet, notes: string[] = []): Promise<SheetFiles> {
  return { files: await writeSpriteSheet(sheet), summary: describeSheet(sheet), notes };
}

/** From a file to the files of its sheet in one job, so that no page crosses between threads unencoded. */
export async function sheetFiles(
  source: SheetSource,
  readRelative: ReadRelative,
  onProgress: (share: number) => void,
): Promise<SheetFiles> {
  const { sheet, notes } = await sheetFromSource(source, readRelative, onProgress);
  return filesOf(sheet, notes);
}

/** Some of a model's frames, in memory that threads share: moving a buffer for each frame takes quadratic time. */
export async function drawModelShare(
  { fileName, bytes, bake }: SheetSource,
  share: Share,
  readRelative: ReadRelative,
  onProgress: (share: number) => void,
): Promise<DrawnFrames> {
  const model = await readSpriteModel(bytes, fileName, bake, readRelative);
  const drawn = drawShare(model, fileName, bake, share, onProgress);
  const byteCount = drawn.trimmed.reduce((sum, { colour, normal }) => sum + colour.length + normal.length, 0);
  const store = sharedArray(Uint8Array, byteCount);
  let end = 0;
  const keep = (pixels: Uint8Array): Uint8Array => {
    store.set(pixels, end);
    end += pixels.length;
    return store.subarray(end - pixels.length, end);
  };
  for (const frame of drawn.trimmed) [frame.colour, frame.normal] = [keep(frame.colour), keep(frame.normal)];
  return drawn;
}

export function sheetFilesOfShares(
  fileName: string,
  shares: DrawnFrames[],
  settings: PackingSettings,
): Promise<SheetFiles> {
  return filesOf(packShares(stemOf(fileName), shares, settings));
}
