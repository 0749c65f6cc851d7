import { jitter, noise, wrap } from '../noise';
import { blend, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { ease, fillet } from '../shapes';

const YARNS = { b: rgb(0x3b5578), s: rgb(0x7f9ab0), w: rgb(0xddd2ba), r: rgb(0xb5603c) };
/** The order of the dyes across one tile, the same for warp and weft. */
const SETT = 'bbbbbbbbsssswwwwwwrrrrwwwwwwssss'.split('') as (keyof typeof YARNS)[];
const THREADS = SETT.length;

/** The thread under `across`, in a twill: over two, under two, and one step on for each neighbour. */
function thread(across: number, along: number, phase: number, seed: number): Texel {
  const position = across * THREADS + 0.5 + 0.09 * noise(across, along, 8, 8, seed);
  const index = wrap(Math.floor(position), THREADS);
  const slub = noise(0, along, 1, 9, seed + 7 * index);
  const side = (wrap(position, 1) - 0.5) / (0.47 + 0.05 * slub);
  const lift = Math.tanh(1.3 * Math.cos((Math.PI / 2) * (along * THREADS + 0.5 - index + phase)));
  const ply = Math.sin(2 * Math.PI * (1.5 * along * THREADS + 0.7 * side + jitter(index, 0, seed)));
  const fibre = noise(across + along, along, 192, 24, seed + 1);
  return {
    height: 0.0058 * lift + 0.0075 * (1 - side * side) + 0.0006 * slub + 0.0003 * ply,
    color: shade(YARNS[SETT[index]], 1 + 0.06 * jitter(index, 1, seed) + 0.08 * slub + 0.06 * ply + 0.13 * fibre),
  };
}

function texel(u: number, v: number): Texel {
  const warp = thread(u, v, 0, 71);
  const weft = thread(v, u, 1, 75);
  return {
    height: fillet(warp.height, weft.height, 0.002),
    color: blend(weft.color, warp.color, ease(-0.001, 0.001, warp.height - weft.height)),
  };
}

export const cloth: MaterialRecipe = {
  id: 'cloth',
  name: 'Woven cloth',
  sizePx: 512,
  shininess: 8,
  cavity: 0.55,
  texel,
};
