import { halfTable } from './half-floats';
import { viewOf } from './image-file';
import { createRaster, type Raster, type Samples } from './raster';

/** Uncompressed texels of up to four bytes, with a bit mask for each channel of the result. A mask of 0 gives zeros. */
export interface MaskedTexels {
  texelBytes: number;
  masks: number[];
  signed?: boolean;
}

/** Uncompressed texels of little-endian samples, in the order R, G, B, A. */
export interface WideTexels {
  samples: Raster['channels'];
  type: 'unorm16' | 'snorm16' | 'half' | 'float';
}

export const BGR_MASKS = [0xff0000, 0xff00, 0xff];
export const BGRA_MASKS = [...BGR_MASKS, 0xff000000];
export const BGR555_MASKS = [0x7c00, 0x3e0, 0x1f];

/** Sample `index` of a row of 1- to 16-bit samples, most significant bits first. */
export function packedSample(row: Uint8Array, index: number, bits: number): number {
  if (bits === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  const bit = index * bits;
  return (row[bit >> 3] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}

export function unpackMasked(
  bytes: Uint8Array,
  width: number,
  height: number,
  { texelBytes, masks, signed }: MaskedTexels,
  rowBytes = width * texelBytes,
): Raster {
  const fields = masks.map((mask) => {
    const shift = mask ? 31 - Math.clz32(mask & -mask) : 0;
    return { shift, max: mask >>> shift };
  });
  if (fields.some(({ max }) => max > 0xffff)) throw new Error('a channel has more than 16 bits');
  const deep = fields.some(({ max }) => max > 0xff);
  const raster = createRaster(width, height, masks.length as Raster['channels'], deep ? 16 : 8);
  const levels = fields.map(({ max }) => levelsOf(max, deep ? 65535 : 255, signed));
  const rowLength = width * raster.channels;
  for (let y = 0; y < height; y++) {
    fields.forEach(({ shift, max }, channel) => {
      const from = bytes.subarray(y * rowBytes + (shift >> 3));
      const to = raster.data.subarray(y * rowLength + channel, (y + 1) * rowLength);
      if (max === 255 && shift % 8 === 0 && !deep && !signed) copyBytes(from, texelBytes, to, raster.channels);
      else copyFields(from, texelBytes, to, raster.channels, shift % 8, levels[channel]);
    });
  }
  return raster;
}

function copyBytes(from: Uint8Array, fromStep: number, to: Samples, toStep: number): void {
  for (let i = 0, at = 0, end = to.length; i < end; i += toStep, at += fromStep) to[i] = from[at];
}

function copyFields(
  from: Uint8Array,
  fromStep: number,
  to: Samples,
  toStep: number,
  shift: number,
  levels: Uint16Array,
): void {
  for (let i = 0, at = 0, max = levels.length - 1; i < to.length; i += toStep, at += fromStep) {
    to[i] = levels[((from[at] | (from[at + 1] << 8) | (from[at + 2] << 16)) >> shift) & max];
  }
}

export function wideTexelBytes({ samples, type }: WideTexels): number {
  return samples * (type === 'float' ? 4 : 2);
}

/** Two samples are red and green, so they give three channels with blue 0. */
export function unpackWide(bytes: Uint8Array, width: number, height: number, texels: WideTexels): Raster {
  const { samples, type } = texels;
  const raster = createRaster(width, height, samples === 2 ? 3 : samples, type.endsWith('norm16') ? 16 : 32);
  const { channels, data } = raster;
  const view = viewOf(bytes);
  const level = type === 'half' ? halfTable() : levelsOf(65535, 65535, type === 'snorm16');
  for (let to = 0, from = 0; to < data.length; to += channels) {
    for (let sample = 0; sample < samples; sample++, from++) {
      data[to + sample] = type === 'float' ? view.getFloat32(4 * from, true) : level[view.getUint16(2 * from, true)];
    }
  }
  return raster;
}

/** What each value of a field, 0 to `max`, becomes in 0 to `outMax`. Signed fields have -1 at 0 and 1 at `outMax`. */
function levelsOf(max: number, outMax: number, signed = false): Uint16Array {
  const one = max >> 1;
  return new Uint16Array(max + 1).map((_, stored) => {
    const share = signed ? (Math.max(stored > one ? stored - max - 1 : stored, -one) / one + 1) / 2 : stored / max;
    return Math.round(share * outMax);
  });
}

/** Looks indices up in a palette that is itself a raster, one texel for each entry. */
export function applyPalette(
  width: number,
  height: number,
  palette: Raster,
  indexAt: (x: number, y: number) => number,
): Raster {
  const { channels, data: entries } = palette;
  const raster = createRaster(width, height, channels, 8);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = indexAt(x, y) * channels;
      if (!(from >= 0 && from < entries.length)) throw new Error('a texel is outside the palette');
      for (let channel = 0; channel < channels; channel++) raster.data[to++] = entries[from + channel];
    }
  }
  return raster;
}

/** Writers that have no alpha to give often leave zeros in its place. */
export function isAlphaUnused({ channels, data }: Raster): boolean {
  for (let i = 3; channels === 4 && i < data.length; i += 4) if (data[i] !== 0) return false;
  return channels === 4;
}
