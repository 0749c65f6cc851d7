import { hash } from '../noise';
import { box, cylinder, type Shape, sphere } from '../shapes';

const BARK = '#7d5c40';

export function oak(): Shape[] {
  const greens = ['#6f9c4c', '#7fab55', '#628f47'];
  const clumps = Array.from({ length: 26 }, (_, i) => {
    const [turn, up] = [i * 2.4, i / 25];
    const reach = 12 * Math.sin(0.7 + 2.3 * up);
    return sphere([reach * Math.cos(turn), reach * Math.sin(turn), 22 + 22 * up], 5 + 2.5 * hash(i), greens[i % 3]);
  });
  return [cylinder([0, 0, 0], [0, 0, 26], 3.4, BARK, 2), sphere([0, 0, 32], 11, greens[2]), ...clumps];
}

export function pine(): Shape[] {
  const tiers = Array.from({ length: 5 }, (_, i) =>
    cylinder([0, 0, 9 + 9 * i], [0, 0, 25 + 9 * i], 15 - 2.3 * i, i % 2 ? '#5c9468' : '#4f865e', 1),
  );
  return [cylinder([0, 0, 0], [0, 0, 12], 2.2, BARK), ...tiers];
}

export function supplies(): Shape[] {
  const barrel = (x: number, y: number, color: string): Shape[] => [
    cylinder([x, y, 0], [x, y, 12], 4.4, color),
    ...[3, 8].map((z) => cylinder([x, y, z], [x, y, z + 1], 4.9, '#77746e')),
  ];
  const crate = (x: number, y: number, z: number): Shape[] => [
    box([x, y, z], [x + 10, y + 10, z + 9], '#c9a36e'),
    box([x, y, z + 4], [x + 10, y + 10, z + 5], '#9b7a4e'),
  ];
  return [
    ...crate(-13, 0, 0),
    ...crate(-2, 2, 0),
    ...crate(-8, 1, 9),
    ...barrel(6, -6, '#b8604a'),
    ...barrel(-4, -7, '#6f93a8'),
  ];
}

export function sandbags(): Shape[] {
  return [0, 1, 2].flatMap((layer) =>
    Array.from({ length: 6 - layer }, (_, i) => {
      const at = (along: number): [number, number, number] => {
        const angle = (i + along - (6 - layer) / 2) * 0.36;
        return [24 * Math.sin(angle), 18 - 24 * Math.cos(angle), 2 + 3.4 * layer];
      };
      return cylinder(at(0.06), at(0.94), 2.8, (i + layer) % 2 ? '#cdbb92' : '#bba87e');
    }),
  );
}

export function campfire(): Shape[] {
  const ring = (i: number, count: number, radius: number, z: number): [number, number, number] => [
    radius * Math.cos((2 * Math.PI * i) / count),
    radius * Math.sin((2 * Math.PI * i) / count),
    z,
  ];
  return [
    ...Array.from({ length: 9 }, (_, i) => sphere(ring(i, 9, 8, 1), 2.4, '#9c9a94')),
    ...Array.from({ length: 5 }, (_, i) => cylinder(ring(i, 5, 5.5, 0), [0, 0, 6], 1.3, '#5d4432')),
  ];
}
