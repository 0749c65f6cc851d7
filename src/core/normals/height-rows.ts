import { InputError } from '../errors';
import { floatRange, type Raster, sampleMax } from '../image/raster';
import { SHADING_DEFAULTS } from '../material/defaults';
import type { HeightSettings } from './bake-schema';
import { blurRows, blurReach, type NextRow } from './blur';
import { detectTiling, type Tiling } from './tiling';

type Edge = 'wrap' | 'extend' | 'clamp';

/** An image with every question about reading it as heights settled. */
export interface HeightField {
  image: Raster;
  /** The channels whose sum is the height. */
  channels: number[];
  /** Takes that sum to a height, where black to white is 1. Negative when inverted. */
  scale: number;
  edgeX: Edge;
  edgeY: Edge;
  blur: number;
}

export function heightField(image: Raster, { channel, invert, blur, edge }: HeightSettings): HeightField {
  const channels = channelsOf(image, channel);
  const tiling = edge === 'auto' ? detectTiling(image, channels, { summed: true, margin: 1.5 }) : undefined;
  const edgeOf = (tiles?: boolean): Edge => (edge !== 'auto' ? edge : tiles ? 'wrap' : 'extend');
  const scale = (invert ? -1 : 1) / (sampleMax(image.data) * channels.length);
  return { image, channels, scale, edgeX: edgeOf(tiling?.x), edgeY: edgeOf(tiling?.y), blur };
}

export function channelsOf({ channels }: Raster, channel: HeightSettings['channel']): number[] {
  if (channel === 'alpha') {
    if (channels % 2 === 1) throw new InputError('The image has no alpha channel to read the height from.');
    return [channels - 1];
  }
  if (channels < 3) return [0];
  return { luminance: [0, 1, 2], red: [0], green: [1], blue: [2] }[channel];
}

export function wrapsOf({ edgeX, edgeY }: HeightField): Tiling {
  return { x: edgeX === 'wrap', y: edgeY === 'wrap' };
}

/** The values that stand for black and white: 0 and 1, but for floats that run well past those, such as metres. */
function blackAndWhite({ image, channels }: HeightField): [number, number] {
  const { data } = image;
  const isAlpha = image.channels % 2 === 0 && channels[0] === image.channels - 1;
  return data instanceof Float32Array && !isAlpha ? floatRange({ ...image, data }) : [0, 1];
}

/** The `depth` that spreads `wholeDepth` from the image's black to its white. */
export function fitDepth(field: HeightField, wholeDepth: number): number {
  const [black, white] = blackAndWhite(field);
  return wholeDepth / (white - black);
}

/** The rise, in texels, for each unit of `heightRows`. A given `depth` is always the distance from 0 to 1. */
export function risePerUnit(field: HeightField, depth = fitDepth(field, SHADING_DEFAULTS.depth)): number {
  return depth * field.image.width * field.scale;
}

/** Visits each row of heights, from 0 for the low end of the scale to 1 for the high. */
export function readHeights(field: HeightField, visit: (row: Float32Array, y: number) => void): void {
  const [black, white] = blackAndWhite(field);
  const [scale, offset] = [field.scale / (white - black), (field.scale < 0 ? white : -black) / (white - black)];
  const next = heightRows(field, 0, 0);
  const row = new Float32Array(field.image.width);
  for (let y = 0; y < field.image.height; y++) {
    next(row);
    for (let x = 0; x < row.length; x++) row[x] = row[x] * scale + offset;
    visit(row, y);
  }
}

/** The rows from `reach` above a row to `reach` below it, padded as wide. Each call moves on by one, from `firstY`. */
export function heightWindow(field: HeightField, firstY: number, reach: number): () => Float32Array[] {
  const next = heightRows(field, firstY - reach, reach);
  const rows = Array.from({ length: 2 * reach + 1 }, () => new Float32Array(field.image.width + 2 * reach));
  rows.slice(1).forEach((row) => next(row));
  return () => {
    rows.push(...rows.splice(0, 1));
    next(rows[2 * reach]);
    return rows;
  };
}

/**
 * The blurred channel sums, a row at a time from `firstY` down, each with `margin` more values on both sides.
 * Rows and columns outside the image follow the edge rule. Only the rows that the blur spans are ever in memory.
 */
export function heightRows(field: HeightField, firstY: number, margin: number): NextRow {
  const { width } = field.image;
  const reach = blurReach(field.blur);
  const pad = margin + reach;
  const read = rowReader(field);
  let y = firstY - reach;
  const next: NextRow = (out) => {
    read(y++, out.subarray(pad, pad + width));
    padRow(out, pad, width, field.edgeX);
  };
  return reach > 0 ? blurRows(next, width + 2 * margin, field.blur) : next;
}

/** Reads any row, inside the image or not. */
function rowReader(field: HeightField): (y: number, out: Float32Array) => void {
  const { width, height } = field.image;
  const last = height - 1;
  if (field.edgeY === 'wrap') return (y, out) => readRow(field, modulo(y, height), out);
  if (field.edgeY === 'clamp' || last === 0) return (y, out) => readRow(field, Math.min(last, Math.max(0, y)), out);
  const [top, bottom] = [new Float32Array(width), new Float32Array(width)];
  readRow(field, 0, top);
  readRow(field, last, bottom);
  // Turned about a border, a slope carries on as it was. Turning about both in turn repeats the image, ever higher.
  return (y, out) => {
    const inPeriod = modulo(y, 2 * last);
    const turned = inPeriod > last;
    readRow(field, turned ? 2 * last - inPeriod : inPeriod, out);
    if (y >= 0 && y <= last) return;
    const rises = (y - inPeriod) / last;
    for (let x = 0; x < width; x++) out[x] = (turned ? 2 * bottom[x] - out[x] : out[x]) + rises * (bottom[x] - top[x]);
  };
}

/** Fills the `pad` values on each side of a row's `width`. */
export function padRow(row: Float32Array | Int32Array, pad: number, width: number, edge: Edge): void {
  const first = pad;
  const last = pad + width - 1;
  const extend = edge === 'extend' && width > 1;
  // Outwards, so that a pad wider than the image builds on what it has already filled.
  for (let k = 1; k <= pad; k++) {
    row[first - k] = edge === 'wrap' ? row[last + 1 - k] : extend ? 2 * row[first] - row[first + k] : row[first];
    row[last + k] = edge === 'wrap' ? row[first - 1 + k] : extend ? 2 * row[last] - row[last - k] : row[last];
  }
}

function readRow({ image, channels }: HeightField, y: number, out: Float32Array): void {
  const { width, channels: stride, data } = image;
  let from = y * width * stride + channels[0];
  const texels = packedTexels(image)?.subarray(y * width);
  if (stride === 1) out.set(data.subarray(from, from + width));
  else if (channels.length === 1) for (let x = 0; x < width; x++, from += stride) out[x] = data[from];
  else if (texels) for (let x = 0; x < width; x++) out[x] = colourSum(texels[x]);
  else for (let x = 0; x < width; x++, from += stride) out[x] = data[from] + data[from + 1] + data[from + 2];
  // One NaN or infinity would spread through a blur's running sums to the rest of the image.
  if (data instanceof Float32Array) for (let x = 0; x < width; x++) if (!Number.isFinite(out[x])) out[x] = 0;
}

/** An 8-bit RGBA image with one texel in each word, red lowest, where its bytes are aligned for that. */
export function packedTexels({ channels, data }: Raster): Int32Array | undefined {
  if (channels !== 4 || data.BYTES_PER_ELEMENT !== 1 || data.byteOffset % 4 !== 0) return undefined;
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function colourSum(texel: number): number {
  return ((texel & 255) + ((texel >> 8) & 255) + ((texel >> 16) & 255)) | 0;
}

export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}
