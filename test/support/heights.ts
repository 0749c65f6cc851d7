import { createRaster, type Raster, sampleMax } from '../../src/core/image/raster';

/** A grey image of `heightAt(u, v)`, with u and v at texel centres in tile widths and v running down. */
export function heightsOf(
  width: number,
  height: number,
  heightAt: (u: number, v: number) => number,
  bits: 8 | 16 | 32 = 32,
) {
  const image = createRaster(width, height, 1, bits);
  const max = sampleMax(image.data);
  for (let i = 0; i < image.data.length; i++) {
    const value = heightAt(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / width) * max;
    image.data[i] = bits === 32 ? value : Math.round(value);
  }
  return image;
}

export const TAU = 2 * Math.PI;

/** Smooth, tiling on a unit square, within 0..1, and with no symmetry to hide a swapped axis. */
export const waves = (u: number, v: number) =>
  0.5 + 0.25 * Math.sin(TAU * (2 * u + v) + 1) + 0.2 * Math.cos(TAU * 3 * v) * Math.sin(TAU * u + 2);

export function normalAt({ width, channels, data }: Raster, x: number, y: number) {
  return [0, 1, 2].map((c) => (2 * data[(y * width + x) * channels + c]) / sampleMax(data) - 1);
}

/** The greatest value that `measure` takes on any texel. */
export function worstOver({ width, height }: Raster, measure: (x: number, y: number) => number) {
  let worst = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) worst = Math.max(worst, measure(x, y));
  return worst;
}

export function worstDifference(a: ArrayLike<number>, b: ArrayLike<number>) {
  let worst = a.length === b.length ? 0 : Number.POSITIVE_INFINITY;
  for (let i = 0; i < a.length; i++) worst = Math.max(worst, Math.abs(a[i] - b[i]));
  return worst;
}

/** A seeded source of numbers in 0..1. */
export function noise(seed: number) {
  let state = seed + 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
