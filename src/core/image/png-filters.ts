export const FILTER = { none: 0, sub: 1, up: 2, average: 3, paeth: 4 };

/** Zeros before each row, so that its first texel needs no case of its own. The widest texel has 8 bytes. */
export const ROW_MARGIN = 8;

/** A margin, then a row, rounded up to whole 32-bit words. */
export interface PngRow {
  bytes: Uint8Array;
  words: Int32Array;
}

export function createRow(byteCount: number): PngRow {
  const words = new Int32Array(Math.ceil((ROW_MARGIN + byteCount) / 4));
  return { bytes: new Uint8Array(words.buffer), words };
}

const LOW_BITS = 0x7f7f7f7f;
const HIGH_BITS = ~LOW_BITS;

/** Undoes a row's filter in place. `above` is the row before it, already unfiltered. */
export function unfilterRow(filter: number, row: PngRow, above: PngRow, texelBytes: number): void {
  if (filter === FILTER.sub) addLeft(row.bytes, texelBytes);
  else if (filter === FILTER.up) addAbove(row.words, above.words);
  else if (filter === FILTER.average) addAverage(row.bytes, above.bytes, texelBytes);
  else if (filter === FILTER.paeth) addPaeth(row.bytes, above.bytes, texelBytes);
  else if (filter !== FILTER.none) throw new Error(`a row has the unknown filter ${filter}`);
}

function addLeft(row: Uint8Array, step: number): void {
  for (let i = ROW_MARGIN; i < row.length; i++) row[i] += row[i - step];
}

/** Four bytes at a time, with no carry from one to the next. */
function addAbove(row: Int32Array, above: Int32Array): void {
  for (let i = 0; i < row.length; i++) {
    row[i] = ((row[i] & LOW_BITS) + (above[i] & LOW_BITS)) ^ ((row[i] ^ above[i]) & HIGH_BITS);
  }
}

function addAverage(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = ROW_MARGIN; i < row.length; i++) row[i] += (row[i - step] + above[i]) >> 1;
}

function addPaeth(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let first = ROW_MARGIN; first < ROW_MARGIN + step; first++) {
    let left = 0;
    let corner = 0;
    for (let i = first; i < row.length; i += step) {
      const up = above[i];
      // The predictor picks the lower, the higher or the corner by where this falls. Masks, since branches on noise are slow.
      const threshold = (3 * corner - left - up) | 0;
      const swap = (left - up) & ((left - up) >> 31);
      const low = up + swap;
      const high = left - swap;
      const unlessHigh = low ^ ((low ^ corner) & ((threshold - high) >> 31));
      left = (row[i] + (high ^ ((high ^ unlessHigh) & ((low - threshold) >> 31)))) & 255;
      row[i] = left;
      corner = up;
    }
  }
}

/** The Up filter, four bytes at a time. */
export function subtractAbove(row: Int32Array, above: Int32Array, out: Int32Array): void {
  for (let i = 0; i < row.length; i++) {
    out[i] = ((row[i] | HIGH_BITS) - (above[i] & LOW_BITS)) ^ ((row[i] ^ ~above[i]) & HIGH_BITS);
  }
}
