import { expect, it } from 'vitest';
import { bakeCurvatureMap } from '../../../src/core/normals/curvature';
import { heightsOf, TAU, worstDifference } from '../../support/heights';

it.each([
  ['a ball', 0.75, (u: number, v: number) => Math.sqrt(1 - (u - 0.5) ** 2 - (v - 0.5) ** 2)],
  ['a hollow', 0.25, (u: number, v: number) => 1 - Math.sqrt(1 - (u - 0.5) ** 2 - (v - 0.5) ** 2)],
  ['a rod', 0.625, (u: number, v: number) => Math.sqrt(1 - (u - v) ** 2 / 2)],
])('shades %s of twice the radius evenly, on its flanks as on top', (_, grey, heightAt) => {
  const { data } = bakeCurvatureMap(heightsOf(64, 64, heightAt), { depth: 1, radius: 0.5, blur: 0, bits: 16 });
  for (const at of [32 * 64 + 32, 5 * 64 + 9, 50 * 64 + 3]) expect(data[at] / 65535).toBeCloseTo(grey, 2);
});

it('leaves a tilted plane half grey', () => {
  const { data } = bakeCurvatureMap(heightsOf(40, 30, (u, v) => 0.3 * u + 0.6 * v));
  expect(
    worstDifference(
      data,
      data.map(() => 128),
    ),
  ).toBeLessThanOrEqual(1);
});

it('fits its contrast to the image', () => {
  const { data } = bakeCurvatureMap(heightsOf(128, 8, (u) => 0.5 + 0.5 * Math.sin(TAU * u)));
  // A sine peaks at √2 times its root mean square, and white is at four times.
  expect(Math.max(...data) / 255).toBeCloseTo(0.5 + Math.SQRT2 / 8, 2);
});
