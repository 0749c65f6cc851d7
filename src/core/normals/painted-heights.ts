import { type Raster, sampleMax } from '../image/raster';
import type { HeightSettings } from './bake-schema';
import { paintStroke } from './brush';
import { heightField, readHeights, wrapsOf } from './height-rows';
import type { Recipe } from './recipe-schema';

/** The heights under all but the last stroke, which is the one that grows while the user paints. */
let painted: { key: string; plane: Float32Array } | undefined;

/** The heights to bake, and how to read them. */
export function withStrokes(image: Raster, recipe: Recipe, imageKey?: string): [Raster, HeightSettings] {
  const { channel, invert, blur, edge, strokes } = recipe;
  if (strokes.length === 0) return [image, { channel, invert, blur, edge }];
  const { width, height, channels, data } = image;
  const field = heightField(image, { channel, invert, blur: 0, edge });
  const settled = strokes.slice(0, -1);
  const key = JSON.stringify([imageKey, channel, invert, edge, settled]);
  let plane = painted?.key === key ? painted.plane.slice() : undefined;
  if (!plane) {
    const fresh = new Float32Array(width * height);
    readHeights(field, (row, y) => fresh.set(row, y * width));
    for (const stroke of settled) paintStroke(fresh, width, wrapsOf(field), stroke);
    if (imageKey) painted = { key, plane: fresh.slice() };
    plane = fresh;
  }
  paintStroke(plane, width, wrapsOf(field), strokes[settled.length]);
  const reading: HeightSettings = { channel: 'luminance', invert: false, blur, edge };
  if (!recipe.keepAlpha || channels % 2 === 1) return [{ width, height, channels: 1, data: plane }, reading];
  const withAlpha = new Float32Array(2 * plane.length);
  for (let i = 0, max = sampleMax(data); i < plane.length; i++) {
    withAlpha[2 * i] = plane[i];
    withAlpha[2 * i + 1] = data[(i + 1) * channels - 1] / max;
  }
  return [{ width, height, channels: 2, data: withAlpha }, reading];
}
