import type { NamedBytes } from '../files';
import { writeImage } from '../image/write';
import { writeAtlas } from './atlas';
import { normalPageName, sheetFileStem } from './names';
import { normalPagesOf, type SpriteSheet } from './sheet';

/** `<name>.json`, the colour pages, and each page's normals under its name plus `_n`. */
export async function writeSpriteSheet(sheet: SpriteSheet): Promise<NamedBytes[]> {
  const stem = sheetFileStem(sheet.name);
  const images = sheet.pages.map((_, page) => (sheet.pages.length > 1 ? `${stem}-${page}.png` : `${stem}.png`));
  const normals = await normalPagesOf(sheet);
  const files: NamedBytes[] = [{ name: `${stem}.json`, bytes: new TextEncoder().encode(writeAtlas(sheet, images)) }];
  for (const [page, name] of images.entries()) {
    files.push({ name, bytes: await writeImage(sheet.pages[page], 'png') });
    if (normals) files.push({ name: normalPageName(name), bytes: await writeImage(normals[page], 'png') });
  }
  return files;
}
