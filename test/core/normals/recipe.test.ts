import { expect, it } from 'vitest';
import { toRgba8 } from '../../../src/core/image/raster';
import { shrinkRaster } from '../../../src/core/image/shrink';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { followRecipe, previewRecipe } from '../../../src/core/normals/recipe';
import { recipeSchema } from '../../../src/core/normals/recipe-schema';
import { degreesBetween } from '../../support/angles';
import { heightsOf, normalAt, waves, worstDifference } from '../../support/heights';

const dab = (x: number, lift: number) => ({ radius: 0.2, lift, points: [[x, 0.5]] });
const grey = heightsOf(65, 65, () => 0.2, 8);
const MIDDLE = 32 * 65 + 32;

it('raises what the user sees, also where the image is inverted', () => {
  const recipe = recipeSchema.parse({ invert: true, strokes: [dab(0.5, -0.5), dab(0.5, 0.1)] });
  const { data } = followRecipe({ heights: grey }, recipe, 'height');
  expect([data[0], data[MIDDLE]].map((value) => value / 65535)).toEqual([expect.closeTo(0.8), expect.closeTo(0.4)]);
});

it('keeps the source’s alpha under strokes', () => {
  const heights = toRgba8(grey);
  heights.data[4 * MIDDLE + 3] = 77;
  const recipe = recipeSchema.parse({ keepAlpha: true, strokes: [dab(0.5, 0.3)] });
  expect(followRecipe({ heights }, recipe, 'normals').data[4 * MIDDLE + 3]).toBe(77);
});

it('previews each set of strokes as if it remembered none', () => {
  const [a, b, c] = [dab(0.3, 0.2), dab(0.5, 0.3), dab(0.7, -0.1)];
  for (const strokes of [[a, b], [a, c], [a, c, b], [b, c], [a]]) {
    const recipe = recipeSchema.parse({ strokes });
    const { normals } = previewRecipe({ heights: grey }, recipe, 'normals', 65, 'grey');
    expect(worstDifference(normals.data, followRecipe({ heights: grey }, recipe, 'normals').data)).toBe(0);
  }
});

it('drafts the relief of the whole image, blur included', () => {
  const whole = heightsOf(384, 384, waves, 16);
  const recipe = recipeSchema.parse({ blur: 12, depth: 0.1 });
  const { normals } = previewRecipe({ heights: shrinkRaster(whole, 128) }, recipe, 'normals', 384);
  const full = bakeNormalMap(whole, { blur: 12, depth: 0.1 });
  expect(degreesBetween(normalAt(normals, 20, 70), normalAt(full, 61, 211))).toBeLessThan(0.7);
});

it('shows terrain in metres from black to white, and spreads the depth over it', () => {
  const heights = heightsOf(100, 4, (u) => 2000 * u - 300);
  const preview = previewRecipe({ heights }, recipeSchema.parse({ depth: 0.99 }), 'normals', 100);
  expect([preview.heights.data[0], preview.heights.data[99]]).toEqual([0, 255]);
  expect(degreesBetween(normalAt(preview.normals, 50, 2), [-1, 0, 1])).toBeLessThan(0.5);
});
