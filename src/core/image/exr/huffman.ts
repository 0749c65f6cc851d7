import { concatBytes, viewOf } from '../image-file';

const HEADER_BYTES = 20;
const MAX_CODE_BITS = 58;
const TABLE_BITS = 14;
const [SHORT_ZERO_RUN, LONG_ZERO_RUN] = [59, 63];

/** Canonical codes, in which the longest have the lowest values. Entries are a symbol above six bits of length. */
interface Code {
  /** By the next `TABLE_BITS` bits; 0 where the code is longer. */
  table: Int32Array;
  firstOfLength: number[];
  symbolsOfLength: number[][];
}

/** The 16-bit words that PIZ and DWA pack. */
export function decodeHuffman(stored: Uint8Array, count: number): Uint16Array {
  // Padded, so that reading a whole word never passes the end.
  const view = viewOf(concatBytes([stored, new Uint8Array(HEADER_BYTES)]));
  const [lowest, highest, bitCount] = [0, 4, 12].map((at) => view.getUint32(at, true));
  if (lowest > highest || highest > 65536) throw new Error('its Huffman table is not valid');
  const { symbolsOfLength, endBit } = readLengths(view, lowest, highest);
  const firstBit = 8 * Math.ceil(endBit / 8);
  if (firstBit + bitCount > 8 * stored.length) throw new Error('its compressed data ends early');
  return decodeWords(view, firstBit, firstBit + bitCount, buildCode(symbolsOfLength), highest, count);
}

/** Up to 25 bits. */
function peek(view: DataView, bit: number, count: number): number {
  return (view.getInt32(bit >>> 3) << (bit & 7)) >>> (32 - count);
}

function readLengths(view: DataView, lowest: number, highest: number): { symbolsOfLength: number[][]; endBit: number } {
  const symbolsOfLength = Array.from({ length: MAX_CODE_BITS + 1 }, (): number[] => []);
  let bit = 8 * HEADER_BYTES;
  for (let symbol = lowest; symbol <= highest; bit += 6) {
    const length = peek(view, bit, 6);
    if (length === LONG_ZERO_RUN) {
      symbol += peek(view, bit + 6, 8) + 6;
      bit += 8;
    } else if (length >= SHORT_ZERO_RUN) symbol += length - SHORT_ZERO_RUN + 2;
    else symbolsOfLength[length].push(symbol++);
  }
  return { symbolsOfLength, endBit: bit };
}

function buildCode(symbolsOfLength: number[][]): Code {
  const table = new Int32Array(1 << TABLE_BITS);
  const firstOfLength: number[] = [];
  for (let length = MAX_CODE_BITS, first = 0; length > 0; length--) {
    const symbols = symbolsOfLength[length];
    const spare = TABLE_BITS - length;
    firstOfLength[length] = first;
    for (let i = 0; spare >= 0 && i < symbols.length; i++) {
      table.fill((symbols[i] << 6) | length, (first + i) << spare, (first + i + 1) << spare);
    }
    first = Math.floor((first + symbols.length) / 2);
  }
  return { table, firstOfLength, symbolsOfLength };
}

function longEntry(view: DataView, bit: number, { firstOfLength, symbolsOfLength }: Code): number {
  let value = peek(view, bit, TABLE_BITS);
  for (let length = TABLE_BITS + 1; length <= MAX_CODE_BITS; length++) {
    value = 2 * value + peek(view, bit + length - 1, 1);
    const index = value - firstOfLength[length];
    if (index >= 0 && index < symbolsOfLength[length].length) return (symbolsOfLength[length][index] << 6) | length;
  }
  throw new Error('its Huffman data is not valid');
}

/** `repeat` is the symbol that says to repeat the last word, as many times as the next byte gives. */
function decodeWords(
  view: DataView,
  firstBit: number,
  endBit: number,
  code: Code,
  repeat: number,
  count: number,
): Uint16Array {
  const out = new Uint16Array(count);
  const { table } = code;
  let [bit, to] = [firstBit, 0];
  while (bit < endBit && to < count) {
    const entry = table[peek(view, bit, TABLE_BITS)] || longEntry(view, bit, code);
    bit += entry & 63;
    if (entry >> 6 === repeat) {
      const end = to + peek(view, bit, 8);
      for (const last = out[to - 1]; to < end; to++) out[to] = last;
      bit += 8;
    } else out[to++] = entry >> 6;
  }
  if (to !== count || bit !== endBit) throw new Error('its Huffman data has the wrong length');
  return out;
}
