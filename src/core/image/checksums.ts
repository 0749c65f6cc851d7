import { viewOf } from './image-file';

/** Table n gives the CRC of a byte followed by n zero bytes, so that four bytes take one step. */
const CRC_TABLES = Int32Array.from({ length: 1024 }, (_, index) => {
  let crc = index & 255;
  for (let bit = 0; bit < 8 + 8 * (index >> 8); bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  const tables = CRC_TABLES;
  let crc = -1;
  let i = 0;
  for (const end = bytes.length - 3; i < end; i += 4) {
    crc ^= view.getInt32(i, true);
    crc =
      tables[768 + (crc & 255)] ^
      tables[512 + ((crc >> 8) & 255)] ^
      tables[256 + ((crc >> 16) & 255)] ^
      tables[crc >>> 24];
  }
  for (; i < bytes.length; i++) crc = (crc >>> 8) ^ tables[(crc ^ bytes[i]) & 255];
  return ~crc >>> 0;
}

/** Continues from `before`, which is 1 at the start of a stream. */
export function adler32(bytes: Uint8Array, before: number): number {
  // The most bytes whose sums stay within a signed 32-bit integer.
  const SPAN = 3800;
  let low = before & 0xffff;
  let high = before >>> 16;
  for (let start = 0; start < bytes.length; start += SPAN) {
    for (let i = start, end = Math.min(start + SPAN, bytes.length); i < end; i++) {
      low = (low + bytes[i]) | 0;
      high = (high + low) | 0;
    }
    low %= 65521;
    high %= 65521;
  }
  return ((high << 16) | low) >>> 0;
}
