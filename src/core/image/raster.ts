export type Samples = Uint8Array | Uint16Array | Float32Array;

/**
 * Interleaved samples, row 0 on top, never premultiplied, with no colour conversion. Integers span their type's range.
 * One channel is grey, two are grey and alpha, three are RGB and four are RGBA.
 */
export interface Raster<Data extends Samples = Samples> {
  width: number;
  height: number;
  channels: 1 | 2 | 3 | 4;
  data: Data;
}

/** The stored value that stands for 1. */
export function sampleMax(data: Samples): number {
  if (data instanceof Float32Array) return 1;
  return data instanceof Uint16Array ? 65535 : 255;
}

export function createRaster(width: number, height: number, channels: Raster['channels'], bits: 8 | 16 | 32): Raster {
  const Type = { 8: Uint8Array, 16: Uint16Array, 32: Float32Array }[bits];
  return { width, height, channels, data: new Type(width * height * channels) };
}

/** One row as RGBA in 0..1, into `out` (4 × width). Converting by the row keeps a large image out of floats. */
export function readRgbaRow({ width, channels, data }: Raster, y: number, out: Float32Array): void {
  const scale = 1 / sampleMax(data);
  const colourStep = channels < 3 ? 0 : 1;
  const hasAlpha = channels % 2 === 0;
  for (let to = 0, from = y * width * channels; to < width * 4; to += 4, from += channels) {
    out[to] = data[from] * scale;
    out[to + 1] = data[from + colourStep] * scale;
    out[to + 2] = data[from + 2 * colourStep] * scale;
    out[to + 3] = hasAlpha ? data[from + channels - 1] * scale : 1;
  }
}

/** The same picture as 8-bit RGBA. A raster that is so already is returned itself. */
export function toRgba8(raster: Raster): Raster<Uint8Array> {
  const { width, height, channels, data } = raster;
  if (channels === 4 && data instanceof Uint8Array) return { width, height, channels, data };
  const out = new Uint8ClampedArray(width * height * 4);
  if (channels === 3 && data instanceof Uint8Array) {
    const texels = new Uint32Array(out.buffer);
    for (let i = 0, from = 0; i < texels.length; i++, from += 3) {
      texels[i] = data[from] | (data[from + 1] << 8) | (data[from + 2] << 16) | 0xff000000;
    }
  } else {
    const row = new Float32Array(width * 4);
    for (let y = 0; y < height; y++) {
      readRgbaRow(raster, y, row);
      for (let i = 0, to = y * row.length; i < row.length; i++) out[to + i] = row[i] * 255;
    }
  }
  return { width, height, channels: 4, data: new Uint8Array(out.buffer) };
}
