import type { Raster } from '../image/raster';
import type { BakedSheet } from './pages';

/** The mean of each 2 × 2. An odd last row or column is dropped. */
export function halve({ width, height, channels, data }: Raster<Uint8Array>): Raster<Uint8Array> {
  const [w, h] = [Math.max(1, width >> 1), Math.max(1, height >> 1)];
  const [right, down] = [width > 1 ? channels : 0, height > 1 ? channels * width : 0];
  const out = new Uint8Array(channels * w * h);
  for (let y = 0, to = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      for (let at = 2 * channels * (y * width + x), end = at + channels; at < end; at++) {
        out[to++] = (data[at] + data[at + right] + data[at + down] + data[at + right + down] + 2) >> 2;
      }
    }
  }
  return { width: w, height: h, channels, data: out };
}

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
  return reducedSheet(
    { ...sheet, frames, pages: sheet.pages.map(halve), normals: sheet.normals.map(halve) },
    maxFramePx,
  );
}
