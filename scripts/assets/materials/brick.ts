import { courses, spots } from '../cells';
import { fractal, jitter, noise, random } from '../noise';
import { blend, gradient, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { boxInset, ease, fillet, shoulder } from '../shapes';

const COLUMNS = 4;
const ROWS = 12;
const HALF_JOINT = 0.0052;
const CLAYS = [0x6b4036, 0x884536, 0x9c503b, 0xa85b41, 0xb1684a, 0xbf805c].map(rgb);
const SOOT = rgb(0x4a332f);
const FRESH_CLAY = rgb(0xc97c52);
const LIME = rgb(0xd6c8b4);
const MORTAR = rgb(0xb8ad9b);

function texel(u: number, v: number): Texel {
  const { id, x, y } = courses(u, v, COLUMNS, ROWS, (row) => 0.25 + row / 2 + 0.06 * jitter(row, 0, 1));
  const own = (trait: number): number => jitter(id, trait, 2);

  const outline = boxInset(
    x + 0.001 * own(0),
    y + 0.0008 * own(1) + 0.01 * own(2) * x,
    0.5 / COLUMNS - HALF_JOINT,
    0.5 / ROWS - HALF_JOINT,
    0.005,
  );
  const inset = outline + 0.0011 * fractal(u, v, 24, 3, 3);
  const chipReach = 0.02 * (fractal(u, v, 14, 4, 4 + id) - 0.06);
  const chip = ease(0, 0.005, chipReach - inset + 0.002);
  const spall = ease(0.3, 0.42, fractal(u, v * 2, 7, 5, 60 + id) + 0.15 * own(3));
  const pit = spots(u, v, 70, 0.16 + 0.12 * own(4), 5);
  const crease = noise(u + 0.01 * noise(u, v, 20, 20, 6), v + 0.004 * noise(u, v, 30, 30, 7), 18, 80, 8 + id);
  const grit = noise(u, v, 190, 190, 9);

  const face =
    0.0013 * own(5) +
    0.012 * own(6) * x +
    0.03 * own(7) * y +
    0.0012 * fractal(u, v, 16, 3, 10 + id) +
    0.0004 * crease -
    0.0026 * chip * (1 + 0.3 * noise(u, v, 70, 70, 11)) -
    0.0013 * spall -
    0.0015 * pit;
  const brickHeight = face + 0.0085 * shoulder(inset + 0.001, 0.008) + 0.003;
  const sand = noise(u, v, 230, 230, 12);
  const mortarHeight = 0.0013 * fractal(u, v, 14, 3, 13) + 0.00016 * sand + 0.0012 * ease(-HALF_JOINT, 0, outline);

  let clay = gradient(CLAYS, 0.52 + 0.44 * own(8) + 0.17 * fractal(u, v, 10, 4, 14 + id));
  clay = blend(
    clay,
    SOOT,
    random(id, 9, 2) ** 3 * 0.75 * ease(-0.6, 0.7, fractal(u, v, 6, 4, 15 + id) + 7 * x * own(10)),
  );
  clay = blend(clay, FRESH_CLAY, 0.3 * chip + 0.22 * spall);
  clay = blend(clay, LIME, 0.3 * ease(0.15, 1.1, fractal(u, v, 5, 6, 16) + 0.25 * grit + 0.3 * ease(0.012, 0, inset)));
  clay = blend(clay, LIME, 0.6 * spots(u, v, 130, 0.04, 17));
  clay = shade(clay, 1 + 0.07 * grit + 0.06 * noise(u, v, 400, 400, 18) + 0.05 * crease - 0.22 * pit);
  const mortar = shade(MORTAR, 0.97 + 0.12 * fractal(u, v, 6, 4, 19) + 0.11 * sand + 0.1 * noise(u, v, 420, 420, 20));

  return {
    height: fillet(brickHeight, mortarHeight, 0.002),
    color: blend(mortar, clay, ease(0, 0.003, brickHeight - mortarHeight)),
  };
}

export const brick: MaterialRecipe = { id: 'brick', name: 'Brick', sizePx: 1024, shininess: 8, cavity: 0.35, texel };
