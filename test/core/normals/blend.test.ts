import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import type { Raster } from '../../../src/core/image/raster';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { blendNormalMaps } from '../../../src/core/normals/blend';
import { repackNormalMap } from '../../../src/core/normals/layouts';
import { degreesBetween } from '../../support/angles';
import { heightsOf, normalAt, TAU, worstOver } from '../../support/heights';

function mapOf(width: number, height: number, ...normals: number[][]): Raster {
  const data = Float32Array.from({ length: width * height * 3 }, (_, i) => {
    return normals[Math.floor(i / 3) % normals.length][i % 3] / 2 + 0.5;
  });
  return { width, height, channels: 3, data };
}
const FLAT = [0, 0, 1];
const worstAngle = (a: Raster, b: Raster) =>
  worstOver(a, (x, y) => degreesBetween(normalAt(a, x, y), normalAt(b, x % b.width, y % b.height)));

it('turns the detail as a quaternion from flat to the base does', () => {
  const slope = fc.double({ min: -3, max: 3, noNaN: true });
  const normal = fc.tuple(slope, slope).map(([x, y]) => new Vector3(x, y, 1).normalize());
  fc.assert(
    fc.property(normal, normal, (base, detail) => {
      const blended = blendNormalMaps(mapOf(1, 1, base.toArray()), mapOf(1, 1, detail.toArray()));
      const turned = detail.clone().applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(...FLAT), base));
      expect(degreesBetween(normalAt(blended, 0, 0), turned.toArray())).toBeLessThan(0.01);
    }),
    { seed: 5 },
  );
});

it('scales the detail’s slopes', () => {
  const blended = blendNormalMaps(mapOf(1, 1, FLAT), mapOf(1, 1, [0.6, 0, 0.8]), { detailStrength: 0.5 });
  expect(degreesBetween(normalAt(blended, 0, 0), [0.3, 0, 0.8])).toBeLessThan(0.01);
});

it.each([16, 64, 100, 512])('repeats a %i px detail four times across, and in proportion down', (size) => {
  const detailOf = (side: number) =>
    bakeNormalMap(
      heightsOf(side, side, (u, v) => Math.sin(TAU * (u + v))),
      { bits: 16 },
    );
  const blended = blendNormalMaps(mapOf(256, 128, FLAT), detailOf(size), { detailTiling: 4 });
  expect(worstAngle(blended, detailOf(64))).toBeLessThan(1);
});

it('averages detail that is finer than the base', () => {
  const blended = blendNormalMaps(mapOf(4, 4, FLAT), mapOf(8, 8, [0.6, 0, 0.8], [-0.6, 0, 0.8]));
  expect(worstAngle(blended, mapOf(1, 1, FLAT))).toBeLessThan(0.01);
});

it('reads each map in its own convention, and answers in the base’s', () => {
  const base = mapOf(1, 1, [0, -0.5, Math.sqrt(0.75)]);
  const detail = repackNormalMap(mapOf(1, 1, [0, 0.5, Math.sqrt(0.75)]), { format: 'rgb' }, { layout: 'ag' });
  const blended = blendNormalMaps(base, detail, { green: 'down', detailGreen: 'up', detailFormat: 'ag' });
  expect(degreesBetween(normalAt(blended, 0, 0), [0, -Math.sqrt(0.75), 0.5])).toBeLessThan(0.01);
});
