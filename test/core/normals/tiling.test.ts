import { expect, it } from 'vitest';
import { detectTiling } from '../../../src/core/normals/tiling';
import { heightsOf, noise, TAU, waves } from '../../support/heights';

const fraction = (value: number) => value - Math.floor(value);
const bricks = (u: number, v: number) =>
  Number(fraction(4 * v) > 0.15 && fraction(4 * u + Math.floor(4 * v) / 2) > 0.15);
const grain = noise(1);

it.each([
  ['waves', true, true, waves],
  ['grainy waves', true, true, (u: number, v: number) => 0.8 * waves(u, v) + 0.1 * grain()],
  ['bricks with a hard edge on the seam', true, true, bricks],
  ['creases, one of them on the seam', true, true, (u: number) => Math.abs(Math.sin(TAU * 2 * u))],
  ['a shape on a plain ground', true, true, (u: number, v: number) => Number(Math.hypot(u - 0.4, v - 0.5) < 0.3)],
  ['a ramp', false, true, (u: number) => u],
  ['a ramp of ten levels', false, true, (u: number) => 0.04 * u],
  ['one step', true, false, (_: number, v: number) => Number(v > 0.5)],
  ['cropped waves', false, false, (u: number, v: number) => waves(0.7 * u, 0.6 * v)],
  ['bricks on a slope', false, true, (u: number, v: number) => 0.2 * u + 0.7 * bricks(u + 0.2, v + 0.2)],
])('judges %s', (_, x, y, heightAt) => {
  for (const size of [64, 300]) expect(detectTiling(heightsOf(size, size, heightAt, 8))).toEqual({ x, y });
});

it('sees that a dome, whose opposite borders are level, has a crease there', () => {
  const dome = heightsOf(128, 128, (u, v) => 1 - (u - 0.5) ** 2 - (v - 0.5) ** 2, 16);
  expect(detectTiling(dome)).toEqual({ x: false, y: false });
});

it('sees through heavy grain that a crop does not tile', () => {
  const rough = (share: number) => heightsOf(300, 300, (u, v) => 0.4 * waves(share * u, share * v) + 0.5 * grain(), 8);
  expect(detectTiling(rough(1))).toEqual({ x: true, y: true });
  expect(detectTiling(rough(0.65))).toEqual({ x: false, y: false });
});
