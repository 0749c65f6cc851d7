import type { Raster } from '../image/raster';
import { linearToSrgb } from '../image/srgb';
import { NOISE, type Stack } from './stack';

const SRGB_STEPS = 4095;
const toSrgb = new Uint8Array(SRGB_STEPS + 1).map((_, step) => 255 * linearToSrgb(step / SRGB_STEPS) + 0.5);

/** The albedo per channel that best explains the lit samples, given the normal. */
export function writeColourRow(
  { lights, row, alphas }: Stack,
  normals: Float32Array,
  { width, channels, data }: Raster,
  y: number,
): void {
  const directions = Float64Array.from(lights.flat());
  for (let x = 0, from = 0, to = y * width * channels; x < width; x++, to += channels) {
    let r = 0;
    let g = 0;
    let b = 0;
    let weight = 0;
    for (let i = 0; i < directions.length; i += 3, from += 4) {
      const cosine =
        normals[x * 4] * directions[i] +
        normals[x * 4 + 1] * directions[i + 1] +
        normals[x * 4 + 2] * directions[i + 2];
      if (cosine <= 0 || row[from + 3] <= NOISE) continue;
      r += row[from] * cosine;
      g += row[from + 1] * cosine;
      b += row[from + 2] * cosine;
      weight += cosine * cosine;
    }
    const scale = weight > 0 ? SRGB_STEPS / weight : 0;
    data[to] = toSrgb[Math.min(SRGB_STEPS, r * scale + 0.5) | 0];
    data[to + 1] = toSrgb[Math.min(SRGB_STEPS, g * scale + 0.5) | 0];
    data[to + 2] = toSrgb[Math.min(SRGB_STEPS, b * scale + 0.5) | 0];
    if (channels === 4) data[to + 3] = alphas[x] * 255 + 0.5;
  }
}
