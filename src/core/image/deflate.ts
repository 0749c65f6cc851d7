// A deflate encoder (RFC 1951) for filtered rows of texels. Short matches save little on them, and searching for those
// is where zlib spends its time, so this one looks only for long repeats and leaves the rest to Huffman codes.
import { huffmanCodes, MAX_CODE_BITS, reverseBits } from './huffman';
import { viewOf } from './image-file';

const MIN_MATCH = 12;
const MAX_MATCH = 258;
const MAX_DISTANCE = 32768;
/** fflate, and so fast-png, silently drops what lies past 128 KiB of literals with no match or new block among them. */
const MAX_LITERAL_RUN = 120_000;
const HASH_BITS = 14;
const END_OF_BLOCK = 256;
const [LITERAL_SYMBOLS, DISTANCE_SYMBOLS] = [286, 30];

/** An empty block that is marked as the last. */
export const FINAL_BLOCK = [0x03, 0x00];

interface Match {
  at: number;
  length: number;
  distance: number;
}

interface BitStream {
  view: DataView;
  at: number;
  held: number;
  heldBits: number;
}

/** Blocks that share one code, none of them the last, padded to whole bytes so that more can be joined on. */
export function deflateBlock(bytes: Uint8Array): Uint8Array {
  const matches = findMatches(bytes);
  // A code needs two symbols, used or not.
  const literalCounts = new Int32Array(LITERAL_SYMBOLS).fill(1, END_OF_BLOCK, END_OF_BLOCK + 2);
  const distanceCounts = new Int32Array(DISTANCE_SYMBOLS).fill(1, 0, 2);
  let from = 0;
  for (const { at, length, distance } of matches) {
    countLiterals(bytes, from, at, literalCounts);
    literalCounts[lengthSymbol(length)]++;
    distanceCounts[bucketOf(distance - 1, 1)]++;
    from = at + length;
  }
  countLiterals(bytes, from, bytes.length, literalCounts);
  const [literalCodes, distanceCodes] = [huffmanCodes(literalCounts), huffmanCodes(distanceCounts)];

  const out = new Uint8Array(
    Math.ceil((bytes.length * MAX_CODE_BITS) / 8) + 256 * (1 + Math.floor(bytes.length / MAX_LITERAL_RUN)),
  );
  const stream: BitStream = { view: viewOf(out), at: 0, held: 0, heldBits: 0 };
  const codes = [...literalCodes, ...distanceCodes];
  function putLiteralsUpTo(end: number): void {
    for (; end - from > MAX_LITERAL_RUN; from += MAX_LITERAL_RUN) {
      putLiterals(stream, bytes, from, from + MAX_LITERAL_RUN, literalCodes);
      putCode(stream, literalCodes[END_OF_BLOCK]);
      putHeader(stream, codes);
    }
    putLiterals(stream, bytes, from, end, literalCodes);
  }
  putHeader(stream, codes);
  from = 0;
  for (const { at, length, distance } of matches) {
    putLiteralsUpTo(at);
    putCode(stream, literalCodes[lengthSymbol(length)]);
    if (length < MAX_MATCH) putBits(stream, length - 3, extraBits(length - 3, 2));
    putCode(stream, distanceCodes[bucketOf(distance - 1, 1)]);
    putBits(stream, distance - 1, extraBits(distance - 1, 1));
    from = at + length;
  }
  putLiteralsUpTo(bytes.length);
  putCode(stream, literalCodes[END_OF_BLOCK]);
  // An empty stored block, whose length starts on a whole byte.
  putBits(stream, 0, 3);
  putBits(stream, 0, -stream.heldBits & 7);
  putBits(stream, 0, 16);
  putBits(stream, 0xffff, 16);
  return out.subarray(0, stream.at);
}

function findMatches(bytes: Uint8Array): Match[] {
  const view = viewOf(bytes);
  const lastSeen = new Int32Array(1 << HASH_BITS);
  const matches: Match[] = [];
  for (let at = 1, matchedTo = 0, lastDistance = 1; at + MIN_MATCH <= bytes.length; ) {
    const slot = hashAt(view, at);
    const hashed = at - lastSeen[slot];
    lastSeen[slot] = at;
    // In order of the cost of their codes.
    const distance = repeats(view, at, 1)
      ? 1
      : repeats(view, at, lastDistance)
        ? lastDistance
        : repeats(view, at, hashed)
          ? hashed
          : 0;
    if (distance === 0) {
      // The longer it is since a match, the more is skipped.
      at += 1 + Math.min(30, (at - matchedTo) >> 5);
      continue;
    }
    let end = at + MIN_MATCH;
    while (at > matchedTo && at > distance && end - at < MAX_MATCH && bytes[at - 1] === bytes[at - 1 - distance]) at--;
    const limit = Math.min(bytes.length, at + MAX_MATCH);
    while (end + 4 <= limit && view.getInt32(end, true) === view.getInt32(end - distance, true)) end += 4;
    while (end < limit && bytes[end] === bytes[end - distance]) end++;
    matches.push({ at, length: end - at, distance });
    if (distance > 1) lastDistance = distance;
    at = matchedTo = end;
  }
  return matches;
}

/** Of the `MIN_MATCH` bytes at `at`. */
function hashAt(view: DataView, at: number): number {
  let hash = 0;
  for (let i = 0; i < MIN_MATCH; i += 4) hash = Math.imul(hash ^ view.getInt32(at + i, true), 0x9e3779b1);
  return hash >>> (32 - HASH_BITS);
}

function repeats(view: DataView, at: number, distance: number): boolean {
  if (distance > MAX_DISTANCE) return false;
  for (let i = at; i < at + MIN_MATCH; i += 4) {
    if (view.getInt32(i, true) !== view.getInt32(i - distance, true)) return false;
  }
  return true;
}

/** Lengths and distances are sent as a bucket and extra bits. Each power of two has 2^`fineBits` buckets. */
function extraBits(value: number, fineBits: number): number {
  return Math.max(0, 31 - Math.clz32(value) - fineBits);
}

function bucketOf(value: number, fineBits: number): number {
  const extra = extraBits(value, fineBits);
  return (extra << fineBits) + (value >> extra);
}

function lengthSymbol(length: number): number {
  return length === MAX_MATCH ? 285 : 257 + bucketOf(length - 3, 2);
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
