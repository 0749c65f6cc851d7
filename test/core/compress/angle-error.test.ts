import { expect, it } from 'vitest';
import { measureAngleError } from '../../../src/core/compress/angle-error';
import { drawHeatMap, HEAT_STOPS } from '../../../src/core/compress/heat-map';
import { compareLayouts } from '../../../src/core/compress/layout-grid';
import { formatReadsLayout, NORMAL_FORMATS } from '../../../src/core/normals/conventions';
import { normalMapOf, roughHills } from '../../support/normal-maps';

const leaning = (deg: number) => [Math.sin((deg * Math.PI) / 180), 0, Math.cos((deg * Math.PI) / 180)];
const flat = (width: number) => normalMapOf(width, 1, () => [0, 0, 1], 16);

it('gives the mean, 99th percentile and maximum of angles from 1° to 100°', () => {
  const error = measureAngleError(
    flat(100),
    normalMapOf(100, 1, (x) => leaning(x + 1), 16),
  );
  expect(error.meanDeg).toBeCloseTo(50.5, 2);
  expect(error.p99Deg).toBeCloseTo(99, 2);
  expect(error.maxDeg).toBeCloseTo(100, 2);
});

it('refuses maps of different sizes', () => {
  expect(() => measureAngleError(flat(2), flat(3))).toThrow('2 × 1 and 3 × 1');
});

it('paints each angle in its legend’s colour, and greater ones in the last', () => {
  const stops = [...HEAT_STOPS, { ...HEAT_STOPS.at(-1)!, deg: 170 }];
  const tilted = normalMapOf(stops.length, 1, (x) => leaning(stops[x].deg), 16);
  const { data } = drawHeatMap(measureAngleError(flat(stops.length), tilted).angles);
  stops.forEach(({ rgb }, x) => {
    for (const c of [0, 1, 2]) expect(Math.abs(data[4 * x + c] - rgb[c])).toBeLessThanOrEqual(1);
  });
});

it('finds only rounding where a decoder suits a layout, and a gross error everywhere else', () => {
  const rows = compareLayouts(roughHills(600, 600), { format: 'rgb' });
  const suits = rows.flatMap(({ layout }) => NORMAL_FORMATS.map((format) => formatReadsLayout(format, layout)));
  const errors = rows.flatMap(({ meanErrorDeg }) => NORMAL_FORMATS.map((format) => meanErrorDeg[format]));
  expect(errors.map((deg) => deg < 0.3)).toEqual(suits);
  expect(errors.map((deg) => deg < 10)).toEqual(suits);
});

it('leans a flat DXT5nm map by 90° when it is read as RGB', () => {
  const ag = compareLayouts(flat(4), { format: 'rgb' }).find((row) => row.layout === 'ag')!;
  expect(ag.meanErrorDeg.rgb).toBeCloseTo(89.8, 0);
});
