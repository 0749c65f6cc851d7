// One channel of a block is 16 values drawn from a ramp: evenly spaced levels between two stored ends. This file
// finds the ends. It scores many trial ramps, and makes each cheap by looking the values up in a table.

/** Values are bytes times this, so that a renormalised or 16-bit map keeps its fractions. */
export const SUBSTEPS = 16;

/** Where a value lies between its block's least and greatest, as a table index. */
const POSITIONS = 256;

export interface RampTrials {
  steps: number;
  /** Per trial and position: the level k, k² and k × position, in 7, 10 and 15 bits, so that one sum adds all three. */
  table: Int32Array;
  rows: Int32Array;
}

/** A trial moves each end inwards from the block's extreme by one of `insets` (five at most), in steps. */
export function createTrials(steps: number, insets: number[]): RampTrials {
  const pairs = insets.flatMap((low) => insets.map((high) => [low, high]));
  const table = new Int32Array(pairs.length * POSITIONS);
  pairs.forEach(([low, high], trial) => {
    for (let position = 0; position < POSITIONS; position++) {
      const share = ((position / (POSITIONS - 1)) * steps - low) / (steps - low - high);
      const level = Math.min(steps, Math.max(0, Math.round(share * steps)));
      table[trial * POSITIONS + position] = level | ((level * level) << 7) | ((level * position) << 17);
    }
  });
  return { steps, table, rows: Int32Array.from(pairs, (_, trial) => trial * POSITIONS) };
}

const positions = new Int32Array(16);
const sums = new Int32Array(32);

/** For each of `count` rows of a table, the sum of its entries at a block's 16 columns. The result is reused. */
export function sumColumns(table: Int32Array, rows: Int32Array, count: number, columns: Int32Array): Int32Array {
  // Spelt out, so that the columns stay in registers across rows. This loop is most of an encoder's time.
  // biome-ignore format: four texels a line
  const a = columns[0], b = columns[1], c = columns[2], d = columns[3],
    e = columns[4], f = columns[5], g = columns[6], h = columns[7],
    i = columns[8], j = columns[9], k = columns[10], l = columns[11],
    m = columns[12], n = columns[13], o = columns[14], p = columns[15];
  for (let row = 0; row < count; row++) {
    const at = rows[row];
    // biome-ignore format: four texels a line
    sums[row] =
      table[(at + a) | 0] + table[(at + b) | 0] + table[(at + c) | 0] + table[(at + d) | 0] +
      table[(at + e) | 0] + table[(at + f) | 0] + table[(at + g) | 0] + table[(at + h) | 0] +
      table[(at + i) | 0] + table[(at + j) | 0] + table[(at + k) | 0] + table[(at + l) | 0] +
      table[(at + m) | 0] + table[(at + n) | 0] + table[(at + o) | 0] + table[(at + p) | 0];
  }
  return sums;
}

/** Fits each trial's levels by least squares, and puts the best one's ends, in bytes, in `ends`. `min` is below `max`. */
export function fitRamp(values: Int32Array, min: number, max: number, trials: RampTrials, ends: Float64Array): void {
  const { steps, table, rows } = trials;
  const scale = (((POSITIONS - 1) << 16) / (max - min)) | 0;
  let positionSum = 0;
  for (let i = 0; i < 16; i++) {
    const position = (Math.imul(values[i] - min, scale) + 0x8000) >> 16;
    positions[i] = position;
    positionSum = (positionSum + position) | 0;
  }
  const packed = sumColumns(table, rows, rows.length, positions);
  // A fit explains covariance² / variance of the spread. The trial's number rides in the low bits, to avoid a branch.
  let best = 0;
  for (let trial = 0; trial < rows.length; trial++) {
    const levelSum = packed[trial] & 127;
    const covariance = 16 * (packed[trial] >>> 17) - levelSum * positionSum;
    const variance = 16 * ((packed[trial] >> 7) & 1023) - levelSum * levelSum;
    const lead = ((((covariance * 4 * covariance) / variance) << 5) | trial) - best;
    best += lead & ~(lead >> 31);
  }
  const winner = packed[best & 31];
  const levelSum = winner & 127;
  const squareSum = (winner >> 7) & 1023;
  const step = (16 * (winner >>> 17) - levelSum * positionSum) / (16 * squareSum - levelSum * levelSum);
  const bytesPerPosition = (max - min) * (1 / (POSITIONS - 1) / SUBSTEPS);
  ends[0] = min / SUBSTEPS + ((positionSum - step * levelSum) / 16) * bytesPerPosition;
  ends[1] = ends[0] + step * steps * bytesPerPosition;
}
