import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Raster } from '../../../src/core/image/raster';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { planFft } from '../../../src/core/normals/fft';
import { heightFromNormals, type Relief } from '../../../src/core/normals/integrate';
import { repackNormalMap } from '../../../src/core/normals/layouts';
import { solvePoisson } from '../../../src/core/normals/poisson';
import { heightsOf, noise, TAU, waves, worstDifference } from '../../support/heights';

/** The worst error of the true relief, in tile widths, as a share of its range. */
function reliefError({ heights, depth }: Relief, truth: Raster, trueDepth: number) {
  const values = Array.from(truth.data);
  const low = values.reduce((a, b) => Math.min(a, b));
  const expected = values.map((value) => (value - low) * trueDepth);
  const found = heights.data.map((value) => value * depth);
  return worstDifference(found, expected) / expected.reduce((a, b) => Math.max(a, b));
}

it.each([1, 2, 4, 8, 32, 64, 3, 13, 100])('transforms %i values as the defining sum does', (length) => {
  const random = noise(length);
  const [re, im] = [0, 1].map(() => Float64Array.from({ length }, random));
  const angle = (k: number, n: number) => (-TAU * k * n) / length;
  const sum = (term: (a: number, n: number) => number) =>
    re.map((_, k) => re.reduce((total, _, n) => total + term(angle(k, n), n), 0));
  const expectedRe = sum((a, n) => re[n] * Math.cos(a) - im[n] * Math.sin(a));
  const expectedIm = sum((a, n) => re[n] * Math.sin(a) + im[n] * Math.cos(a));
  planFft(length)(re, im);
  expect(Math.max(worstDifference(re, expectedRe), worstDifference(im, expectedIm))).toBeLessThan(1e-10);
});

it('undoes the Laplacian of any surface, for any size and either kind of border', () => {
  const side = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(side, side, fc.record({ x: fc.boolean(), y: fc.boolean() }), (width, height, wraps) => {
      const surface = Float32Array.from({ length: width * height }, noise(width));
      const place = (i: number, count: number, wrap: boolean) =>
        wrap ? (i + count) % count : Math.min(count - 1, Math.max(0, i));
      const at = (x: number, y: number) => surface[place(y, height, wraps.y) * width + place(x, width, wraps.x)];
      const plane = surface.map((value, i) => {
        const [x, y] = [i % width, Math.floor(i / width)];
        return 4 * value - at(x - 1, y) - at(x + 1, y) - at(x, y - 1) - at(x, y + 1);
      });
      solvePoisson(plane, width, wraps);
      const shifted = plane.map((value) => value - plane[0] + surface[0]);
      expect(worstDifference(shifted, surface)).toBeLessThan(1e-4);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([64, 101, 512])('returns a smooth tiling surface within 1%% of its range from 8 bits at %i px', (size) => {
  const surface = heightsOf(size, size, waves);
  const relief = heightFromNormals(bakeNormalMap(surface));
  expect(relief.tiling).toEqual({ x: true, y: true });
  expect(reliefError(relief, surface, 0.04)).toBeLessThan(0.01);
});

it.each([
  ['a ramp', { x: false, y: false }, (u: number, v: number) => u - 0.5 * v],
  ['a tilted bowl', { x: false, y: false }, (u: number, v: number) => (u - 0.3) ** 2 + 2 * v * v],
  ['a trim sheet', { x: true, y: false }, (u: number, v: number) => 0.2 * Math.sin(TAU * u) + 3 * v * v],
])('returns %s, which does not tile both ways', (_, tiling, heightAt) => {
  const surface = heightsOf(150, 70, heightAt);
  const relief = heightFromNormals(bakeNormalMap(surface, { depth: 0.3, bits: 16 }));
  expect(relief.tiling).toEqual(tiling);
  expect(reliefError(relief, surface, 0.3)).toBeLessThan(0.005);
});

it.each(['rg', 'ag', 'rrrg'] as const)('reads the %s layout with green down', (layout) => {
  const surface = heightsOf(64, 64, waves);
  const map = repackNormalMap(bakeNormalMap(surface, { bits: 16 }), { format: 'rgb' }, { layout, green: 'down' });
  expect(reliefError(heightFromNormals(map, { format: layout, green: 'down' }), surface, 0.04)).toBeLessThan(0.01);
});

it('does not add up the half step by which a stored flat normal leans', () => {
  const bump = heightsOf(256, 256, (u, v) => Math.max(0, 1 - 100 * ((u - 0.5) ** 2 + (v - 0.5) ** 2)) ** 2);
  const relief = heightFromNormals(bakeNormalMap(bump), { format: 'rgb' }, false);
  expect(reliefError(relief, bump, 0.04)).toBeLessThan(0.01);
});

it.each([
  [1, 1],
  [1, 9],
  [16, 16],
])('gives a flat %i × %i map no depth', (width, height) => {
  const { heights, depth } = heightFromNormals(bakeNormalMap(heightsOf(width, height, () => 0.3)));
  expect([depth, new Set(heights.data)]).toEqual([0, new Set([1])]);
});
