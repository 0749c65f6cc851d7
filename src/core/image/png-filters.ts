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
  for (let i = ROW_MARGIN, end = row.length; i < end; i++) row[i] += paeth(row[i - step], above[i], above[i - step]);
}

/** The reverse of `unfilterRow`, into `out`. Nothing is written with the average filter. */
export function filterRow(filter: number, row: PngRow, above: PngRow, texelBytes: number, out: PngRow): void {
  if (filter === FILTER.none) out.words.set(row.words);
  else if (filter === FILTER.up) subtractWords(row.words, above.words, out.words);
  else if (filter === FILTER.paeth) subtractPaeth(row.bytes, above.bytes, texelBytes, out.bytes);
  else {
    out.bytes.set(row.bytes.subarray(0, -texelBytes), texelBytes);
    subtractWords(row.words, out.words, out.words);
  }
}

/** Four bytes at a time, with no borrow from one to the next. */
function subtractWords(row: Int32Array, other: Int32Array, out: Int32Array): void {
  for (let i = 0; i < row.length; i++) {
    out[i] = ((row[i] | HIGH_BITS) - (other[i] & LOW_BITS)) ^ ((row[i] ^ ~other[i]) & HIGH_BITS);
  }
}

function subtractPaeth(row: Uint8Array, above: Uint8Array, step: number, out: Uint8Array): void {
  for (let i = ROW_MARGIN, end = row.length; i < end; i++) {
    out[i] = row[i] - paeth(row[i - step], above[i], above[i - step]);
  }
}

/** Whichever of the three is nearest to left + up - corner. It uses masks, because branches on noise are slow. */
function paeth(left: number, up: number, corner: number): number {
  const threshold = (3 * corner - left - up) | 0;
  const swap = (left - up) & ((left - up) >> 31);
  const low = (up + swap) | 0;
  const high = (left - swap) | 0;
  const unlessHigh = low ^ ((low ^ corner) & ((threshold - high) >> 31));
  return high ^ ((high ^ unlessHigh) & ((low - threshold) >> 31));
}
