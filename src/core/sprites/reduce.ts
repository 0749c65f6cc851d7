import { halve } from '../image/halve';
import type { BakedSheet } from './pages';

const LENGTHS = [
  'x',
  'y',
  'width',
  'height',
  'left',
  'top',
  'sourceWidth',
  'sourceHeight',
  'pivotX',
  'pivotY',
] as const;

/** For drawing small, since pages have no mip levels: halved until its frames fit. They may then lie between pixels. */
export function reducedSheet(sheet: BakedSheet, maxFramePx: number): BakedSheet {
  if (sheet.frames.every(({ width, height }) => Math.max(width, height) <= maxFramePx)) return sheet;
  const frames = sheet.frames.map((frame) => ({
    ...frame,
    ...Object.fromEntries(LENGTHS.map((key) => [key, frame[key] / 2])),
  }));
  const [pages, normals] = [sheet.pages, sheet.normals].map((images) => images.map((image) => halve(image)));
  return reducedSheet({ ...sheet, frames, pages, normals }, maxFramePx);
}
