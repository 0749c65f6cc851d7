import type { Raster } from '../image/raster';
import { colourSum, type HeightField, packedTexels, padRow } from './height-rows';

/** What takes a difference between neighbours to the normal's X or Y, where Z is 1. */
export interface Gains {
  x: number;
  y: number;
}

/** Zero lies just between two stored values. This keeps a blur's rounding from scattering a flat area over both. */
export const MIDDLE_BIAS = 1e-4;

/** The direction (x, y, 1) as one opaque RGBA word. */
export function packNormal(x: number, y: number): number {
  const middle = 128 + MIDDLE_BIAS;
  const scale = 127.5 / Math.sqrt(x * x + y * y + 1);
  return (x * scale + middle) | ((y * scale + middle) << 8) | ((scale + middle) << 16) | 0xff000000;
}

/** The normals for differences of -128 to 127 each way: most of any picture, in a table small enough to stay cached. */
function normalTable(gains: Gains): Int32Array {
  const table = new Int32Array(256 * 256);
  for (let i = 0; i < table.length; i++) table[i] = packNormal(((i & 255) - 128) * gains.x, ((i >> 8) - 128) * gains.y);
  return table;
}

/**
 * The common case, a large 8-bit RGBA image in and out, in one pass and mostly with no square root.
 * Bakes from row 1, and returns the first row that it has left undone.
 */
export function bakePacked(field: HeightField, gains: Gains, map: Raster): number {
  const { width, height } = map;
  const [source, out] = [packedTexels(field.image), packedTexels(map)];
  if (!source || !out || field.channels.length < 3 || field.blur > 0 || Math.min(width, height) < 256) return 1;
  const table = normalTable(gains);
  const rowOf = (texels: Int32Array, y: number): Int32Array => texels.subarray(y * width, (y + 1) * width);
  let [up, row] = [new Int32Array(width + 2), new Int32Array(width + 2)];
  up.set(rowOf(source, 0).map(colourSum), 1);
  row.set(rowOf(source, 1).map(colourSum), 1);
  let [y, misses] = [1, 0];
  // In noise the table misses so unpredictably that it is faster to go without.
  for (; y < height - 1 && misses < ((y + 16) * width) / 5; y++) {
    padRow(row, 1, width, field.edgeX);
    misses += bakeRow(up, row, rowOf(source, y + 1), gains, table, rowOf(out, y));
    [up, row] = [row, up];
  }
  return y;
}

/** Leaves the sums of `below` in `up`. Returns how many texels the table did not serve. */
function bakeRow(
  up: Int32Array,
  row: Int32Array,
  below: Int32Array,
  { x: gainX, y: gainY }: Gains,
  table: Int32Array,
  out: Int32Array,
): number {
  let misses = 0;
  // Each `| 0` spares a check for overflow.
  for (let x = 0, left = row[0], centre = row[1]; x < out.length; x++) {
    const right = row[(x + 2) | 0];
    const down = colourSum(below[x]);
    const column = (left - right + 128) | 0;
    const line = (down - up[(x + 1) | 0] + 128) | 0;
    up[(x + 1) | 0] = down;
    left = centre;
    centre = right;
    if ((column | line) >> 8 === 0) out[x] = table[(line << 8) | column];
    else {
      out[x] = packNormal(((column - 128) | 0) * gainX, ((line - 128) | 0) * gainY);
      misses = (misses + 1) | 0;
    }
  }
  return misses;
}
