import { constants, crc32, deflateSync } from 'node:zlib';
import type { Raster } from '../../src/core/image/raster';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const COLOUR_TYPES = { 1: 0, 2: 4, 3: 2, 4: 6 };
const PAETH = 4;

function chunk(type: string, body: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), body, Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function paethRows({ width, height, channels, data }: Raster<Uint8Array>): Uint8Array {
  const stride = width * channels;
  const at = (x: number, y: number): number => (x < 0 || y < 0 ? 0 : data[y * stride + x]);
  const rows = new Uint8Array((stride + 1) * height).fill(PAETH);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < stride; x++) {
      const neighbours = [at(x - channels, y), at(x, y - 1), at(x - channels, y - 1)];
      const miss = (value: number): number => Math.abs(neighbours[0] + neighbours[1] - neighbours[2] - value);
      rows[y * (stride + 1) + 1 + x] =
        at(x, y) - neighbours.reduce((best, next) => (miss(next) < miss(best) ? next : best));
    }
  }
  return rows;
}

/** `writeImage` is tuned for speed. These files are written once and downloaded by everyone, so this searches for size. */
export function smallPng(raster: Raster<Uint8Array>): Uint8Array {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(raster.width, 0);
  header.writeUInt32BE(raster.height, 4);
  header.set([8, COLOUR_TYPES[raster.channels]], 8);
  const rows = paethRows(raster);
  const smallest = [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED, constants.Z_RLE, constants.Z_HUFFMAN_ONLY]
    .flatMap((strategy) => [5, 7, 9].map((memLevel) => deflateSync(rows, { level: 9, strategy, memLevel })))
    .reduce((best, next) => (next.length < best.length ? next : best));
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', smallest), chunk('IEND', Buffer.alloc(0))]);
}
