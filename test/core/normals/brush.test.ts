import { expect, it } from 'vitest';
import { shrinkRaster } from '../../../src/core/image/shrink';
import { paintStroke, type Stroke } from '../../../src/core/normals/brush';
import { heightsOf, worstDifference } from '../../support/heights';

function paint(size: number, points: Stroke['points'], wraps = false) {
  const heights = new Float32Array(size * size);
  paintStroke(heights, size, { x: wraps, y: wraps }, { radius: 0.1, lift: 0.3, points });
  return heights;
}

it.each([51, 201])('lifts the middle of a click or a stroke by its lift at %i px', (size) => {
  const middle = (size * size - 1) / 2;
  expect(paint(size, [[0.5, 0.5]])[middle]).toBeCloseTo(0.3, 5);
  expect(
    paint(size, [
      [0.1, 0.5],
      [0.9, 0.5],
    ])[middle],
  ).toBeCloseTo(0.3, 3);
});

it('paints the same however many points a line has', () => {
  const many = Array.from({ length: 38 }, (_, i): [number, number] => [0.1 + (0.79 * i) / 37, 0.5]);
  expect(worstDifference(paint(64, many), paint(64, [many[0], many[37]]))).toBeLessThan(1e-6);
});

it('crosses the border only of an image that tiles', () => {
  const [wrapped, cut] = [true, false].map((wraps) => paint(40, [[0, 0]], wraps));
  expect(cut[0]).toBeGreaterThan(0.2);
  expect([wrapped.at(-1), cut.at(-1)]).toEqual([cut[0], 0]);
});

it('shrinks a ramp to the same ramp, by a factor that is not whole', () => {
  const ramp = (u: number, v: number) => 0.6 * u + 0.4 * v;
  const { data } = shrinkRaster(heightsOf(1000, 500, ramp, 8), 64);
  expect(worstDifference(data, heightsOf(64, 32, ramp, 16).data) / 65535).toBeLessThan(0.0005);
});
