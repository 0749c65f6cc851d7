import { expect, it } from 'vitest';
import { breakdownAt, breakdownToCsv, describeBreakdown, holdsToDeg } from '../../../src/core/grazing/curve';

const point = (angleDeg: number, normal: number, parallax: number) => ({
  angleDeg,
  hidden: angleDeg / 200,
  normalErrorDeg: { flat: 20, normal, parallax, pom: 0.25 },
});
// Out of order, and parallax dips back under 10°.
const curve = [point(60, 18, 12), point(0, 0, 0), point(80, 30, 9), point(50, 8, 2)];

it('finds where an error first passes the threshold', () => {
  expect(holdsToDeg(curve, 'normal', 10)).toBe(52);
  expect(holdsToDeg(curve, 'parallax', 10)).toBe(58);
  expect(holdsToDeg(curve, 'flat', 10)).toBe(0);
  expect(holdsToDeg(curve, 'pom', 10)).toBe(Infinity);
});

it('words the verdict', () => {
  expect(describeBreakdown(curve, 10)).toBe(
    'Normal mapping holds to 52°, parallax to 58°, parallax occlusion past 80°.',
  );
});

it('reads between the points, and holds the last beyond them', () => {
  expect(breakdownAt(curve, 55)).toMatchObject({ hidden: 0.275, normalErrorDeg: { normal: 13, parallax: 7 } });
  expect(breakdownAt(curve, 89)?.normalErrorDeg.normal).toBe(30);
  expect(breakdownAt([], 10)).toBeUndefined();
});

it('writes CSV in order of angle', () => {
  expect(breakdownToCsv(curve.slice(0, 2)).split('\n')).toEqual([
    'angle_deg,hidden,flat_error_deg,normal_error_deg,parallax_error_deg,pom_error_deg',
    '0,0.0000,20.000,0.000,0.000,0.250',
    '60,0.3000,20.000,18.000,12.000,0.250',
    '',
  ]);
});
