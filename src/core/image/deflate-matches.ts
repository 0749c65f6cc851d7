import { viewOf } from './image-file';

const MIN_MATCH = 12;
export const MAX_MATCH = 258;
export const MAX_DISTANCE = 32768;
const HASH_BITS = 14;

/** Three numbers for each: where it starts, its length, and how far back it is found. */
export type Matches = Int32Array;

/** Short matches save little on filtered rows, and searching for those is where zlib spends its time. */
export function findLongMatches(bytes: Uint8Array): Matches {
  const view = viewOf(bytes);
  const lastSeen = new Int32Array(1 << HASH_BITS);
  const matches: number[] = [];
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
    matches.push(at, end - at, distance);
    if (distance > 1) lastDistance = distance;
    at = matchedTo = end;
  }
  return Int32Array.from(matches);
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

/**
 * Each texel of three bytes or more as a copy of the last one like it. Normals baked from 8-bit heights take few values,
 * whose channels go together. Each row of `rowBytes` follows a byte that is no texel. `room` takes the result.
 */
export function findTexelMatches(bytes: Uint8Array, rowBytes: number, texelBytes: number, room: Int32Array): Matches {
  const lastSeen = new Int32Array(1 << HASH_BITS);
  const lastKeys = new Int32Array(1 << HASH_BITS).fill(-1);
  let count = 0;
  for (let rowStart = 1; rowStart < bytes.length; rowStart += rowBytes + 1) {
    for (let at = rowStart, rowEnd = rowStart + rowBytes; at < rowEnd; ) {
      const key = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
      const slot = Math.imul(key, 0x9e3779b1) >>> (32 - HASH_BITS);
      const distance = at - lastSeen[slot];
      lastSeen[slot] = at;
      const isKnown = lastKeys[slot] === key && distance <= MAX_DISTANCE;
      lastKeys[slot] = key;
      let end = isKnown ? at + 3 : at;
      const limit = isKnown ? Math.min(rowEnd, at + MAX_MATCH) : at;
      while (end < limit && bytes[end] === bytes[end - distance]) end++;
      const length = end - at === texelBytes ? texelBytes : end - at - ((end - at) % texelBytes);
      if (length > 0) {
        room[count++] = at;
        room[count++] = length;
        room[count++] = distance;
      }
      at += length || texelBytes;
    }
  }
  return room.subarray(0, count);
}
