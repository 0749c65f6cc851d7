import type { Raster } from '../image/raster';
import { colourSum, type HeightField, packedTexels, padRow } from './height-rows';

/** What takes a difference between neighbours to the normal's X or Y, where Z is 1. */
export interface Gains {
  x: number;
  y: number;
}

/** Zero lies just between two stored values. This keeps a blur's rounding from scattering a flat area over both. */
export const MIDDLE_BIAS = 1e-4;
const MIDDLE = 128 + MIDDLE_BIAS;

/** The direction (x, y, 1) as one opaque RGBA word. */
export function packNormal(x: number, y: number): number {
  const scale = 127.5 / Math.sqrt(x * x + y * y + 1);
  return (x * scale + MIDDLE) | ((y * scale + MIDDLE) << 8) | ((scale + MIDDLE) << 16) | 0xff000000;
}

/** Two sums of three bytes differ by -765 to 765. */
const DIFFERENCES = 1531;
const TABLE_CENTRE = (DIFFERENCES ** 2 - 1) / 2;

/**
 * The common case, 8-bit RGBA in and out, in one pass with no square root: few pairs of differences occur in a picture,
 * so each one's normal is remembered. Bakes from row 1, and returns the first row that it has left undone.
 */
export function bakeByTable(field: HeightField, gains: Gains, map: Raster): number {
  const { width, height } = map;
  const [source, out] = [packedTexels(field.image), packedTexels(map)];
  if (!source || !out || field.channels.length < 3 || field.blur > 0 || width < 64 || height < 64) return 1;
  const table = new Int32Array(DIFFERENCES ** 2);
  const rowOf = (texels: Int32Array, y: number): Int32Array => texels.subarray(y * width, (y + 1) * width);
  let [up, row] = [0, 1].map((y) => Int32Array.of(0, ...rowOf(source, y).map(colourSum), 0));
  let [y, entries] = [1, 0];
  // In noise so many pairs occur that the table outgrows the cache, and working each one out is faster.
  for (; y < height - 1 && entries < 30_000 + (y * width) / 32; y++) {
    const [below, baked] = [rowOf(source, y + 1), rowOf(out, y)];
    padRow(row, 1, width, field.edgeX);
    // An extended slope can leave the table's range, so the two border texels go without it.
    for (const x of [0, width - 1]) {
      const down = colourSum(below[x]);
      baked[x] = packNormal((row[x] - row[x + 2]) * gains.x, (down - up[x + 1]) * gains.y);
      up[x + 1] = down;
    }
    entries += bakeInside(up, row, below, gains, table, baked);
    [up, row] = [row, up];
  }
  return y;
}

/** Leaves the sums of `below` in `up`. Returns how many entries it added to the table. */
function bakeInside(
  up: Int32Array,
  row: Int32Array,
  below: Int32Array,
  { x: gainX, y: gainY }: Gains,
  table: Int32Array,
  out: Int32Array,
): number {
  let added = 0;
  for (let x = 1, end = out.length - 1, left = row[1], centre = row[2]; x < end; x++) {
    const right = row[(x + 2) | 0];
    const down = colourSum(below[x]);
    const dx = (left - right) | 0;
    const dy = (down - up[(x + 1) | 0]) | 0;
    up[(x + 1) | 0] = down;
    left = centre;
    centre = right;
    const entry = (Math.imul(dy, DIFFERENCES) + dx + TABLE_CENTRE) | 0;
    let texel = table[entry];
    if (texel === 0) {
      texel = table[entry] = packNormal(dx * gainX, dy * gainY);
      added++;
    }
    out[x] = texel;
  }
  return added;
}
