import { spots, voronoi } from '../cells';
import { fractal, jitter, noise, random } from '../noise';
import { blend, gradient, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { ease, fillet, shoulder } from '../shapes';

const STONES = { columns: 6, rows: 6, scatter: 0.36, stagger: 0.5, seed: 31 };
const GRAVEL = { columns: 56, rows: 56, scatter: 0.45, seed: 32 };
const MINERALS = [0x62666c, 0x7a7f84, 0x8b8d8c, 0x9d9486, 0xb09d82, 0x9a7c69].map(rgb);
const QUARTZ = rgb(0xd2ccc0);
const EARTH = rgb(0x564a3c);
const MOSS = rgb(0x5c6a36);

function joint(u: number, v: number): Texel {
  const pebble = voronoi(u, v, GRAVEL, 0.09);
  const bare = ease(0.04, 0.3, pebble.inset) * ease(0.45, 0.7, random(pebble.id, 0, 33));
  const tuft = noise(u, v, 120, 120, 34);
  const moss = ease(0, 0.45, fractal(u, v, 4, 4, 35));
  const ground = blend(EARTH, gradient(MINERALS, random(pebble.id, 1, 33)), 0.8 * bare);
  return {
    height: 0.002 * fractal(u, v, 8, 2, 36) + 0.0026 * bare * (1 - moss) + moss * (0.004 + 0.0006 * tuft),
    color: shade(blend(ground, MOSS, moss), 1 + 0.22 * tuft),
  };
}

function texel(u: number, v: number): Texel {
  const { id, x, y, inset } = voronoi(
    u + 0.008 * fractal(u, v, 7, 2, 37),
    v + 0.008 * fractal(u, v, 7, 2, 38),
    STONES,
    0.055,
  );
  const own = (trait: number): number => jitter(id, trait, 39);
  const mottle = fractal(u, v, 14, 4, 40 + id);
  const flake = ease(0.2, 0.36, fractal(u, v, 9, 4, 80 + id));
  const pit = spots(u, v, 48, 0.12, 41);
  const crown = 0.5 * shoulder(inset - 0.004, 0.13) + 0.5 * shoulder(inset, 0.45);
  const stoneHeight =
    crown * (0.033 + 0.003 * own(0) + 0.008 * (x * own(1) + y * own(2))) -
    0.005 +
    0.0011 * mottle -
    0.0011 * flake -
    0.0007 * pit;

  let stone = gradient(MINERALS, 0.48 + 0.48 * own(3) + 0.1 * mottle);
  const vein = ease(0.05, 0, Math.abs(fractal(u, v, 4, 4, 120 + id)));
  stone = blend(stone, QUARTZ, 0.4 * vein * ease(0.2, 0.8, own(4)) + 0.07 * flake);
  stone = shade(stone, 1.02 + 0.1 * own(5) + 0.1 * mottle + 0.11 * noise(u, v, 170, 170, 42) - 0.3 * pit);
  stone = blend(stone, EARTH, 0.5 * ease(0.14, 0.02, inset + 0.03 * mottle));

  const ground = joint(u, v);
  return {
    height: fillet(stoneHeight, ground.height, 0.003),
    color: blend(ground.color, stone, ease(-0.001, 0.003, stoneHeight - ground.height)),
  };
}

export const cobbles: MaterialRecipe = {
  id: 'cobbles',
  name: 'Cobbles',
  sizePx: 512,
  shininess: 5,
  cavity: 0.45,
  texel,
};
