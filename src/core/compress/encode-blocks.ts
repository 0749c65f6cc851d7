import type { Raster } from '../image/raster';
import { readNormalRow, type Decoding } from '../normals/layouts';
import { encodeBc1 } from './bc1';
import type { BlockEncoder } from './block-bits';
import { type BlockFormat, blockBytes, type CompressedFormat, isBlockFormat } from './formats';
import { createTwoChannelEncoder } from './two-channel';

/** Made on first use, since each builds tables. */
const encoders: Partial<Record<BlockFormat, BlockEncoder>> = { bc1: encodeBc1 };

function encoderOf(format: BlockFormat): BlockEncoder {
  return (encoders[format] ??= createTwoChannelEncoder(format === 'bc5' ? 'bc5' : 'dxt5nm'));
}

/** Builds a format's tables ahead of its first map. */
export function warmUp(format: CompressedFormat): void {
  if (isBlockFormat(format)) encoderOf(format);
}

/** A map as rows of 4×4 blocks. Texels past the right and bottom edges repeat the last ones, so they cost no precision. */
export function encodeBlocks(
  map: Raster,
  decoding: Decoding,
  format: BlockFormat,
  onRow?: (normals: Float32Array) => void,
): Uint8Array<ArrayBuffer> {
  const encode = encoderOf(format);
  const { width, height } = map;
  const across = Math.ceil(width / 4);
  const words = blockBytes(format) / 4;
  const out = new Int32Array(across * Math.ceil(height / 4) * words);
  const stride = across * 16;
  const normals = new Float32Array(4 * stride);
  const rows = [0, 1, 2, 3].map((row) => normals.subarray(row * stride, row * stride + width * 4));
  for (let top = 0, at = 0; top < height; top += 4) {
    for (let row = 0; row < 4; row++) {
      readNormalRow(map, Math.min(top + row, height - 1), decoding, rows[row]);
      if (top + row < height) onRow?.(rows[row]);
      for (let i = row * stride + width * 4; i < (row + 1) * stride; i++) normals[i] = normals[i - 4];
    }
    for (let first = 0; first < stride; first += 16, at += words) encode(normals, first, stride, out, at);
  }
  return new Uint8Array(out.buffer);
}
