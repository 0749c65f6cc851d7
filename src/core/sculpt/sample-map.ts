import { type Raster, sampleMax } from '../image/raster';

/** Adds `weight` times a texel's stored vector to three numbers of `out`. The map repeats. */
export function addTexel(map: Raster, x: number, y: number, weight: number, out: Float64Array, at: number): void {
  const { width, height, channels, data } = map;
  const from = ((y - Math.floor(y / height) * height) * width + x - Math.floor(x / width) * width) * channels;
  const scale = map.signed ? 1 : 2 / sampleMax(data);
  const offset = map.signed ? 0 : -1;
  for (let k = 0; k < 3; k++) out[at + k] += weight * (data[from + k] * scale + offset);
}

/** The stored vector at a point given in texels, filtered as a GPU does it. */
export function sampleBilinear(map: Raster, x: number, y: number, out: Float64Array, at: number): void {
  const left = Math.floor(x - 0.5);
  const top = Math.floor(y - 0.5);
  const across = x - 0.5 - left;
  const down = y - 0.5 - top;
  out[at] = out[at + 1] = out[at + 2] = 0;
  addTexel(map, left, top, (1 - across) * (1 - down), out, at);
  addTexel(map, left + 1, top, across * (1 - down), out, at);
  addTexel(map, left, top + 1, (1 - across) * down, out, at);
  addTexel(map, left + 1, top + 1, across * down, out, at);
}
