import { courses, spots } from '../cells';
import { fractal, jitter, noise } from '../noise';
import { blend, gradient, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { boxInset, ease, fillet, saturate, shoulder } from '../shapes';

const COLUMNS = 2;
const ROWS = 3;
const HALF_WIDTH = 0.5 / COLUMNS;
const HALF_HEIGHT = 0.5 / ROWS;
const MARGIN = 0.034;
const HEAD_RADIUS = 0.018;
const PAINTS = [0x35525f, 0x416572, 0x557b84].map(rgb);
const RUSTS = [0x4a2c1e, 0x74452a, 0x9c6538].map(rgb);
const STEEL = rgb(0x9ba2a6);

/** From the nearest of `gaps` + 1 evenly spaced places between -half and half. */
function fromNearest(value: number, half: number, gaps: number): number {
  const pitch = (2 * half) / gaps;
  return value + half - pitch * Math.round(gaps * saturate((value + half) / (2 * half)));
}

/** The distance to the nearest rivet of the row that runs round a plate. */
function toRivet(x: number, y: number): number {
  const [right, bottom] = [HALF_WIDTH - MARGIN, HALF_HEIGHT - MARGIN];
  return Math.min(
    Math.hypot(fromNearest(x, right, 6), Math.abs(y) - bottom),
    Math.hypot(Math.abs(x) - right, fromNearest(y, bottom, 4)),
  );
}

function texel(u: number, v: number): Texel {
  const { id, x, y } = courses(u, v + 0.1, COLUMNS, ROWS, (row) => 0.17 + row / ROWS);
  const own = (trait: number): number => jitter(id, trait, 51);
  const inset = boxInset(x, y, HALF_WIDTH, HALF_HEIGHT, 0.008);
  const rivet = toRivet(x, y);
  const head = 1 - (rivet / HEAD_RADIUS) ** 2;

  const blotch = fractal(u, v, 6, 6, 52);
  const damp = Math.max(ease(0.035, 0, inset), 0.75 * ease(0.016, 0, Math.abs(rivet - HEAD_RADIUS)));
  const rust = ease(0.55, 0.8, 0.62 * damp + 0.7 * blotch + 0.16 * noise(u, v, 70, 70, 53));
  const scratch =
    ease(0.02, 0, Math.abs(noise(u + v, v, 5, 2, 54 + id))) * ease(0.15, 0.6, noise(u, v, 9, 9, 55)) +
    ease(0.02, 0, Math.abs(noise(u, v - u, 2, 6, 64 + id))) * ease(0.25, 0.6, noise(u, v, 8, 8, 56));
  const scale = noise(u, v, 110, 110, 57);

  const plate =
    0.006 * shoulder(Math.max(0, inset - 0.001), 0.008) +
    0.006 * ease(0, 0.15, inset) +
    (0.0009 * own(0) + 0.0022 * noise(u, v, 7, 7, 58 + id)) * ease(0, 0.01, inset) -
    0.0007 * ease(0.032, 0.012, rivet) -
    0.003 * spots(u, v, 9, 0.5, 59) -
    0.00018 * scratch +
    rust * (0.00025 * scale - 0.0004);

  let color = gradient(PAINTS, 0.5 + 0.35 * own(1) + 0.2 * fractal(u, v, 4, 5, 60 + id));
  const runs = ease(0, 0.9, noise(u, v, 60, 3, 61) + 0.5 * blotch) * ease(0.12, -HALF_HEIGHT, y);
  color = blend(color, RUSTS[1], 0.4 * runs + 0.22 * damp * ease(-0.4, 0.5, blotch));
  const rubbed = Math.max(ease(0.2, 0.9, head), ease(0.004, 0, Math.abs(inset - 0.007)));
  color = blend(color, STEEL, 0.3 * scratch + 0.75 * rubbed * ease(-0.5, 0.4, fractal(u, v, 20, 3, 62)));
  color = blend(color, gradient(RUSTS, 0.5 + 0.35 * fractal(u, v, 24, 3, 63) + 0.2 * scale), rust);
  color = shade(color, (1 + 0.03 * scale) * (0.35 + 0.65 * ease(0, 0.004, inset)));
  return { height: plate + fillet(0.011 * head, 0, 0.002), color };
}

export const rivets: MaterialRecipe = {
  id: 'rivets',
  name: 'Riveted steel',
  sizePx: 512,
  shininess: 1.5,
  cavity: 0.5,
  texel,
};
