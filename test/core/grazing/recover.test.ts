import { expect, it } from 'vitest';
import { matchDepth, recoverRelief } from '../../../src/core/grazing/recover';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { heightsOf, noise, waves } from '../../support/heights';

const RGB = { format: 'rgb' } as const;
const normals = bakeNormalMap(heightsOf(256, 256, waves), { depth: 0.07 });

it('finds the depth that a normal map was baked at, from a height map of another size', () => {
  expect(matchDepth(heightsOf(100, 100, waves, 8), normals, RGB)).toBeCloseTo(0.07, 3);
});

it.each([
  ['unrelated', noise(3)],
  ['inverted', (u: number, v: number) => 1 - waves(u, v)],
  ['level', () => 0.5],
])('finds no depth for %s heights', (_, heightAt) => {
  expect(matchDepth(heightsOf(64, 64, heightAt), normals, RGB)).toBeUndefined();
});

it('recovers dents for a negative strength', () => {
  const [bumps, dents] = [false, true].map((isInverted) => recoverRelief(normals, RGB, isInverted).heights.data);
  expect(dents[1234]).toBeCloseTo(1 - bumps[1234], 6);
});
