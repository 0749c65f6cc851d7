import { createRaster, sampleMax } from '../../src/core/image/raster';
import { noise } from './heights';

/** An RGB map of `directionAt(x, y)`, which need not have length 1. */
export function normalMapOf(
  width: number,
  height: number,
  directionAt: (x: number, y: number) => number[],
  bits: 8 | 16 = 8,
) {
  const map = createRaster(width, height, 3, bits);
  for (let i = 0; i < width * height; i++) {
    const direction = directionAt(i % width, Math.floor(i / width));
    const length = Math.hypot(...direction);
    map.data.set(
      direction.map((part) => Math.round(((part / length + 1) / 2) * sampleMax(map.data))),
      3 * i,
    );
  }
  return map;
}

/** Rolling hills under a little grain, leaning right and up, so that a swapped or flipped axis shows at every mip. */
export function roughHills(width: number, height: number, grain = 0.1) {
  const random = noise(7);
  return normalMapOf(width, height, (x, y) => [
    0.3 + 0.4 * Math.sin(x / 5 + y / 13) + grain * (random() - 0.5),
    0.15 + 0.4 * Math.cos(y / 7) + grain * (random() - 0.5),
    1,
  ]);
}
