import { courses } from '../cells';
import { fractal, jitter, noise, wrap } from '../noise';
import { blend, gradient, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { boxInset, ease, shoulder } from '../shapes';

const BOARDS = 6;
const HALF_WIDTH = 0.5 / BOARDS;
const NAIL_RADIUS = 0.0065;
const WOODS = [0x44291a, 0x6a462d, 0x8c6240, 0xab8056, 0xc4a074].map(rgb);
const WEATHERED = rgb(0x998c7b);
const IRON = rgb(0x45423f);

function texel(u: number, v: number): Texel {
  const { id, x, y } = courses(u, v + 0.04, 1, BOARDS, (row) => 0.2 + 0.39 * row);
  const own = (trait: number): number => jitter(id, trait, 91);
  const inset = boxInset(x, y, 0.5, HALF_WIDTH, 0.004) + 0.0012 * noise(u, v, 12, 40, 92 + id);

  // A board is a slanted slice through the trunk's nested rings, which swerve round a knot.
  const toKnot = Math.hypot(0.55 * (x - 0.3 * own(0)), y - 0.045 * own(1));
  const hasKnot = own(2) > -0.3;
  const knot = hasKnot ? ease(0.02, 0.008, toKnot) : 0;
  const swerve = hasKnot ? 0.034 * Math.exp(-toKnot / 0.026) : 0;
  const toPith = Math.hypot(
    y + 0.05 * own(3) + 0.011 * noise(u, v, 3, 6, 93 + id),
    0.05 + 0.06 * x * Math.sign(own(4)),
  );
  const years = 135 * (toPith + swerve) + 0.5 * noise(u, v, 5, 14, 99 + id) + 0.14 * noise(u, v, 20, 130, 94);
  const season = wrap(years, 1);
  const latewood = ease(0.1, 0.75, season) * ease(1, 0.75, season);
  const fibre = noise(u, v, 10, 190, 95 + id);
  const split =
    ease(0.06, 0, Math.abs(noise(u, v, 2, 22, 110 + id))) *
    ease(0.3, 0.52, Math.abs(x) + 0.12 * noise(u, v, 4, 20, 96));
  const toNail = Math.hypot(Math.abs(x) - 0.465 + 0.004 * own(5) * Math.sign(y), Math.abs(y) - 0.045);
  const nail = ease(NAIL_RADIUS + 0.001, NAIL_RADIUS - 0.001, toNail);

  const face =
    0.0105 +
    0.0012 * own(6) +
    0.012 * y * own(7) +
    0.25 * y * y * own(8) +
    0.0008 * latewood +
    0.00028 * fibre -
    0.0008 * knot -
    0.0028 * split -
    0.0016 * ease(0.016, 0.005, toNail) +
    0.0014 * nail;
  const board = shoulder(Math.max(0, inset - 0.0012), 0.008);

  const streak = noise(u, v, 2, 30, 120 + id);
  let color = gradient(WOODS, 0.66 + 0.17 * own(9) - 0.22 * latewood + 0.13 * streak + 0.1 * fibre - 0.4 * knot);
  color = blend(color, WEATHERED, 0.3 * ease(-0.2, 0.9, fractal(u, v, 3, 5, 130 + id) + 0.3 * fibre));
  color = shade(color, (1 - 0.55 * split) * (1 - 0.35 * ease(0.02, 0.004, toNail)) * (0.35 + 0.65 * board));
  return { height: face * board, color: blend(color, IRON, nail) };
}

export const planks: MaterialRecipe = { id: 'planks', name: 'Planks', sizePx: 512, shininess: 6, cavity: 0.4, texel };
