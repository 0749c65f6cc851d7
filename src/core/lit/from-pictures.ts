import { InputError } from '../errors';
import { createRaster, type Raster } from '../image/raster';
import { writeNormalRow } from '../normals/layouts';
import { setUnit } from '../sculpt/spaces';
import { spread } from '../sculpt/spread';
import { writeColourRow } from './colour';
import { MAX_PICTURES } from './lights';
import type { LitSettings } from './schema';
import { guessNormal } from './solve';
import { type LitPicture, NOISE, readRow, type Stack, stackPictures } from './stack';

export { checkSameSize, type LitPicture } from './stack';

/** A sample under this share of the brightest may be stray light in a shadow, so it is used only for want of others. */
const FAINT = 0.02;
/** How far, in pixels, a rim looks for an albedo to borrow. */
const BORROW_RADIUS = 64;

export interface LitResult {
  /** RGBA if any picture has alpha, and otherwise RGB. */
  normals: Raster;
  /** The surface's own colour with the lighting divided out, as 8-bit sRGB with the same alpha. */
  color?: Raster<Uint8Array>;
  /** Visible pixels: reached by three lights or more, by fewer, and by none. */
  pixels: { solved: number; estimated: number; unlit: number };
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
