import { expect, it } from 'vitest';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { degreesBetween } from '../../support/angles';
import { heightsOf, normalAt, waves, worstDifference, worstOver } from '../../support/heights';

const FILTERS = ['central', 'sobel', 'scharr'] as const;

it.each(FILTERS)('leans every texel of a ramp downhill with %s, at any size, shape and blur', (filter) => {
  for (const [width, height, blur] of [
    [64, 64, 0],
    [200, 50, 0],
    [2, 3, 0],
    [31, 90, 2.5],
    [5, 4, 20],
  ]) {
    const ramp = heightsOf(width, height, (u, v) => 0.5 * u + 0.25 * v);
    const map = bakeNormalMap(ramp, { depth: 2, filter, blur, bits: 16 });
    expect(worstOver(map, (x, y) => degreesBetween(normalAt(map, x, y), [-1, 0.5, 1]))).toBeLessThan(0.01);
  }
});

it('wraps an image that tiles', () => {
  const image = heightsOf(64, 64, waves, 8);
  expect(worstDifference(bakeNormalMap(image).data, bakeNormalMap(image, { edge: 'wrap' }).data)).toBe(0);
});
