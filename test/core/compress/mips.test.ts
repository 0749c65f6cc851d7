import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildNormalMips } from '../../../src/core/compress/mip-report';
import { mipChain } from '../../../src/core/compress/mips';
import { LAYOUTS } from '../../../src/core/normals/conventions';
import { repackNormalMap } from '../../../src/core/normals/layouts';
import { degreesBetween } from '../../support/angles';
import { normalAt } from '../../support/heights';
import { normalMapOf, roughHills } from '../../support/normal-maps';

const checker = (size: number) => normalMapOf(size, size, (x, y) => [(x + y) % 2 ? 0.6 : -0.6, 0, 0.8], 16);

it.each(LAYOUTS)('averages a checker of (±0.6, 0, 0.8) in %s to a flat normal that was 0.8 long', (layout) => {
  const mips = buildNormalMips(repackNormalMap(checker(8), { format: 'rgb' }, { layout }), { format: layout });
  expect(mips.map((mip) => mip.meanLength.toFixed(3))).toEqual(['1.000', '0.800', '0.800', '0.800']);
  expect(mips[3].lengths.data[0] / 65535).toBeCloseTo(0.8, 3);
  expect(mips[3].normals.data[2]).toBe(255);
  expect(degreesBetween(normalAt(mips[3].normals, 0, 0), [0, 0, 1])).toBeLessThan(0.33);
});

it('halves each side, rounding down, until both are 1', () => {
  const sizes = buildNormalMips(roughHills(13, 3)).map(({ normals }) => [normals.width, normals.height]);
  expect(sizes).toEqual([
    [13, 3],
    [6, 1],
    [3, 1],
    [1, 1],
  ]);
});

it('gives every texel the same weight in the last level, odd sizes too (seed 1)', () => {
  const side = fc.integer({ min: 2, max: 40 });
  const property = fc.property(side, side, (width, height) => {
    const map = roughHills(width, height, 2);
    const mean = [0, 0, 0];
    for (let i = 0; i < width * height; i++) {
      const normal = normalAt(map, i % width, Math.floor(i / width));
      for (const c of [0, 1, 2]) mean[c] += normal[c] / Math.hypot(...normal) / (width * height);
    }
    const last = normalAt([...mipChain(map, { format: 'rgb' })].at(-1)!.map, 0, 0);
    for (const c of [0, 1, 2]) expect(last[c]).toBeCloseTo(mean[c], 3);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
