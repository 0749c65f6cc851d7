import { InputError } from '../errors';
import { type Raster, sampleMax } from '../image/raster';
import type { HeightSettings } from './bake-schema';
import { blurRows, blurReach, type NextRow } from './blur';
import { detectTiling } from './tiling';

export type Edge = 'wrap' | 'extend' | 'clamp';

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
  const tiling = edge === 'auto' ? detectTiling(image, channels, true) : undefined;
  const edgeOf = (tiles?: boolean): Edge => (edge !== 'auto' ? edge : tiles ? 'wrap' : 'extend');
  const scale = (invert ? -1 : 1) / (sampleMax(image.data) * channels.length);
  return { image, channels, scale, edgeX: edgeOf(tiling?.x), edgeY: edgeOf(tiling?.y), blur };
}

function channelsOf({ channels }: Raster, channel: HeightSettings['channel']): number[] {
  if (channel === 'alpha') {
    if (channels % 2 === 1) throw new InputError('the image has no alpha channel to read the height from.');
    return [channels - 1];
  }
  if (channels < 3) return [0];
  return { luminance: [0, 1, 2], red: [0], green: [1], blue: [2] }[channel];
}

/**
 * The blurred channel sums, a row at a time from `firstY` down, each with `margin` more values on both sides.
 * Rows and columns outside the image follow the edge rule. Only the rows that the blur spans are ever in memory.
 */
export function heightRows(field: HeightField, firstY: number, margin: number): NextRow {
  const { width } = field.image;
  const reach = blurReach(field.blur);
  const pad = margin + reach;
  let y = firstY - reach;
  const next: NextRow = (out) => {
    readRowAnywhere(field, y++, out.subarray(pad, pad + width));
    padRow(out, pad, width, field.edgeX);
  };
  return reach > 0 ? blurRows(next, width + 2 * margin, field.blur) : next;
}

function readRowAnywhere(field: HeightField, y: number, out: Float32Array): void {
  const last = field.image.height - 1;
  const border = y < 0 ? 0 : last;
  if (y >= 0 && y <= last) readRow(field, y, out);
  else if (field.edgeY === 'wrap') readRow(field, modulo(y, last + 1), out);
  else if (field.edgeY === 'clamp' || last === 0) readRow(field, border, out);
  else {
    // Turned about the border, a slope carries on as it was.
    readRowAnywhere(field, 2 * border - y, out);
    const pivot = new Float32Array(out.length);
    readRow(field, border, pivot);
    for (let x = 0; x < out.length; x++) out[x] = 2 * pivot[x] - out[x];
  }
}

function padRow(row: Float32Array, pad: number, width: number, edge: Edge): void {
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
  if (stride === 1) out.set(data.subarray(from, from + width));
  else if (channels.length === 1) for (let x = 0; x < width; x++, from += stride) out[x] = data[from];
  else for (let x = 0; x < width; x++, from += stride) out[x] = data[from] + data[from + 1] + data[from + 2];
  // One NaN or infinity would spread through a blur's running sums to the rest of the image.
  if (data instanceof Float32Array) for (let x = 0; x < width; x++) if (!Number.isFinite(out[x])) out[x] = 0;
}

export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}
