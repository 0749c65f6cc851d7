import { InputError } from '../errors';
import type { Raster } from '../image/raster';
import type { OwnSheetOptions } from './schema';
import type { SpriteFrame } from './sheet';

const MIN_GUESSED_CELL_PX = 8;
const MAX_GRID_FRAMES = 65_536;

/** The most equal cells along one side for which each holds something, and nothing crosses from one to the next. */
function guessCells(isUsed: Uint8Array): number {
  for (let size = MIN_GUESSED_CELL_PX; size <= isUsed.length / 2; size++) {
    if (isUsed.length % size !== 0) continue;
    const starts = Array.from({ length: isUsed.length / size }, (_, cell) => cell * size);
    const fits = (start: number): boolean =>
      !(isUsed[start] && isUsed[start - 1]) && isUsed.subarray(start, start + size).includes(1);
    if (starts.every(fits)) return starts.length;
  }
  return 1;
}

function guessGrid({ width, height, data }: Raster<Uint8Array>): [number, number] {
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)];
  for (let y = 0, alpha = 3; y < height; y++) {
    for (let x = 0; x < width; x++, alpha += 4) if (data[alpha] > 0) columns[x] = rows[y] = 1;
  }
  return [guessCells(columns), guessCells(rows)];
}

/** Cuts an RGBA page into equal frames, named by their number, that stand on the middle of their bottom edge. */
export function gridFrames(page: Raster<Uint8Array>, fileName: string, grid: OwnSheetOptions): SpriteFrame[] {
  const guess = guessGrid(page);
  const [columns, rows] = [grid.columns ?? guess[0], grid.rows ?? guess[1]];
  const [width, height] = [page.width / columns, page.height / rows];
  if (!Number.isInteger(width) || !Number.isInteger(height)) {
    throw new InputError(
      `${fileName}: ${page.width} × ${page.height} does not divide into ${columns} columns and ${rows} rows.`,
    );
  }
  if (columns * rows > MAX_GRID_FRAMES) {
    throw new InputError(`${fileName}: a grid of ${columns} × ${rows} is over the limit of ${MAX_GRID_FRAMES} frames.`);
  }
  const whole = { page: 0, width, height, turned: false, left: 0, top: 0, sourceWidth: width, sourceHeight: height };
  return Array.from({ length: columns * rows }, (_, index) => ({
    name: String(index),
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    ...whole,
    pivotX: Math.floor(width / 2),
    pivotY: height,
  }));
}
