import { describe, expect, it } from 'vitest';
import { blendNormalMaps, heightFromNormals } from '../../../src/library/baking';
import { compressNormalMap, measureAngleError } from '../../../src/library/compression';
import { readImage } from '../../../src/library/images';
import { normalsOf, paint, withFault } from '../../support/map-faults';

const [SIDE, RADIUS, RISE] = [96, 30, 12];
const radiusAt = (x: number, y: number) => Math.hypot(x - 48, y - 48);
const onFlat = normalsOf(SIDE, SIDE, (x, y) => RISE * Math.max(0, 1 - (radiusAt(x, y) / RADIUS) ** 2) ** 2);
const flat = paint(4, 4, () => [0.5, 0.5, 1]);

describe.each([
  ['transparent black', [0, 0, 0, 0]],
  ['black', [0, 0, 0, 1]],
  ['white', [1, 1, 1, 1]],
  ['mid-grey', [0.5, 0.5, 0.5, 1]],
] as const)('a dome on %s', (_, background) => {
  const cutOut = (ySign: number) =>
    withFault(onFlat, (r, g, b, x, y) =>
      radiusAt(x, y) < RADIUS ? [r, 0.5 + ySign * (g - 0.5), b, 1] : [...background],
    );

  it('has the dome’s height, in either green', () => {
    expect(heightFromNormals(cutOut(1)).depth * SIDE).toBeCloseTo(RISE, 0);
    expect(heightFromNormals(cutOut(-1), { green: 'down' }).depth * SIDE).toBeCloseTo(RISE, 0);
  });

  it('is compressed and blended as a dome on a flat surface', async () => {
    const bc5 = await readImage(await compressNormalMap(cutOut(1), { format: 'bc5' }), 'dome.dds');
    expect(measureAngleError(onFlat, bc5, { format: 'rg', literal: true }).maxDeg).toBeLessThan(3);
    expect(measureAngleError(onFlat, blendNormalMaps(cutOut(1), flat), { literal: true }).maxDeg).toBeLessThan(1.5);
  });
});
