import type { Raster } from '../../src/core/image/raster';
import { degreesBetween } from './angles';

type Rgba = [number, number, number, number];
/** Takes a plain green-up texel, in 0..1, to a faulty one. */
export type Fault = (r: number, g: number, b: number, x: number, y: number) => Rgba;

const toSrgb = (v: number) => (v <= 0.0031308 ? 12.92 * v : 1.055 * v ** (1 / 2.4) - 0.055);
const fromSrgb = (v: number) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
const pack = (x: number, y: number, z: number): Rgba => [(x + 1) / 2, (y + 1) / 2, (z + 1) / 2, 1];

function onVector(change: (x: number, y: number, z: number) => Rgba): Fault {
  return (r, g, b) => {
    const [x, y, z] = [2 * r - 1, 2 * g - 1, 2 * b - 1];
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    return change(x / length, y / length, z / length);
  };
}

const [COS_15, SIN_15] = [Math.cos(Math.PI / 12), Math.sin(Math.PI / 12)];

/** Each fault, with the layout and the findings that it must give. */
export const FAULTS = {
  'green down': [(r, g, b) => [r, 1 - g, b, 1], 'rgb', ['green-down']],
  swapped: [(r, g, b) => [g, r, b, 1], 'rgb', ['xy-swapped']],
  'green down, then swapped': [(r, g, b) => [1 - g, r, b, 1], 'rgb', ['xy-swapped', 'green-down']],
  'pink DXT5nm': [(r, g) => [1, g, g, r], 'ag', ['packed-layout']],
  'green DXT5nm, green down': [(r, g) => [0, 1 - g, 0, r], 'ag', ['packed-layout', 'green-down']],
  'grey DXT5nm': [(r, g) => [g, g, g, r], 'ag', ['packed-layout']],
  RRRG: [(r, g) => [r, r, r, g], 'rrrg', ['packed-layout']],
  'RRRG, green down': [(r, g) => [r, r, r, 1 - g], 'rrrg', ['packed-layout', 'green-down']],
  BC5: [(r, g) => [r, g, 0, 1], 'rg', ['packed-layout']],
  sRGB: [(r, g, b) => [toSrgb(r), toSrgb(g), toSrgb(b), 1], 'rgb', ['srgb-curve']],
  'sRGB undone': [(r, g, b) => [fromSrgb(r), fromSrgb(g), fromSrgb(b), 1], 'rgb', ['srgb-curve']],
  'BC5, green down, sRGB': [
    (r, g) => [toSrgb(r), toSrgb(1 - g), 0, 1],
    'rg',
    ['packed-layout', 'srgb-curve', 'green-down'],
  ],
  'Z as 0..1': [onVector((x, y, z) => pack(x, y, 2 * z - 1)), 'rgb', ['z-range']],
  short: [onVector((x, y, z) => pack(0.7 * x, 0.7 * y, 0.7 * z)), 'rgb', ['length']],
  'tilted 15°': [onVector((x, y, z) => pack(COS_15 * x + SIN_15 * z, y, COS_15 * z - SIN_15 * x)), 'rgb', ['tilt']],
  'data in alpha': [(r, g, b, x, y) => [r, g, b, 0.5 + 0.3 * Math.sin(x / 9) * Math.cos(y / 7)], 'rgb', ['alpha-data']],
} satisfies Record<string, [Fault, string, string[]]>;

/** An 8-bit RGBA image from a function of the position. */
export function paint(width: number, height: number, texel: (x: number, y: number) => number[]): Raster<Uint8Array> {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const rgba = texel(x, y);
      for (let c = 0; c < 4; c++) data[to++] = (rgba[c] ?? 1) * 255;
    }
  }
  return { width, height, channels: 4, data: new Uint8Array(data.buffer) };
}

/** Applies a fault to an 8-bit map, or to a square from its middle. */
export function withFault({ width, height, channels, data }: Raster, fault: Fault, side = Infinity) {
  const [w, h] = [Math.min(width, side), Math.min(height, side)];
  return paint(w, h, (x, y) => {
    const at = ((y + ((height - h) >> 1)) * width + x + ((width - w) >> 1)) * channels;
    return fault(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, x, y);
  });
}

export const noFault: Fault = (r, g, b) => [r, g, b, 1];

/** The exact green-up normals of a surface whose height, in texels, is a function of the column and the row. */
export function normalsOf(width: number, height: number, heightAt: (x: number, y: number) => number) {
  return paint(width, height, (x, y) => {
    const [nx, ny] = [
      (heightAt(x - 0.05, y) - heightAt(x + 0.05, y)) * 10,
      (heightAt(x, y + 0.05) - heightAt(x, y - 0.05)) * 10,
    ];
    const length = Math.hypot(nx, ny, 1);
    return pack(nx / length, ny / length, 1 / length);
  });
}

/** The mean and the greatest angle between two plain RGB maps. */
export function mapAngles(a: Raster, b: Raster) {
  const vectorAt = ({ data, channels }: Raster, texel: number) =>
    [0, 1, 2].map((c) => (2 * data[texel * channels + c]) / (data instanceof Uint16Array ? 65535 : 255) - 1);
  let [sum, maxDeg] = [0, 0];
  for (let texel = 0; texel < a.width * a.height; texel++) {
    const angle = degreesBetween(vectorAt(a, texel), vectorAt(b, texel));
    sum += angle;
    maxDeg = Math.max(maxDeg, angle);
  }
  return { meanDeg: sum / (a.width * a.height), maxDeg };
}
