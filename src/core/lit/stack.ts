import { InputError } from '../errors';
import { type Raster, sampleMax } from '../image/raster';
import { srgbToLinear } from '../image/srgb';
import { type LightDirection, MAX_PICTURES, sideLights, sortBySide } from './lights';
import type { LitSettings } from './schema';
import { createSolver, type Solver } from './solve';

/** About two steps of 8-bit sRGB: what compression leaves in black. */
export const NOISE = 0.0005;

export interface LitPicture {
  name: string;
  raster: Raster;
  /** Give it for every picture or for none. */
  light?: LightDirection;
}

/** The pictures with their lights, read a row at a time. */
export interface Stack {
  rasters: Raster[];
  lights: LightDirection[];
  solver: Solver;
  shadow: number;
  /** Per picture, from a stored integer to linear light. Floats have none. */
  tables: (Float32Array | undefined)[];
  /** The current row: per picture, linear red, green, blue and luminance. */
  row: Float32Array;
  alphas: Float32Array;
}

export function checkSameSize(pictures: LitPicture[]): void {
  const sizes = pictures.map(({ raster }) => `${raster.width} × ${raster.height}`);
  if (new Set(sizes).size === 1) return;
  const each = pictures.map(({ name }, i) => `${name} is ${sizes[i]}`);
  throw new InputError(`The pictures must all be the same size, but ${each.join(', ')}.`);
}

export function stackPictures(given: LitPicture[], { lightAngle, linear, shadow }: LitSettings): Stack {
  const directed = given.filter(({ light }) => light).length;
  if (directed === 0 ? given.length !== 4 : directed !== given.length || directed < 3 || directed > MAX_PICTURES) {
    throw new InputError(
      `Give four pictures, lit from the left, right, above and below, or 3 to ${MAX_PICTURES} with a light direction each. Found ${given.length} with ${directed} directions.`,
    );
  }
  const pictures = directed ? given : (sortBySide(given) ?? given);
  const rasters = pictures.map(({ raster }) => raster);
  const [{ width }] = rasters;
  checkSameSize(given);
  const lights = pictures.map(({ name, light }, i): LightDirection => {
    const [x, y, z] = light ?? sideLights(lightAngle)[i];
    const length = Math.hypot(x, y, z);
    if (!(length > 0 && length < Infinity))
      throw new InputError(`${name}: its light, ${light?.join(',')}, has no direction.`);
    return [x / length, y / length, z / length];
  });
  const solver = createSolver(lights);
  if (!solver(2 ** lights.length - 1))
    throw new InputError('The lights all lie in one plane, so they cannot fix a normal. Move one out of it.');
  const tables = rasters.map(({ data }) => {
    const max = sampleMax(data);
    if (data instanceof Float32Array) return undefined;
    return new Float32Array(max + 1).map((_, level) => (linear ? level / max : srgbToLinear(level / max)));
  });
  return {
    rasters,
    lights,
    solver,
    shadow,
    tables,
    row: new Float32Array(width * lights.length * 4),
    alphas: new Float32Array(width),
  };
}

export function readRow({ rasters, tables, row, alphas }: Stack, y: number): void {
  const stride = rasters.length * 4;
  const hasAlpha = rasters.some(({ channels }) => channels % 2 === 0);
  alphas.fill(hasAlpha ? 0 : 1);
  rasters.forEach(({ width, channels, data }, picture) => {
    const table = tables[picture];
    const step = channels < 3 ? 0 : 1;
    const alphaScale = channels % 2 === 0 ? 1 / sampleMax(data) : 0;
    for (let x = 0, from = y * width * channels, to = picture * 4; x < width; x++, from += channels, to += stride) {
      const r = table ? table[data[from]] : data[from] || 0;
      const g = table ? table[data[from + step]] : data[from + step] || 0;
      const b = table ? table[data[from + 2 * step]] : data[from + 2 * step] || 0;
      const alpha = alphaScale ? Math.min(1, data[from + channels - 1] * alphaScale) : 1;
      if (alphaScale && alpha > alphas[x]) alphas[x] = alpha;
      row[to] = r;
      row[to + 1] = g;
      row[to + 2] = b;
      // Colour under no alpha at all is whatever the paint program left there.
      row[to + 3] = alpha > 0 ? 0.2126 * r + 0.7152 * g + 0.0722 * b : 0;
    }
  });
}
