import type { Raster } from '../../src/core/image/raster';
import { linearToSrgb } from '../../src/core/image/srgb';
import type { LightDirection } from '../../src/core/lit/lights';

const SIDE_PX = 160;
const SAMPLES = 3;

const [RED, CREAM, WHITE, DARK, PINK, MOSS] = [
  [0.8, 0.06, 0.04],
  [0.85, 0.72, 0.5],
  [0.9, 0.88, 0.8],
  [0.03, 0.025, 0.03],
  [0.9, 0.4, 0.3],
  [0.16, 0.42, 0.07],
];

/** Ellipsoids: centre, radii and linear colour. The picture spans -1 to 1. */
const PARTS: [number[], number[], number[]][] = [
  [[0, 0.42, 0.1], [0.88, 0.5, 0.6], RED],
  [[0, -0.36, 0], [0.42, 0.52, 0.4], CREAM],
  [[-0.4, 0.55, 0.55], [0.17, 0.14, 0.13], WHITE],
  [[0.14, 0.68, 0.53], [0.15, 0.11, 0.13], WHITE],
  [[0.52, 0.38, 0.53], [0.14, 0.14, 0.12], WHITE],
  [[-0.02, 0.25, 0.62], [0.14, 0.12, 0.11], WHITE],
  ...[-1, 1].flatMap((side): [number[], number[], number[]][] => [
    [[side * 0.15, -0.27, 0.35], [0.05, 0.085, 0.06], DARK],
    [[side * 0.24, -0.44, 0.28], [0.085, 0.065, 0.08], PINK],
    [[side * 0.47, -0.42, 0], [0.13, 0.1, 0.1], CREAM],
    [[side * 0.23, -0.83, 0.25], [0.22, 0.13, 0.2], MOSS],
  ]),
];

/** The matte figure's linear colour at a point of the picture, or nothing beside it. */
function shade(x: number, y: number, light: LightDirection): number[] | undefined {
  let nearest: { depth: number; colour: number[] } | undefined;
  for (const [centre, radii, albedo] of PARTS) {
    const [a, b] = [(x - centre[0]) / radii[0], (y - centre[1]) / radii[1]];
    const c = Math.sqrt(1 - a * a - b * b);
    const depth = centre[2] + c * radii[2];
    if (!(depth > (nearest?.depth ?? -Infinity))) continue;
    const normal = [a, b, c].map((value, k) => value / radii[k]);
    const cosine = normal.reduce((sum, value, k) => sum + value * light[k], 0) / Math.hypot(...normal);
    nearest = { depth, colour: albedo.map((value) => value * Math.max(0, cosine)) };
  }
  return nearest?.colour;
}

export function litToadstool(light: LightDirection): Raster {
  const data = new Uint8Array(SIDE_PX * SIDE_PX * 4);
  const toPicture = (pixel: number, sample: number): number => (2 * (pixel + (sample + 0.5) / SAMPLES)) / SIDE_PX - 1;
  for (let pixel = 0; pixel < SIDE_PX * SIDE_PX; pixel++) {
    const colours = Array.from({ length: SAMPLES ** 2 }, (_, i) =>
      shade(
        toPicture(pixel % SIDE_PX, i % SAMPLES),
        -toPicture(Math.floor(pixel / SIDE_PX), Math.floor(i / SAMPLES)),
        light,
      ),
    ).filter((colour) => colour !== undefined);
    const mean = (k: number): number => colours.reduce((sum, colour) => sum + colour[k] / colours.length, 0);
    const rgba = [...[0, 1, 2].map((k) => linearToSrgb(mean(k))), colours.length / SAMPLES ** 2];
    data.set(
      rgba.map((value) => Math.round(255 * value)),
      pixel * 4,
    );
  }
  return { width: SIDE_PX, height: SIDE_PX, channels: 4, data };
}
