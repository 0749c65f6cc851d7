import { adler32, crc32 } from './checksums';
import { FINAL_BLOCK } from './deflate';
import { concatBytes, viewOf } from './image-file';
import { deflatedBands } from './png-bands';
import type { Raster } from './raster';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const COLOUR_TYPE_BY_CHANNELS = { 1: 0, 2: 4, 3: 2, 4: 6 };
const ZLIB_HEADER = [0x78, 0x01];

/** Writes no colour chunk, so that no reader converts the samples. */
export function writePng(raster: Raster<Uint8Array | Uint16Array>): Uint8Array {
  const { width, height, channels, data } = raster;
  const header = [
    ...bigEndian(width),
    ...bigEndian(height),
    data.BYTES_PER_ELEMENT * 8,
    COLOUR_TYPE_BY_CHANNELS[channels],
    0,
    0,
    0,
  ];
  const chunks = [SIGNATURE, chunk('IHDR', header), chunk('IDAT', ZLIB_HEADER)];
  let checksum = 1;
  for (const { rows, deflated } of deflatedBands(raster)) {
    checksum = adler32(rows, checksum);
    chunks.push(chunk('IDAT', deflated));
  }
  return concatBytes([...chunks, chunk('IDAT', [...FINAL_BLOCK, ...bigEndian(checksum)]), chunk('IEND', [])]);
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(12 + data.length);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  viewOf(bytes).setUint32(8 + data.length, crc32(bytes.subarray(4, -4)));
  return bytes;
}
