import { createRaster, type Raster, readRgbaRow, sampleMax } from '../image/raster';
import type { Green, Layout, NormalFormat } from './conventions';

/** How to read a map. The twin of `render/glsl/unpack.glsl`; a test holds both to Unity's numbers. */
export interface Decoding {
  format: NormalFormat;
  green?: Green;
  /** Takes black, white and mid-grey for normals too, as a shader does. */
  literal?: boolean;
}

/** Turns a row of RGBA in 0..1 into (X, Y, Z, alpha) in place, green up and not normalised. */
export function unpackRow(row: Float32Array, { format, green }: Decoding): void {
  const ySign = green === 'down' ? -1 : 1;
  const xAt = format === 'ag' ? 3 : 0;
  const yAt = format === 'rrrg' ? 3 : 1;
  const timesAlpha = format === 'rgOrAg';
  const holdsZ = format === 'rgb';
  for (let i = 0; i < row.length; i += 4) {
    const x = 2 * (timesAlpha ? row[i] * row[i + 3] : row[i + xAt]) - 1;
    const y = 2 * row[i + yAt] - 1;
    row[i + 2] = holdsZ ? 2 * row[i + 2] - 1 : Math.sqrt(Math.max(0, 1 - x * x - y * y));
    row[i] = x;
    row[i + 1] = y * ySign;
  }
}

/** About 87° from flat. A steeper normal would raise a spike, and one that points inwards has no slope at all. */
export const MIN_NORMAL_Z = 0.05;

/** Within JPEG noise of black, white or mid-grey: what bakers leave between islands. None of them is near a unit vector. */
export function isBackground(red: number, green: number, blue: number, levels: number): boolean {
  if (Math.abs(green - blue) > 0.06) return false;
  const level = Math.round(red * levels) / levels;
  return Math.abs(red - level) < 0.03 && Math.abs(green - level) < 0.03 && Math.abs(blue - level) < 0.03;
}

/** `isBackground`, for a vector as it was stored. Without Z, mid-grey is a flat normal. */
function isBackgroundVector(x: number, y: number, z: number, format: NormalFormat): boolean {
  return isBackground((x + 1) / 2, (y + 1) / 2, ((format === 'rgb' ? z : y) + 1) / 2, format === 'rgb' ? 2 : 1);
}

/** One row of a map as unit normals, into `out` (4 × width) as (X, Y, Z, the file's alpha). Background reads as flat. */
export function readNormalRow(map: Raster, y: number, decoding: Decoding, out: Float32Array): void {
  const { format, green, literal } = decoding;
  const ySign = green === 'down' ? -1 : 1;
  readRgbaRow(map, y, out);
  unpackRow(out, decoding);
  for (let i = 0; i < out.length; i += 4) {
    const length = Math.sqrt(out[i] * out[i] + out[i + 1] * out[i + 1] + out[i + 2] * out[i + 2]);
    // The length rules out nearly every texel, and costs nothing more.
    const isOdd = Math.abs(length - 1) > 0.3 && !literal;
    const holdsNormal = length > 0 && !(isOdd && isBackgroundVector(out[i], out[i + 1] * ySign, out[i + 2], format));
    const scale = holdsNormal ? 1 / length : 0;
    out[i] *= scale;
    out[i + 1] *= scale;
    out[i + 2] = holdsNormal ? out[i + 2] * scale : 1;
  }
}

/** The reverse of `readNormalRow`. `map` has 3 or 4 channels, and 4 for `ag` and `rrrg`. */
export function writeNormalRow(map: Raster, y: number, row: Float32Array, layout: Layout, green: Green = 'up'): void {
  const { width, channels, data } = map;
  const max = sampleMax(data);
  const half = max / 2;
  const rounding = data instanceof Float32Array ? 0 : 0.5;
  const ySign = green === 'down' ? -1 : 1;
  for (let from = 0, to = y * width * channels; from < width * 4; from += 4, to += channels) {
    const storedX = (row[from] + 1) * half + rounding;
    const storedY = (row[from + 1] * ySign + 1) * half + rounding;
    if (layout === 'rrrg') {
      data[to] = data[to + 1] = data[to + 2] = storedX;
      data[to + 3] = storedY;
    } else if (layout === 'ag') {
      // Red is 1 so that Unity's red × alpha gives X.
      data[to] = max;
      data[to + 1] = data[to + 2] = storedY;
      data[to + 3] = storedX;
    } else {
      data[to] = storedX;
      data[to + 1] = storedY;
      data[to + 2] = layout === 'rgb' ? (row[from + 2] + 1) * half + rounding : 0;
      if (channels === 4) data[to + 3] = row[from + 3] * max + rounding;
    }
  }
}

export interface Packing {
  layout: Layout;
  green?: Green;
  /** By default 8 for an 8-bit map, and 16 for any other. */
  bits?: 8 | 16;
}

/** The same normals, renormalised, in another layout. Alpha that held no part of the normal is dropped. */
export function repackNormalMap(map: Raster, from: Decoding, { layout, green, bits }: Packing): Raster {
  const channels = layout === 'ag' || layout === 'rrrg' ? 4 : 3;
  const out = createRaster(map.width, map.height, channels, bits ?? (map.data.BYTES_PER_ELEMENT === 1 ? 8 : 16));
  const row = new Float32Array(map.width * 4);
  for (let y = 0; y < map.height; y++) {
    readNormalRow(map, y, from, row);
    writeNormalRow(out, y, row, layout, green);
  }
  return out;
}
