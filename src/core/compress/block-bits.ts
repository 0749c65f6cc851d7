/**
 * Encodes 4×4 unit normals into the 32-bit words of `out` from `at`. They start at `first` in `normals`, four numbers
 * to a texel and `stride` to a row.
 */
export type BlockEncoder = (normals: Float32Array, first: number, stride: number, out: Int32Array, at: number) => void;

// Blocks list their two ends first and the levels between them after, so a level's index is not its number.

/** Indices from the low end up, three bits each. */
const EIGHT_LEVEL_INDICES = 0o02345671;
/** Indices from the second colour to the first, two bits each. */
const FOUR_LEVEL_INDICES = 0b00_10_11_01;

/** A BC4 block, as two words. With `high` above `low`, it has eight levels. */
export function writeChannelBlock(low: number, high: number, levels: Int32Array, out: Int32Array, at: number): void {
  let top = 0;
  let bottom = 0;
  for (let i = 7; i >= 0; i--) {
    top = (top << 3) | ((EIGHT_LEVEL_INDICES >> Math.imul(3, levels[i])) & 7);
    bottom = (bottom << 3) | ((EIGHT_LEVEL_INDICES >> Math.imul(3, levels[i + 8])) & 7);
  }
  out[at] = high | (low << 8) | (top << 16);
  out[at + 1] = (top >> 16) | (bottom << 8);
}

/** A BC1 block, as two words, from two 5:6:5 colours and levels 0 (`from`) to 3 (`to`). */
export function writeColourBlock(from: number, to: number, levels: Int32Array, out: Int32Array, at: number): void {
  let indices = 0;
  for (let i = 15; i >= 0; i--) indices = (indices << 2) | ((FOUR_LEVEL_INDICES >> (levels[i] << 1)) & 3);
  // Unless the first colour is the greater, index 3 means transparent black.
  out[at] = Math.max(from, to) | (Math.min(from, to) << 16);
  out[at + 1] = from === to ? 0 : from < to ? indices : indices ^ 0x55555555;
}
