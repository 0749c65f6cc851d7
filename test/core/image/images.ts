import { createRaster, type Raster, readRgbaRow, sampleMax } from '../../../src/core/image/raster';

/** Seeded numbers in 0..1. */
export function randomSource(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function randomBytes(length: number, seed = 1) {
  const random = randomSource(seed);
  return new Uint8Array(length).map(() => random() * 256);
}

/** Waves that differ by channel and have no symmetry, with a flat band for run-length coders. */
export function testPicture(width: number, height: number, channels: Raster['channels'], bits: 8 | 16 | 32) {
  const raster = createRaster(width, height, channels, bits);
  for (let i = 0; i < raster.data.length; i++) {
    const [channel, x, y] = [i % channels, Math.floor(i / channels) % width, Math.floor(i / channels / width)];
    const value = 0.55 + 0.4 * Math.sin(0.05 * (channel + 1) * Math.max(x, 6) + 0.11 * y + channel);
    raster.data[i] = value * sampleMax(raster.data);
  }
  return raster;
}

export function rgbaOf(raster: Raster) {
  const rgba = new Float32Array(raster.width * raster.height * 4);
  for (let y = 0; y < raster.height; y++) readRgbaRow(raster, y, rgba.subarray(y * raster.width * 4));
  return rgba;
}

export function maxDifference(first: ArrayLike<number>, second: ArrayLike<number>) {
  let worst = first.length === second.length ? 0 : Infinity;
  for (let i = 0; i < first.length; i++) worst = Math.max(worst, Math.abs(first[i] - second[i]));
  return worst;
}
