import { expect, it } from 'vitest';
import { bakeOcclusionMap } from '../../../src/core/normals/occlusion';
import { bakeOcclusionOn } from '../../../src/core/normals/occlusion-bands';
import { inlineWorkers } from '../../../src/core/workers';
import { heightsOf, noise, TAU, waves, worstDifference } from '../../support/heights';

it.each([
  [50, 50],
  [1, 1],
  [300, 2],
])('leaves a steep %i × %i plane white', (width, height) => {
  const { data } = bakeOcclusionMap(
    heightsOf(width, height, (u, v) => u - 0.4 * v),
    { depth: 2 },
  );
  expect(new Set(data)).toEqual(new Set([255]));
});

it.each([0.3, 1, 2])('gives the bottom of a V groove of slope %f the cosine of its walls’ angle', (slope) => {
  const groove = heightsOf(101, 101, (u) => Math.abs(u - 0.5));
  const { data } = bakeOcclusionMap(groove, { depth: slope, bits: 16 });
  expect(data[50 * 101 + 50] / 65535).toBeCloseTo(Math.cos(Math.atan(slope)), 2);
});

it('agrees with rays traced over the true surface', () => {
  const [size, depth, radius] = [128, 0.25, 0.25];
  const { data } = bakeOcclusionMap(heightsOf(size, size, waves), { depth, radius });
  const surface = (u: number, v: number) => depth * waves(u, v);
  const random = noise(7);
  const errors = Array.from({ length: 24 }, () => {
    const [x, y] = [random(), random()].map((share) => Math.floor(share * size));
    const [u, v] = [(x + 0.5) / size, (y + 0.5) / size];
    const tilt = [surface(u - 1e-5, v) - surface(u + 1e-5, v), surface(u, v - 1e-5) - surface(u, v + 1e-5), 2e-5];
    const normal = tilt.map((part) => part / Math.hypot(...tilt));
    const rays = 2000;
    let open = 0;
    for (let ray = 0; ray < rays; ray++) {
      // A normal plus an evenly spread unit vector is spread by the cosine.
      const [z, turn] = [(2 * (ray + 0.5)) / rays - 1, TAU * ray * 0.618034];
      const ring = Math.sqrt(1 - z * z);
      const [dx, dy, dz] = [normal[0] + ring * Math.cos(turn), normal[1] + ring * Math.sin(turn), normal[2] + z];
      const stride = radius / 64 / Math.hypot(dx, dy);
      let t = stride;
      while (t < 64 * stride && surface(u + t * dx, v + t * dy) <= surface(u, v) + t * dz) t += stride;
      if (t >= 64 * stride) open++;
    }
    return Math.abs(data[y * size + x] / 255 - open / rays);
  });
  expect(Math.max(...errors)).toBeLessThan(0.04);
});

it('is the same in bands as whole', async () => {
  const heights = heightsOf(64, 8200, waves, 8);
  const banded = await bakeOcclusionOn({ ...inlineWorkers, size: 2 }, heights, { depth: 0.2 });
  expect(worstDifference(banded.data, bakeOcclusionMap(heights, { depth: 0.2 }).data)).toBe(0);
});
