import type { Raster } from '../image/raster';
import type { NormalError, TrimmedFrame } from './picture';
import type { PackingSettings } from './schema';
import { FLAT_NORMAL, type SheetOrder, type SpriteSheet } from './sheet';
import { packShelves } from './shelves';

/** Two half-size texels, so that no bilinear tap, and none in the first mip level, reaches another frame. */
const GAP_PX = 4;
/** Before trimming. At 4 bytes a pixel this is 2 GiB of pages for one sheet. */
export const MAX_SHEET_PIXELS = 2 ** 29;

export interface BakedSheet extends SpriteSheet {
  normals: Raster<Uint8Array>[];
  /** The normal pages scaled back up, against full size: the mean over the body's pixels. */
  halfSizeError: { steps: number; degrees: number };
}

function blit(source: Uint8Array, width: number, page: Raster<Uint8Array>, x: number, y: number): void {
  const rowBytes = width * page.channels;
  for (let from = 0, row = y; from < source.length; from += rowBytes, row++) {
    page.data.set(source.subarray(from, from + rowBytes), (row * page.width + x) * page.channels);
  }
}

export function flatNormalPage(width: number, height: number): Raster<Uint8Array> {
  const data = new Uint8Array(3 * width * height).fill(FLAT_NORMAL[0]);
  for (let blue = 2; blue < data.length; blue += 3) data[blue] = FLAT_NORMAL[2];
  return { width, height, channels: 3, data };
}

export function packSheet(
  name: string,
  order: SheetOrder,
  trimmed: TrimmedFrame[],
  error: NormalError,
  { pageSize, fullNormals }: PackingSettings,
): BakedSheet {
  const step = fullNormals ? 1 : 2;
  const { placements, pages: sizes } = packShelves(trimmed, pageSize, GAP_PX);
  const pages = sizes.map(
    ({ width, height }): Raster<Uint8Array> => ({
      width,
      height,
      channels: 4,
      data: new Uint8Array(4 * width * height),
    }),
  );
  const normals = sizes.map(({ width, height }) => flatNormalPage(width / step, height / step));
  const frames = trimmed.map(({ colour, normal, ...frame }, index) => {
    const { page, x, y } = placements[index];
    blit(colour, frame.width, pages[page], x, y);
    blit(normal, frame.width / step, normals[page], x / step, y / step);
    return { ...frame, page, x, y, turned: false };
  });
  const pixels = Math.max(1, error.pixels);
  const halfSizeError = { steps: error.steps / pixels, degrees: (error.radians / pixels) * (180 / Math.PI) };
  return { name, ...order, frames, pages, normals, halfSizeError };
}
