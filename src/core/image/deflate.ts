// A deflate encoder (RFC 1951) for rows of texels: Huffman codes for the matches that it is given, and for the rest.
import { findLongMatches, MAX_DISTANCE, MAX_MATCH, type Matches } from './deflate-matches';
import { huffmanCodes, reverseBits } from './huffman';
import { viewOf } from './image-file';

/** fflate, and so fast-png, silently drops what lies past 128 KiB of literals with no match or new block among them. */
const MAX_LITERAL_RUN = 120_000;
const END_OF_BLOCK = 256;
const [LITERAL_SYMBOLS, DISTANCE_SYMBOLS] = [286, 30];
const LENGTH_SYMBOLS = new Uint16Array(MAX_MATCH + 1).map((_, length) =>
  length === MAX_MATCH ? 285 : 257 + bucketOf(length - 3, 2),
);
const BUCKETS_BY_DISTANCE = new Uint8Array(MAX_DISTANCE).map((_, back) => bucketOf(back, 1));

/** An empty block that is marked as the last. */
export const FINAL_BLOCK = [0x03, 0x00];

interface BitStream {
  view: DataView;
  at: number;
  held: number;
  heldBits: number;
}

/** Blocks that share one code, none of them the last, padded to whole bytes so that more can be joined on. */
export function deflateBlock(bytes: Uint8Array, matches: Matches = findLongMatches(bytes)): Uint8Array {
  const [literalCodes, distanceCodes] = countSymbols(bytes, matches).map((counts) => huffmanCodes(counts));
  // A literal takes at most 12 bits, and a match of three bytes 37.
  const out = new Uint8Array(2 * bytes.length + 256 * (1 + Math.floor(bytes.length / MAX_LITERAL_RUN)));
  const stream: BitStream = { view: viewOf(out), at: 0, held: 0, heldBits: 0 };
  const codes = [...literalCodes, ...distanceCodes];
  function putLiteralRun(from: number, end: number): void {
    for (; end - from > MAX_LITERAL_RUN; from += MAX_LITERAL_RUN) {
      putLiterals(stream, bytes, from, from + MAX_LITERAL_RUN, literalCodes);
      putCode(stream, literalCodes[END_OF_BLOCK]);
      putHeader(stream, codes);
    }
    putLiterals(stream, bytes, from, end, literalCodes);
  }
  putHeader(stream, codes);
  let from = 0;
  for (let i = 0; i < matches.length; i += 3) {
    const at = matches[i];
    const length = matches[i + 1];
    const back = matches[i + 2] - 1;
    if (at > from) putLiteralRun(from, at);
    putCode(stream, literalCodes[LENGTH_SYMBOLS[length]]);
    if (length > 10 && length < MAX_MATCH) putBits(stream, length - 3, extraBits(length - 3, 2));
    const code = distanceCodes[BUCKETS_BY_DISTANCE[back]];
    putBits(stream, (code >> 4) | (back << (code & 15)), (code & 15) + extraBits(back, 1));
    from = at + length;
  }
  putLiteralRun(from, bytes.length);
  putCode(stream, literalCodes[END_OF_BLOCK]);
  // An empty stored block, whose length starts on a whole byte.
  putBits(stream, 0, 3);
  putBits(stream, 0, -stream.heldBits & 7);
  putBits(stream, 0, 16);
  putBits(stream, 0xffff, 16);
  return out.subarray(0, stream.at);
}

/** About what `deflateBlock` would take, by Shannon's entropy. Whole bits, so that no platform's logarithm tips a choice. */
export function estimateBits(bytes: Uint8Array, matches: Matches = new Int32Array()): number {
  let bits = 0;
  for (const counts of countSymbols(bytes, matches)) {
    const total = counts.reduce((sum, count) => sum + count);
    for (const count of counts) if (count > 0) bits += count * Math.log2(total / count);
  }
  for (let i = 0; i < matches.length; i += 3) bits += extraBits(matches[i + 2] - 1, 1);
  return Math.round(bits);
}

/** Of literals and lengths, and of distances. */
function countSymbols(bytes: Uint8Array, matches: Matches): Int32Array[] {
  // A code needs two symbols, used or not.
  const literalCounts = new Int32Array(LITERAL_SYMBOLS).fill(1, END_OF_BLOCK, END_OF_BLOCK + 2);
  const distanceCounts = new Int32Array(DISTANCE_SYMBOLS).fill(1, 0, 2);
  let from = 0;
  for (let i = 0; i < matches.length; i += 3) {
    if (matches[i] > from) countLiterals(bytes, from, matches[i], literalCounts);
    literalCounts[LENGTH_SYMBOLS[matches[i + 1]]]++;
    distanceCounts[BUCKETS_BY_DISTANCE[matches[i + 2] - 1]]++;
    from = matches[i] + matches[i + 1];
  }
  countLiterals(bytes, from, bytes.length, literalCounts);
  return [literalCounts, distanceCounts];
}

/** Lengths and distances are sent as a bucket and extra bits. Each power of two has 2^`fineBits` buckets. */
function extraBits(value: number, fineBits: number): number {
  return Math.max(0, 31 - Math.clz32(value) - fineBits);
}

function bucketOf(value: number, fineBits: number): number {
  const extra = extraBits(value, fineBits);
  return (extra << fineBits) + (value >> extra);
}

function countLiterals(bytes: Uint8Array, from: number, end: number, counts: Int32Array): void {
  for (let i = from; i < end; i++) counts[bytes[i]]++;
}

/** Sends each code length as a plain four-bit code, which costs 160 bytes and needs no third tree. */
function putHeader(stream: BitStream, codes: number[]): void {
  const NOT_LAST_AND_DYNAMIC = 0b100;
  putBits(stream, NOT_LAST_AND_DYNAMIC, 3);
  putBits(stream, LITERAL_SYMBOLS - 257, 5);
  putBits(stream, DISTANCE_SYMBOLS - 1, 5);
  putBits(stream, 19 - 4, 4);
  // The three repeat symbols come first, and are not used.
  for (let i = 0; i < 19; i++) putBits(stream, i < 3 ? 0 : 4, 3);
  for (const code of codes) putBits(stream, reverseBits(code & 15, 4), 4);
}

function putCode(stream: BitStream, code: number): void {
  putBits(stream, code >> 4, code & 15);
}

/** Writes a whole word each time, and moves on by the bytes that are full. */
function putBits(stream: BitStream, value: number, count: number): void {
  const held = stream.held | ((value & ((1 << count) - 1)) << stream.heldBits);
  const bits = stream.heldBits + count;
  stream.view.setInt32(stream.at, held, true);
  stream.at += bits >> 3;
  stream.held = held >> (bits & 24);
  stream.heldBits = bits & 7;
}

/** `putCode` for two bytes at a time, with the stream's state in locals. */
function putLiterals(stream: BitStream, bytes: Uint8Array, from: number, end: number, codes: Int32Array): void {
  const { view } = stream;
  let { at, held, heldBits } = stream;
  let i = from;
  for (; i + 1 < end; i += 2) {
    const first = codes[bytes[i]];
    const second = codes[bytes[i + 1]];
    held |= ((first >> 4) | ((second >> 4) << (first & 15))) << heldBits;
    heldBits += (first & 15) + (second & 15);
    view.setInt32(at, held, true);
    at += heldBits >> 3;
    held >>= heldBits & 24;
    heldBits &= 7;
  }
  stream.at = at;
  stream.held = held;
  stream.heldBits = heldBits;
  if (i < end) putCode(stream, codes[bytes[i]]);
}
