import { voronoi } from '../cells';
import { fractal, jitter, noise, wrap } from '../noise';
import { blend, gradient, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { ease, fillet, shoulder } from '../shapes';

const FANS = 5;
const RADIUS = 0.5;
const GLAZES = [0x14486b, 0x14657d, 0x1b8288, 0x3a9f98, 0x7cc2b0].map(rgb);
const CRAZING = { columns: 34, rows: 34, scatter: 0.5, seed: 81 };
const BISCUIT = rgb(0xcfe0cf);
const GROUT = rgb(0xd5cdbb);

/** The fan-shaped tile under a point: a disc, less the two discs of the row below. Lengths are in tile pitches. */
function fanAt(u: number, v: number): { id: number; x: number; y: number; inset: number } {
  const discIn = (row: number): { id: number; x: number; y: number } => {
    const across = u * FANS - row / 2;
    const column = Math.round(across);
    const id = wrap(row, 2 * FANS) * FANS + wrap(column + Math.floor(row / 2), FANS);
    return { id, x: across - column, y: v * FANS - row / 2 };
  };
  const below = Math.floor(v * 2 * FANS) + 1;
  const lower = discIn(below);
  const disc = Math.hypot(lower.x, lower.y) < RADIUS ? lower : discIn(below - 1);
  const toNeighbour = Math.hypot(Math.abs(disc.x) - RADIUS, disc.y - RADIUS) - RADIUS;
  return { ...disc, inset: -fillet(Math.hypot(disc.x, disc.y) - RADIUS, -toNeighbour, 0.03) };
}

function texel(u: number, v: number): Texel {
  const { id, x, y, inset } = fanAt(u, v);
  const own = (trait: number): number => jitter(id, trait, 82);
  const flute = Math.cos(22 * Math.atan2(x, 0.62 - y)) * ease(0.03, 0.14, inset) * ease(0.35, -0.1, y);
  const tileHeight =
    0.008 * shoulder(inset - 0.008, 0.06) +
    0.007 * shoulder(inset, 0.4) +
    0.006 * (x * own(0) + y * own(1)) +
    0.0005 * noise(u, v, 14, 14, 83 + id) +
    0.0011 * flute;
  const groutHeight = 0.002 + 0.0004 * noise(u, v, 40, 40, 84);

  // Glaze pools darker in the flutes, and thins over the rim.
  let glaze = gradient(GLAZES, 0.46 + 0.36 * own(2) + 0.1 * fractal(u, v, 10, 4, 85 + id) + 0.045 * flute - 0.2 * y);
  glaze = blend(glaze, BISCUIT, 0.3 * ease(0.07, 0.02, inset));
  glaze = shade(glaze, 1 - 0.13 * ease(0.05, 0, voronoi(u, v, CRAZING, 0.01).inset));
  const grout = shade(GROUT, 0.97 + 0.08 * fractal(u, v, 6, 3, 86) + 0.08 * noise(u, v, 200, 200, 87));
  return {
    height: fillet(tileHeight, groutHeight, 0.0015),
    color: blend(grout, glaze, ease(0, 0.002, tileHeight - groutHeight)),
  };
}

export const tiles: MaterialRecipe = {
  id: 'tiles',
  name: 'Glazed tiles',
  sizePx: 512,
  shininess: 1.5,
  cavity: 0.4,
  texel,
};
