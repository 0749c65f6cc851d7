import { checkRaster } from '../image/check-raster';
import { createRaster, type Raster, sampleMax } from '../image/raster';
import { parseParams } from '../params';
import { type CurvatureOptions, curvatureSchema } from './bake-schema';
import { type HeightField, heightField, heightWindow, risePerUnit } from './height-rows';

/** Where a fitted scale puts white, in multiples of the image's root-mean-square curvature. */
const WHITE_AT_RMS = 4;

/** The surface's mean curvature, as grey: ridges are light, hollows dark, and a plane is half grey at any tilt. */
export function bakeCurvatureMap(heights: Raster, options: CurvatureOptions = {}): Raster {
  checkRaster(heights, 'bakeCurvatureMap');
  const settings = parseParams(curvatureSchema, options, 'bakeCurvatureMap options');
  const { width, height } = heights;
  const field = heightField(heights, settings);
  const rise = risePerUnit(field, settings.depth);
  const radiusPx = settings.radius === undefined ? fitRadiusPx(field, rise) : settings.radius * width;
  const map = createRaster(width, height, 1, settings.bits);
  const half = sampleMax(map.data) / 2;
  const nextRows = heightWindow(field, 0, 1);
  const curvature = new Float32Array(width);
  for (let y = 0; y < height; y++) {
    measureRow(nextRows(), rise, curvature);
    for (let x = 0; x < width; x++) {
      map.data[y * width + x] = (1 + Math.min(1, Math.max(-1, curvature[x] * radiusPx))) * half + 0.5;
    }
  }
  return map;
}

function fitRadiusPx(field: HeightField, rise: number): number {
  const { width, height } = field.image;
  const nextRows = heightWindow(field, 0, 1);
  const curvature = new Float32Array(width);
  let squares = 0;
  for (let y = 0; y < height; y++) {
    measureRow(nextRows(), rise, curvature);
    for (let x = 0; x < width; x++) squares += curvature[x] * curvature[x];
  }
  // No wider than ten tiles, or the rounding of a plane would be raised to full contrast.
  return Math.min(10 * width, 1 / (WHITE_AT_RMS * Math.sqrt(squares / (width * height))));
}

/** In 1 / texels, positive on a bump. */
function measureRow([up, row, down]: Float32Array[], rise: number, out: Float32Array): void {
  for (let x = 0; x < out.length; x++) {
    const dx = ((row[x + 2] - row[x]) * rise) / 2;
    const dy = ((down[x + 1] - up[x + 1]) * rise) / 2;
    const dxx = row[x] - 2 * row[x + 1] + row[x + 2];
    const dyy = up[x + 1] - 2 * row[x + 1] + down[x + 1];
    const dxy = (up[x] - up[x + 2] - down[x] + down[x + 2]) / 4;
    const stretch = 1 + dx * dx + dy * dy;
    out[x] =
      (rise * (2 * dx * dy * dxy - (1 + dy * dy) * dxx - (1 + dx * dx) * dyy)) / (2 * stretch * Math.sqrt(stretch));
  }
}
