import { type ReadRelative, stemOf } from '../files';
import { bakeSprites } from './bake';
import { isOwnSheet } from './names';
import type { BakedSheet } from './pages';
import { readSpriteModel } from './read-model';
import { readSpriteSheet } from './read-sheet';
import { repackSheet } from './repack';
import type { OwnSheetOptions, SpriteBakeSettings } from './schema';

/** A file to make a sheet of: a model, a picture or an atlas. */
export interface SheetSource {
  fileName: string;
  bytes: Uint8Array;
  bake: SpriteBakeSettings;
  own: OwnSheetOptions;
}

export async function sheetFromSource(
  { fileName, bytes, bake, own }: SheetSource,
  readRelative: ReadRelative,
  onProgress?: (share: number) => void,
): Promise<{ sheet: BakedSheet; notes: string[] }> {
  const notes: string[] = [];
  if (!isOwnSheet(fileName, bytes)) {
    const model = await readSpriteModel(bytes, fileName, bake, readRelative);
    return { sheet: { ...bakeSprites(model, fileName, bake, onProgress), name: stemOf(fileName) }, notes };
  }
  const sheet = await readSpriteSheet(bytes, fileName, readRelative, own, (note) => notes.push(note));
  return { sheet: await repackSheet(sheet, fileName, bake), notes };
}
