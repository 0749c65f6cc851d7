import type { Raster } from './raster';

const MAX_TEXELS_SAMPLED = 100_000;
/** Further below zero than lossy compression takes a 0..1 map. */
const CLEARLY_NEGATIVE = -0.05;

/**
 * Whether floats are normals stored as -1..1. No format says so, and negative values alone do not: heights and vector
 * displacements have them too. Normals are told by their unit length.
 */
export function holdsSignedNormals({ width, height, channels, data }: Raster): boolean {
  if (!(data instanceof Float32Array) || channels < 3) return false;
  // Odd, so that the samples do not line up in a few columns.
  const step = (Math.floor((width * height) / MAX_TEXELS_SAMPLED) | 1) * channels;
  let [count, negative, grey, unit, flat, planar] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < data.length; i += step) {
    const [x, y, z] = [data[i], data[i + 1], data[i + 2]];
    const length = Math.sqrt(x * x + y * y + z * z);
    // Bakers leave zeros outside the islands.
    if (!(length > 0)) continue;
    const lengthIfUnsigned = Math.sqrt((2 * x - 1) ** 2 + (2 * y - 1) ** 2 + (2 * z - 1) ** 2);
    count++;
    if (Math.min(x, y, z) < CLEARLY_NEGATIVE) negative++;
    if (x === y && y === z) grey++;
    if (Math.abs(length - 1) < Math.min(0.25, Math.abs(lengthIfUnsigned - 1))) unit++;
    if (Math.abs(x) < 0.1 && Math.abs(y) < 0.1 && Math.abs(z - 1) < 0.05) flat++;
    if (z === 0 && length < 1.05) planar++;
  }
  if (grey > 0.9 * count) return false;
  return flat > 0.9 * count || (negative > 0 && (unit > 0.6 * count || planar > 0.99 * count));
}
