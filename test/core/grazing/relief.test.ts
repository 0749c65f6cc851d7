import fc from 'fast-check';
import { expect, it } from 'vitest';
import { toHeightGrid } from '../../../src/core/grazing/height-grid';
import { layRays } from '../../../src/core/grazing/rays';
import { prepareRelief } from '../../../src/core/grazing/relief';
import { traceRelief } from '../../../src/core/grazing/trace';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { grooves, groovesSeenAt } from '../../support/grooves';
import { heightsOf, noise, normalAt, TAU, waves, worstOver } from '../../support/heights';

const mean = (values: Iterable<number> & { length: number }) => [...values].reduce((a, b) => a + b) / values.length;
const hiddenAt = (relief: ReturnType<typeof prepareRelief>, angleDeg: number, azimuthDeg = 0) =>
  traceRelief(relief, layRays(relief, azimuthDeg), angleDeg).hidden;

it('keeps the mean height at any reduced size', () => {
  const side = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(side, side, side, side, (width, height, toWidth, toHeight) => {
      const image = heightsOf(width, height, noise(width));
      expect(mean(toHeightGrid(image, toWidth, toHeight).data)).toBeCloseTo(mean(image.data), 5);
    }),
    { seed: 1 },
  );
});

it.each([
  ['smooth waves', heightsOf(256, 256, waves)],
  ['cliffs', heightsOf(64, 32, (u, v) => (u > 0.5 !== v > 0.25 ? 1 : 0), 8)],
])('gives %s the baker’s normals', (_, heights) => {
  const { normals, refinement, heights: fine } = prepareRelief(heights, 0.05, 8192);
  const baked = bakeNormalMap(heights, { depth: 0.05, edge: 'wrap', bits: 16 });
  const gap = (x: number, y: number) =>
    Math.max(
      ...[0, 1].map((c) =>
        Math.abs(2 * normals[2 * refinement * (y * fine.width + x) + c] - 1 - normalAt(baked, x, y)[c]),
      ),
    );
  expect(worstOver(baked, gap)).toBeLessThan(0.003);
});

it.each([60, 80, 89])('hides the part of square ridges that a wall covers, at %i°', (angleDeg) => {
  const ridges = heightsOf(2048, 1, (u) => ((2 * u) % 1 < 0.5 ? 1 : 0), 8);
  const expected = Math.min(0.5, 2 * 0.03 * Math.tan((angleDeg / 360) * TAU));
  expect(hiddenAt(prepareRelief(ridges, 0.03, 8192), angleDeg)).toBeCloseTo(expected, 2);
});

it.each(['u', 'v'])('keeps the slopes along %s of a map that is too large for the GPU', (across) => {
  const { heights, depth, azimuthDeg } = grooves(35, 2, { across, width: 900, height: 300 });
  const relief = prepareRelief(heights, depth, 256);
  expect([relief.heights.width, relief.heights.height]).toEqual([256, 256]);
  expect(Math.abs(hiddenAt(relief, 70, azimuthDeg) - groovesSeenAt(35, 70).hidden)).toBeLessThan(0.02);
});

it('fits float heights in metres from black to white', () => {
  const metres = heightsOf(3, 1, (u) => 100 + 600 * u);
  expect([...toHeightGrid(metres).data]).toEqual([0, 0.5, 1]);
  expect([...toHeightGrid(heightsOf(2, 1, () => 300)).data].every(Number.isFinite)).toBe(true);
});
