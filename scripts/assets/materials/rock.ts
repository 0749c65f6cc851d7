import { spots, voronoi } from '../cells';
import { fractal, jitter, noise } from '../noise';
import { blend, gradient, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { ease, shoulder } from '../shapes';

/** Blocks break into slabs, and slabs into flakes. Each level is a set of tilted facets, parted by cracks. */
const FRACTURES = [
  { columns: 3, rows: 5, scatter: 0.48, seed: 151, relief: 0.034, crack: 0.012, width: 0.12 },
  { columns: 6, rows: 13, scatter: 0.5, seed: 152, relief: 0.017, crack: 0.001, width: 0.1 },
  { columns: 15, rows: 27, scatter: 0.5, seed: 153, relief: 0.005, crack: 0, width: 0.16 },
];
const BEDS = [0x5b5753, 0x7c736a, 0x998a78, 0xb39d80, 0xb98d62].map(rgb);
const LICHEN = rgb(0xb4b887);

function texel(u: number, v: number): Texel {
  const x = u + 0.018 * fractal(u, v, 5, 5, 154);
  const y = v + 0.03 * noise(u, v, 2, 2, 155) + 0.012 * fractal(u, v, 6, 5, 156);
  let height = 0;
  let tone = 0;
  let open = 1;
  let parent = 0;
  for (const level of FRACTURES) {
    const facet = voronoi(x, y, { ...level, seed: level.seed + 7 * parent }, 0.012);
    const own = (trait: number): number => jitter(facet.id, trait, level.seed);
    const inset = Math.max(0, facet.inset);
    const plane = 0.35 * own(0) + 0.7 * (own(1) * facet.x + own(2) * facet.y) + 0.7 * inset;
    const edge = shoulder(inset, level.width);
    height += open * edge * (level.relief * plane + level.crack);
    tone += own(3) * Math.sqrt(level.relief);
    // The blocks alone cut the finer pattern off, so that no flake runs across a main crack.
    if (level === FRACTURES[0]) [open, parent] = [edge, facet.id];
  }
  const strata = noise(x, y, 2, 46, 157 + parent);
  const rough = fractal(u, v, 20, 3, 158);
  const grain = noise(u, v, 180, 180, 159);

  let color = gradient(BEDS, 0.55 + 0.8 * tone + 0.13 * strata + 0.22 * fractal(u, v, 3, 5, 160));
  const colony = ease(0.1, 0.6, noise(u, v, 4, 4, 161));
  color = blend(color, LICHEN, 0.65 * colony * ease(0.1, 0.3, spots(x, y, 36, 0.7, 162) + 0.15 * grain));
  return {
    height: height + open * (0.0005 * strata + 0.0003 * rough),
    color: shade(color, (1 + 0.09 * rough + 0.09 * grain) * (0.7 + 0.3 * open)),
  };
}

export const rock: MaterialRecipe = { id: 'rock', name: 'Rock', sizePx: 512, shininess: 8, cavity: 0.45, texel };
