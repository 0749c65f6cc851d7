import * as z from 'zod';
import { checkRaster } from '../image/check-raster';
import { createRaster, isOpaque, type Raster, readRgbaRow, sampleMax } from '../image/raster';
import { packingSchema } from '../normals/checked';
import type { Green, Layout } from '../normals/conventions';
import { heightField, heightRows } from '../normals/height-rows';
import { writeNormalRow } from '../normals/layouts';
import { parseParams } from '../params';
import { decodeRow } from './decode';
import { chooseFixes, type Encoding, FIXES, type Fix, type ImageDiagnosis, type NormalMapDiagnosis } from './findings';
import { slopeChannels } from './image';
import type { Vector } from './lean';
import { blendSeams } from './seams';

export interface RepairOptions {
  /** By default, those of the findings that the diagnosis is sure of. */
  fixes?: Fix[];
  /** Of the result: `rgb` unless given. */
  layout?: Layout;
  /** `down` flips green after the fixes. */
  green?: Green;
  /** By default 8 for an 8-bit map, and 16 for any other. */
  bits?: 8 | 16;
}

const optionsSchema = packingSchema.partial().extend({ fixes: z.array(z.enum(FIXES)).optional() });

/** A diagnosed normal map or height map with fixes applied. The image itself is left as it is. */
export function repairImage(image: Raster, diagnosis: ImageDiagnosis, options: RepairOptions = {}): Raster {
  checkRaster(image, 'repairImage');
  parseParams(optionsSchema, options, 'repairImage options');
  const fixes = new Set(options.fixes ?? chooseFixes(diagnosis.findings, [], true));
  const isNormal = diagnosis.kind === 'normal';
  let map = image;
  if (fixes.has('smooth')) map = smoothTerraces(map, diagnosis.terracePx ?? 2, !isNormal);
  if (fixes.has('blend-seams')) map = blendSeams(map, isNormal ? slopeChannels(map, diagnosis.layout) : [0]);
  if (!isNormal) return map;
  return rewriteNormals(map, diagnosis, fixes, {
    ...options,
    bits: options.bits ?? (image.data.BYTES_PER_ELEMENT === 1 ? 8 : 16),
  });
}

/** Blurs over about one terrace. Heights become 16-bit grey and move by half a level at most, so real edges stay. */
function smoothTerraces(image: Raster, terracePx: number, isHeight: boolean): Raster {
  const { width, height, data } = image;
  const out = createRaster(width, height, isHeight ? 1 : image.channels, isHeight ? 16 : 32);
  const field = heightField(image, { channel: 'red', invert: false, blur: terracePx * 0.6, edge: 'auto' });
  const row = new Float32Array(width);
  const scale = 1 / sampleMax(data);
  for (let channel = 0; channel < out.channels; channel++) {
    const nextRow = heightRows({ ...field, channels: [channel] }, 0, 0);
    for (let y = 0, texel = 0; y < height; y++) {
      nextRow(row);
      for (let x = 0; x < width; x++, texel++) {
        const stored = data[texel * image.channels + channel] * scale;
        const near = Math.max(0, stored - 0.5 / 255, Math.min(row[x] * scale, stored + 0.5 / 255, 1));
        out.data[texel * out.channels + channel] = isHeight ? Math.min(near, 1) * 65535 + 0.5 : row[x] * scale;
      }
    }
  }
  return isHeight ? out : { ...image, data: out.data };
}

function rewriteNormals(
  map: Raster,
  diagnosis: NormalMapDiagnosis,
  fixes: Set<Fix>,
  { layout = 'rgb', green, bits = 8 }: RepairOptions,
): Raster {
  const encoding: Encoding = {
    layout: diagnosis.layout,
    curve: fixes.has('remove-curve') ? (diagnosis.encoding.curve ?? 'encoded') : undefined,
    unsignedZ: fixes.has('remap-z') && diagnosis.layout === 'rgb',
  };
  const hasSpareAlpha = map.channels === 4 && (encoding.layout === 'rgb' || encoding.layout === 'rg');
  const keepsAlpha = hasSpareAlpha && !fixes.has('drop-alpha') && !isOpaque(map);
  const out = createRaster(map.width, map.height, layout === 'ag' || layout === 'rrrg' || keepsAlpha ? 4 : 3, bits);
  // A flip or a swap alone changes nothing else, not even a length: it can be undone exactly.
  const keepsLengths = layout === 'rgb' && encoding.layout === 'rgb' && !CHANGE_LENGTHS.some((fix) => fixes.has(fix));
  const matrix = matrixOf(fixes, diagnosis.meanNormal);
  const isPlain = !encoding.curve && !encoding.unsignedZ && !fixes.has('swap-xy') && map.channels >= 3;
  if (keepsLengths && isPlain && map.data.BYTES_PER_ELEMENT * 8 === bits) {
    flipSamples(map, out, matrix[0] < 0, matrix[4] < 0 !== (green === 'down'));
    return out;
  }
  const row = new Float32Array(map.width * 4);
  for (let y = 0; y < map.height; y++) {
    readRgbaRow(map, y, row);
    decodeRow(row, encoding);
    transformRow(row, matrix, keepsLengths);
    writeNormalRow(out, y, row, layout, green);
  }
  return out;
}

/** The commonest repair needs no decoding. Black or white between islands is no normal, and stays as it is. */
function flipSamples({ channels, data }: Raster, out: Raster, flipsRed: boolean, flipsGreen: boolean): void {
  const max = sampleMax(data);
  const [redMask, greenMask] = [flipsRed ? max : 0, flipsGreen ? max : 0];
  const { channels: stride, data: samples } = out;
  for (let from = 0, to = 0; to < samples.length; from += channels, to += stride) {
    const red = data[from];
    const green = data[from + 1];
    const blue = data[from + 2];
    const isBlank = red === blue && green === blue && (blue === 0 || blue === max);
    samples[to] = isBlank ? red : red ^ redMask;
    samples[to + 1] = isBlank ? green : green ^ greenMask;
    samples[to + 2] = blue;
    if (stride === 4) samples[to + 3] = data[from + 3];
  }
}

const CHANGE_LENGTHS: Fix[] = ['renormalise', 'level', 'smooth', 'blend-seams'];

/** Row by row: level, then swap, then flip. */
function matrixOf(fixes: Set<Fix>, meanNormal: Vector): number[] {
  // The shortest turn that takes (x, y, z) to +Z.
  const [x, y, z] = fixes.has('level') ? meanNormal : [0, 0, 1];
  const k = 1 / (1 + z);
  const rows = [
    [1 - k * x * x, -k * x * y, -x],
    [-k * x * y, 1 - k * y * y, -y],
  ];
  if (fixes.has('swap-xy')) rows.reverse();
  const signOf = (flip: Fix): number => (fixes.has(flip) !== fixes.has('invert') ? -1 : 1);
  return [
    ...rows[0].map((value) => value * signOf('flip-red')),
    ...rows[1].map((value) => value * signOf('flip-green')),
    x,
    y,
    z,
  ];
}

/** Texels that hold no normal become flat, which is also what filtering should blend an island's edge with. */
function transformRow(row: Float32Array, matrix: number[], keepsLengths: boolean): void {
  const [xx, xy, xz, yx, yy, yz, zx, zy, zz] = matrix;
  for (let i = 0; i < row.length; i += 4) {
    const x = row[i];
    const y = row[i + 1];
    const z = row[i + 2];
    const squared = x * x + y * y + z * z;
    if (squared > 0) {
      const fits = keepsLengths && Math.abs(x) <= 1 && Math.abs(y) <= 1 && Math.abs(z) <= 1;
      const scale = fits ? 1 : 1 / Math.sqrt(squared);
      row[i] = (xx * x + xy * y + xz * z) * scale;
      row[i + 1] = (yx * x + yy * y + yz * z) * scale;
      row[i + 2] = (zx * x + zy * y + zz * z) * scale;
    } else {
      row[i] = row[i + 1] = 0;
      row[i + 2] = 1;
    }
  }
}
