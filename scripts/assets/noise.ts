// Everything here repeats once per tile, and depends only on its arguments, so the maps tile and never change by chance.

export const wrap = (value: number, period: number): number => value - Math.floor(value / period) * period;

/** A number in 0..1 for each triple of integers. */
export function random(x: number, y: number, seed: number): number {
  let bits = Math.imul(x + 0x632be5ab, 0x9e3779b1) ^ Math.imul(y + 0x1b873593, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 15) ^ Math.imul(seed, 0xc2b2ae3d), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** The same in -1..1. */
export const jitter = (x: number, y: number, seed: number): number => 2 * random(x, y, seed) - 1;

const fade = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);

/** Gradient noise in about -1..1, on a lattice of whole `columns` and `rows` to the tile. */
export function noise(u: number, v: number, columns: number, rows: number, seed: number): number {
  // The shift keeps the lattices of different layers, where each is zero, from lining up.
  const x = u * columns + seed * 0.618;
  const y = v * rows + seed * 0.414;
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = fade(x - left);
  const down = fade(y - top);
  let sum = 0;
  for (let j = 0; j < 2; j++) {
    for (let i = 0; i < 2; i++) {
      const pick = random(wrap(left + i, columns), wrap(top + j, rows), seed);
      const ramp = (2 * pick - 1) * (x - left - i) + (2 * wrap(pick * 4096, 1) - 1) * (y - top - j);
      sum += ramp * (i ? across : 1 - across) * (j ? down : 1 - down);
    }
  }
  return 2 * sum;
}

/** Layers of noise, each twice as fine and half as strong as the last. */
export function fractal(u: number, v: number, cells: number, octaves: number, seed: number): number {
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    sum += noise(u, v, cells << octave, cells << octave, seed + 101 * octave) / (1 << octave);
  }
  return sum;
}
