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
  /** Set on float normals stored as -1..1. Everything that reads rows or converts maps their colour to 0..1. */
  signed?: boolean;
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

/** Of the same type. Not `data.slice()`, which for a caller's Node Buffer shares its memory. */
export function copySamples({ data }: Raster, length = data.length): Samples {
  const copy = createRaster(length, 1, 1, (data.BYTES_PER_ELEMENT * 8) as 8 | 16 | 32).data;
  copy.set(data.subarray(0, length));
  return copy;
}

/** One row as RGBA in 0..1, into `out` (4 × width). Converting by the row keeps a large image out of floats. */
export function readRgbaRow({ width, channels, data, signed }: Raster, y: number, out: Float32Array): void {
  const scale = 1 / sampleMax(data);
  const colourScale = signed ? 0.5 : scale;
  const bias = signed ? 0.5 : 0;
  const colourStep = channels < 3 ? 0 : 1;
  const hasAlpha = channels % 2 === 0;
  for (let to = 0, from = y * width * channels; to < width * 4; to += 4, from += channels) {
    out[to] = data[from] * colourScale + bias;
    out[to + 1] = data[from + colourStep] * colourScale + bias;
    out[to + 2] = data[from + 2 * colourStep] * colourScale + bias;
    out[to + 3] = hasAlpha ? data[from + channels - 1] * scale : 1;
  }
}

/** The same channels as integers. A raster that has those bits already is returned itself. */
export function toBits(raster: Raster, bits: 8): Raster<Uint8Array>;
export function toBits(raster: Raster, bits: 16): Raster<Uint16Array>;
export function toBits(raster: Raster, bits: 8 | 16): Raster {
  const { width, height, channels, data } = raster;
  if (data.BYTES_PER_ELEMENT * 8 === bits) return raster;
  const out = createRaster(width, height, channels, bits);
  const max = sampleMax(out.data);
  const colourRange = data instanceof Float32Array ? floatRange({ ...raster, data }) : [0, sampleMax(data)];
  for (let channel = 0; channel < channels; channel++) {
    const isAlpha = channels % 2 === 0 && channel === channels - 1;
    const [low, high] = isAlpha ? [0, sampleMax(data)] : colourRange;
    const scale = max / (high - low);
    for (let i = channel, to = out.data; i < data.length; i += channels) {
      const value = (data[i] - low) * scale + 0.5;
      to[i] = value > max ? max : value > 0 ? value : 0;
    }
  }
  return out;
}

/** The same picture as 8-bit RGBA. A raster that is so already is returned itself. */
export function toRgba8(raster: Raster): Raster<Uint8Array> {
  const { width, height, channels, data } = toBits(raster, 8);
  if (channels === 4) return { width, height, channels, data };
  const texels = new Int32Array(width * height);
  const colourStep = channels < 3 ? 0 : 1;
  for (let i = 0, from = 0; i < texels.length; i++, from += channels) {
    const alpha = channels === 2 ? data[from + 1] : 255;
    texels[i] = data[from] | (data[from + colourStep] << 8) | (data[from + 2 * colourStep] << 16) | (alpha << 24);
  }
  return { width, height, channels: 4, data: new Uint8Array(texels.buffer) };
}

export function isOpaque({ channels, data }: Raster): boolean {
  if (channels % 2 === 1) return true;
  const max = sampleMax(data);
  for (let i = channels - 1; i < data.length; i += channels) if (data[i] < max) return false;
  return true;
}

/** Cuts what a codec gives as RGBA down to the channels that the file has. Two are red and alpha. */
export function keepChannels(rgba: Raster, channels: Raster['channels']): Raster {
  if (channels === 4) return rgba;
  const { width, height, data: from } = rgba;
  const out = createRaster(width, height, channels, (from.BYTES_PER_ELEMENT * 8) as 8 | 16 | 32);
  for (let i = 0, at = 0, to = out.data; i < to.length; i += channels, at += 4) {
    to[i] = from[at];
    if (channels === 2) to[i + 1] = from[at + 3];
    if (channels === 3) {
      to[i + 1] = from[at + 1];
      to[i + 2] = from[at + 2];
    }
  }
  return out;
}

/** Mirrors a raster in place, for a file whose first texel is not the top left. */
export function flipInPlace({ width, height, channels, data }: Raster, flip: { x?: boolean; y?: boolean }): void {
  const length = width * channels;
  const row = (y: number): Samples => data.subarray(y * length, (y + 1) * length);
  for (let y = 0; flip.y && y < height >> 1; y++) {
    const top = row(y).slice();
    row(y).set(row(height - 1 - y));
    row(height - 1 - y).set(top);
  }
  for (let y = 0; flip.x && y < height; y++) {
    const to = row(y);
    const from = to.slice();
    for (let i = 0; i < length; i++) to[i] = from[length - channels - i + 2 * (i % channels)];
  }
}

/** The floats that stand for black and white. Heights in scene units are stretched, since clamping would flatten them. */
export function floatRange({ channels, data, signed }: Raster<Float32Array>): [number, number] {
  if (signed) return [-1, 1];
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < data.length; i += channels) {
    const value = data[i];
    if (!Number.isFinite(value)) continue;
    if (channels > 2 && (value !== data[i + 1] || value !== data[i + 2])) return [0, 1];
    if (value < low) low = value;
    if (value > high) high = value;
  }
  // Lossy compression and resampling overshoot a little.
  const slack = (high - low) * 0.05;
  return high > low && (low < -slack || high > 1 + slack) ? [low, high] : [0, 1];
}
