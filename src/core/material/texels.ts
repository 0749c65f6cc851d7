import { toHalf } from '../image/half-floats';
import { type Raster, readRgbaRow, toRgba8 } from '../image/raster';
import type { TextureSlot } from './defaults';

/** An image as the GPU takes it, row 0 on top. A Uint16Array holds half floats, which every WebGL2 can filter. */
export interface Texels {
  width: number;
  height: number;
  /** Heights take one channel, and all else RGBA. */
  channels: 1 | 4;
  data: Uint8Array | Uint16Array;
}

export function toTexels(raster: Raster, slot: TextureSlot): Texels {
  const { width, height, data } = raster;
  if (slot === 'heightMap') return heightTexels(raster);
  // The GPU decodes sRGB only from bytes. Float colour is linear already.
  const fitsBytes = data instanceof Uint8Array || (slot === 'map' && data instanceof Uint16Array);
  if (fitsBytes) return { width, height, channels: 4, data: toRgba8(raster).data };
  const halves = new Uint16Array(width * height * 4);
  forEachRow(raster, (row, y) => {
    for (let i = 0; i < row.length; i++) halves[y * row.length + i] = toFiniteHalf(row[i]);
  });
  return { width, height, channels: 4, data: halves };
}

/** Luminance, as the baker reads it by default. */
function heightTexels(raster: Raster): Texels {
  const { width, height, channels, data } = raster;
  if (channels === 1 && data instanceof Uint8Array) return { width, height, channels, data };
  const isBytes = data instanceof Uint8Array;
  const heights = new (isBytes ? Uint8Array : Uint16Array)(width * height);
  forEachRow(raster, (row, y) => {
    for (let i = 0, to = y * width; i < row.length; i += 4) {
      const luminance = (row[i] + row[i + 1] + row[i + 2]) / 3;
      heights[to++] = isBytes ? luminance * 255 + 0.5 : toFiniteHalf(luminance);
    }
  });
  return { width, height, channels: 1, data: heights };
}

function forEachRow(raster: Raster, visit: (rgba: Float32Array, y: number) => void): void {
  const row = new Float32Array(raster.width * 4);
  for (let y = 0; y < raster.height; y++) {
    readRgbaRow(raster, y, row);
    visit(row, y);
  }
}

/** One NaN or infinity would spread through every mip above it. */
function toFiniteHalf(value: number): number {
  return toHalf(Math.max(-65000, Math.min(65000, value || 0)));
}
