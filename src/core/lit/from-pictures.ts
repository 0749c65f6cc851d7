import { InputError } from '../errors';
import { createRaster, type Raster, sampleMax } from '../image/raster';
import { linearToSrgb, srgbToLinear } from '../image/srgb';
import { writeNormalRow } from '../normals/layouts';
import { setUnit } from '../sculpt/spaces';
import { spread } from '../sculpt/spread';
import { type LightDirection, MAX_PICTURES, sideLights, sortBySide } from './lights';
import type { LitSettings } from './schema';
import { createSolver, guessNormal, type Solver } from './solve';

/** About two steps of 8-bit sRGB: what compression leaves in black. */
const NOISE = 0.0005;
/** A sample under this share of the brightest may be stray light in a shadow, so it is used only for want of others. */
const FAINT = 0.02;
/** How far, in pixels, a rim looks for an albedo to borrow. */
const BORROW_RADIUS = 64;

export interface LitPicture {
  name: string;
  raster: Raster;
  /** Give it for every picture or for none. */
  light?: LightDirection;
}

export interface LitResult {
  /** RGBA if any picture has alpha, and otherwise RGB. */
  normals: Raster;
  /** The surface's own colour with the lighting divided out, as 8-bit sRGB with the same alpha. */
  color?: Raster<Uint8Array>;
  /** Visible pixels: reached by three lights or more, by fewer, and by none. */
  pixels: { solved: number; estimated: number; unlit: number };
}

interface Stack {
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

export function solveLitPictures(given: LitPicture[], settings: LitSettings, withColor: boolean): LitResult {
  const stack = stackPictures(given, settings);
  const { width, height } = stack.rasters[0];
  const channels = stack.rasters.some((raster) => raster.channels % 2 === 0) ? 4 : 3;
  const result: LitResult = {
    normals: createRaster(width, height, channels, settings.bits),
    color: withColor ? { width, height, channels, data: new Uint8Array(width * height * channels) } : undefined,
    pixels: { solved: 0, estimated: 0, unlit: 0 },
  };
  const albedos: Raster<Float32Array> = { width, height, channels: 1, data: new Float32Array(width * height) };
  const isSolved = new Uint8Array(width * height);
  const normalRow = new Float32Array(width * 4);
  const rowsWithRims: number[] = [];
  const finishRow = (y: number): void => {
    writeNormalRow(result.normals, y, normalRow, 'rgb', settings.green);
    if (result.color) writeColourRow(stack, normalRow, result.color, y);
  };
  const rowOf = <T extends Float32Array | Uint8Array>(data: T, y: number): T =>
    data.subarray(y * width, (y + 1) * width) as T;
  const masks = new Int32Array(width);

  for (let y = 0; y < height; y++) {
    readRow(stack, y);
    solveRow(stack, normalRow, rowOf(albedos.data, y), masks);
    const before = result.pixels.estimated;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (stack.alphas[x] === 0) continue;
      isSolved[at] = albedos.data[at] > 0 ? 1 : 0;
      if (isSolved[at]) result.pixels.solved++;
      else if (masks[x]) result.pixels.estimated++;
      else result.pixels.unlit++;
    }
    if (result.pixels.estimated > before) rowsWithRims.push(y);
    else finishRow(y);
  }
  if (result.pixels.solved === 0) {
    throw new InputError(
      `${given.map(({ name }) => name).join(', ')}: no visible pixel is lit in three of these pictures.`,
    );
  }

  if (rowsWithRims.length > 0) spread([albedos], isSolved, BORROW_RADIUS);
  const ownAlbedos = new Float32Array(width);
  for (const y of rowsWithRims) {
    readRow(stack, y);
    solveRow(stack, normalRow, ownAlbedos, masks);
    for (let x = 0; x < width; x++) {
      if (masks[x] && ownAlbedos[x] === 0) estimatePixel(stack, x, masks[x], albedos.data[y * width + x], normalRow);
    }
    finishRow(y);
  }
  return result;
}

export function checkSameSize(pictures: LitPicture[]): void {
  const sizes = pictures.map(({ raster }) => `${raster.width} × ${raster.height}`);
  if (new Set(sizes).size === 1) return;
  const each = pictures.map(({ name }, i) => `${name} is ${sizes[i]}`);
  throw new InputError(`The pictures must all be the same size, but ${each.join(', ')}.`);
}

function stackPictures(given: LitPicture[], { lightAngle, linear, shadow }: LitSettings): Stack {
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

function readRow({ rasters, tables, row, alphas }: Stack, y: number): void {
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

/** Gives each pixel its mask of lights, and its normal and albedo. Where they cannot be solved: flat, and 0. */
function solveRow(
  { lights, solver, shadow, row, alphas }: Stack,
  normals: Float32Array,
  albedos: Float32Array,
  masks: Int32Array,
): void {
  const count = lights.length;
  for (let pixel = 0, at = 3; pixel < masks.length; pixel++, at += count * 4) {
    let brightest = 0;
    for (let i = 0; i < count; i++) if (row[at + i * 4] > brightest) brightest = row[at + i * 4];
    const shadowed = Math.max(NOISE, shadow * brightest);
    const faint = Math.max(shadowed, FAINT * brightest);
    let mask = 0;
    let clearMask = 0;
    for (let i = 0; i < count; i++) {
      if (row[at + i * 4] > shadowed) mask |= 1 << i;
      if (row[at + i * 4] > faint) clearMask |= 1 << i;
    }
    const weights = alphas[pixel] > 0 ? (solver(clearMask) ?? solver(mask)) : null;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let i = 0; weights && i < count; i++) {
      x += weights[i * 3] * row[at + i * 4];
      y += weights[i * 3 + 1] * row[at + i * 4];
      z += weights[i * 3 + 2] * row[at + i * 4];
    }
    masks[pixel] = alphas[pixel] > 0 ? mask : 0;
    albedos[pixel] = Math.sqrt(x * x + y * y + z * z);
    setUnit(normals, pixel * 4, x, y, Math.max(0, z));
    normals[pixel * 4 + 3] = alphas[pixel];
  }
}

const cosines = new Float64Array(MAX_PICTURES);

function estimatePixel({ lights, row }: Stack, x: number, mask: number, borrowed: number, normals: Float32Array): void {
  let albedo = borrowed;
  for (let i = 0; i < lights.length; i++) albedo = Math.max(albedo, row[(x * lights.length + i) * 4 + 3]);
  for (let i = 0; i < lights.length; i++) cosines[i] = row[(x * lights.length + i) * 4 + 3] / albedo;
  const [nx, ny, nz] = guessNormal(lights, cosines, mask);
  setUnit(normals, x * 4, nx, ny, nz);
}

const SRGB_STEPS = 4095;
const toSrgb = new Uint8Array(SRGB_STEPS + 1).map((_, step) => 255 * linearToSrgb(step / SRGB_STEPS) + 0.5);

/** The albedo per channel that best explains the lit samples, given the normal. */
function writeColourRow(
  { lights, row, alphas }: Stack,
  normals: Float32Array,
  { width, channels, data }: Raster,
  y: number,
): void {
  const directions = Float64Array.from(lights.flat());
  for (let x = 0, from = 0, to = y * width * channels; x < width; x++, to += channels) {
    let r = 0;
    let g = 0;
    let b = 0;
    let weight = 0;
    for (let i = 0; i < directions.length; i += 3, from += 4) {
      const cosine =
        normals[x * 4] * directions[i] +
        normals[x * 4 + 1] * directions[i + 1] +
        normals[x * 4 + 2] * directions[i + 2];
      if (cosine <= 0 || row[from + 3] <= NOISE) continue;
      r += row[from] * cosine;
      g += row[from + 1] * cosine;
      b += row[from + 2] * cosine;
      weight += cosine * cosine;
    }
    const scale = weight > 0 ? SRGB_STEPS / weight : 0;
    data[to] = toSrgb[Math.min(SRGB_STEPS, r * scale + 0.5) | 0];
    data[to + 1] = toSrgb[Math.min(SRGB_STEPS, g * scale + 0.5) | 0];
    data[to + 2] = toSrgb[Math.min(SRGB_STEPS, b * scale + 0.5) | 0];
    if (channels === 4) data[to + 3] = alphas[x] * 255 + 0.5;
  }
}
