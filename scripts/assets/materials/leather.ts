import { voronoi } from '../cells';
import { fractal, noise, wrap } from '../noise';
import { blend, gradient, rgb, shade } from '../paint';
import type { MaterialRecipe, Texel } from '../recipe';
import { ease, fillet } from '../shapes';

const COLUMNS = 3;
const ROWS = 2;
const BUTTON_RADIUS = 0.024;
const GRAIN = { columns: 90, rows: 90, scatter: 0.5, seed: 141 };
const HIDES = [0x351410, 0x5e261d, 0x823e27, 0xa6633c].map(rgb);

function texel(u: number, v: number): Texel {
  // The pleats run along the whole values of these two, and a button sits where they cross.
  const falling = u * COLUMNS + v * ROWS + 0.5;
  const rising = u * COLUMNS - v * ROWS;
  const [a, b] = [falling - Math.round(falling), rising - Math.round(rising)];
  const x = (a + b) / (2 * COLUMNS);
  const y = (a - b) / (2 * ROWS);
  const toButton = Math.hypot(x, y);
  const button =
    wrap(Math.round(falling) + Math.round(rising), 2 * COLUMNS) +
    2 * COLUMNS * wrap(Math.round(falling) - Math.round(rising), 2 * ROWS);

  const slack = 0.012 * noise(u, v, 6, 6, 142);
  const pad = (offset: number): number => 1 - Math.exp(-2.4 * Math.hypot(Math.sin(Math.PI * (offset + slack)), 0.03));
  const cushion = pad(a) * pad(b);
  const swell = Math.sin(Math.PI * a) ** 2 + Math.sin(Math.PI * b) ** 2;
  const spoke = 0.22 / Math.max(toButton, BUTTON_RADIUS);
  const pucker = ease(0.45, 0, Math.abs(noise(x * spoke, y * spoke, 9, 9, 143 + button))) * ease(0.125, 0.03, toButton);
  const crease = ease(0.09, 0, Math.abs(fractal(u, v, 11, 3, 144))) * ease(-0.1, 0.6, noise(u, v, 5, 5, 145));
  const pebble = ease(0, 0.3, voronoi(u, v, GRAIN, 0.05).inset);
  const hide = 0.022 * cushion + 0.012 * swell - 0.014 * Math.exp(-((toButton / 0.06) ** 2)) - 0.0022 * pucker;
  const cap = 0.012 * (1 - (toButton / BUTTON_RADIUS) ** 2.6) - 0.011;
  const onButton = ease(-0.001, 0.002, cap - hide);

  const wear = 0.2 + 0.42 * cushion + 0.06 * swell + 0.14 * fractal(u, v, 6, 5, 146) - 0.12 * pucker + 0.13 * crease;
  const color = blend(gradient(HIDES, wear), gradient(HIDES, 0.75 - 16 * toButton), onButton);
  return {
    height: fillet(hide - 0.0002 * crease + 0.00012 * pebble, cap, 0.002),
    color: shade(color, 0.9 + 0.13 * pebble),
  };
}

export const leather: MaterialRecipe = {
  id: 'leather',
  name: 'Tufted leather',
  sizePx: 512,
  shininess: 3,
  cavity: 0.4,
  texel,
};
