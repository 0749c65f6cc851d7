import { box, cylinder, type Shape, sphere } from '../shapes';

export interface Paint {
  body: string;
  patch: string;
  mark: string;
}

export const PAINTS = {
  olive: { body: '#93a263', patch: '#78894f', mark: '#f2eedd' },
  sand: { body: '#c9b184', patch: '#ab8f66', mark: '#b5452f' },
  burnt: { body: '#6e625c', patch: '#87604a', mark: '#4a4340' },
} satisfies Record<string, Paint>;

/** In voxels: where the turret sits on the hull, and the muzzle from there. */
export const DECK_HEIGHT = 15;
export const MUZZLE = { reach: 42, height: 6 };

const STEEL = '#6d7075';
const TRACK = '#55524e';
const SIDES = [-1, 1];
const steps = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

function track(side: number, { patch }: Paint): Shape[] {
  const [inner, outer] = [side * 10, side * 17];
  const across = (y: number, radius: number, end: number, color: string): Shape =>
    cylinder([inner, y, 5], [end, y, 5], radius, color);
  return [
    box([inner, -22, 0], [outer, 22, 10], TRACK),
    ...[-22, 22].map((y) => across(y, 5.2, outer, TRACK)),
    box([side * 15, -22, 1], [outer, 22, 9], null),
    ...steps(6).flatMap((i) => [
      across(8.6 * i - 21.5, 3.8, outer, patch),
      across(8.6 * i - 21.5, 1.3, side * 18, STEEL),
    ]),
    box([inner, -26, 10], [side * 18, 27, 12], patch),
  ];
}

export function hull(paint: Paint): Shape[] {
  const { body, patch, mark } = paint;
  return [
    box([-10, -24, 3], [10, 26, 10], body),
    ...SIDES.flatMap((side) => track(side, paint)),
    // The front plate and the sides slope, a step for each layer.
    ...steps(7).map((i) => box([-15 + (i >> 1), -28 + 2 * i, 8 + i], [15 - (i >> 1), 26 - (i >> 1), 9 + i], body)),
    ...steps(4).map((i) => box([-8, 14 + 2 * i, 14], [8, 15 + 2 * i, 15], TRACK)),
    cylinder([-6, -16, 12], [-6, -16, 16], 3, patch),
    box([4, -21, 11], [8, -17, 14], patch),
    ...SIDES.flatMap((side) => [
      sphere([side * 12, -24, 13], 2, mark),
      cylinder([side * 3, 27, 13], [side * 13, 27, 13], 3, side > 0 ? STEEL : patch),
      box([side * 14, 6, 12], [side * 17, 19, 15], side > 0 ? '#a07850' : STEEL),
    ]),
  ];
}

export function turret({ body, patch, mark }: Paint): Shape[] {
  const gun = (from: number, to: number, radius: number, color: string): Shape =>
    cylinder([0, -from, MUZZLE.height], [0, -to, MUZZLE.height], radius, color);
  return [
    sphere([0, 0, 0], 12.5, body),
    cylinder([0, 0, 0], [0, 0, 7], 12.5, body, 11),
    box([-7, 6, 2], [7, 16, 9], patch),
    box([-14, -14, 11], [14, 14, 14], null),
    box([-14, -14, -14], [14, 14, 0], null),
    cylinder([-6, -11, MUZZLE.height], [6, -11, MUZZLE.height], 4, patch),
    gun(10, 20, 2.6, body),
    gun(20, MUZZLE.reach, 1.7, body),
    gun(MUZZLE.reach - 5, MUZZLE.reach, 2.6, STEEL),
    cylinder([4, 3, 10], [4, 3, 14], 4, patch),
    sphere([4, 3, 12], 3.2, body),
    box([-6, 12, 9], [-5, 13, 24], STEEL),
    ...SIDES.map((side) => box([side * 10, -2, 3], [side * 12, 2, 7], mark)),
  ];
}
