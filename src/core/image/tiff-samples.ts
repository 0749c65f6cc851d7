import { halfTable } from './half-floats';
import type { Samples } from './raster';
import { packedSample } from './texels';

export interface SampleCoding {
  bits: number;
  kind: 'unsigned' | 'signed' | 'float';
  littleEndian: boolean;
  predictor: number;
  /** Samples from one texel to the next. */
  stride: number;
}

const PREDICTOR = { difference: 2, floatBytes: 3 };

/** One stored row as the samples of a raster: bytes up to 8 bits, words for 16-bit integers, and otherwise floats. */
export function readSampleRow(stored: Uint8Array, count: number, coding: SampleCoding): Samples {
  const { bits, kind, predictor, stride } = coding;
  if (bits < 8) return new Uint8Array(count).map((_, i) => (packedSample(stored, i, bits) * 255) / (2 ** bits - 1));
  const { buffer } = littleEndianCopy(stored, coding);
  if (bits === 64) return new Float32Array(new Float64Array(buffer));
  const words = new { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array }[bits as 8 | 16 | 32](buffer);
  if (predictor === PREDICTOR.difference) for (let i = stride; i < count; i++) words[i] += words[i - stride];
  if (kind === 'signed') for (let i = 0; i < count; i++) words[i] ^= 1 << (bits - 1);
  if (kind === 'float' && bits === 32) return new Float32Array(buffer);
  if (kind !== 'float' && !(words instanceof Uint32Array)) return words;
  const floats = new Float32Array(count);
  const halves = halfTable();
  for (let i = 0; i < count; i++) floats[i] = bits === 16 ? halves[words[i]] : words[i] / 0xffffffff;
  return floats;
}

function littleEndianCopy(
  stored: Uint8Array,
  { bits, littleEndian, predictor, stride }: SampleCoding,
): Uint8Array<ArrayBuffer> {
  const size = bits / 8;
  const row = stored.slice();
  if (predictor === PREDICTOR.floatBytes) {
    // The row holds every sample's highest byte, then every second byte and so on, each as a difference.
    const out = new Uint8Array(row.length);
    for (let i = stride; i < row.length; i++) row[i] += row[i - stride];
    for (let byte = size - 1, from = 0; byte >= 0; byte--) {
      for (let to = byte; to < out.length; to += size) out[to] = row[from++];
    }
    return out;
  }
  if (!littleEndian && size > 1) for (let i = 0; i < row.length; i++) row[i] = stored[i ^ (size - 1)];
  return row;
}
