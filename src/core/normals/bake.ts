import { InputError } from '../errors';
import { checkRaster } from '../image/check-raster';
import { createRaster, type Raster, sampleMax } from '../image/raster';
import { parseParams } from '../params';
import { bakePacked, type Gains, MIDDLE_BIAS, packNormal } from './bake-bytes';
import { type BakeOptions, type BakeSettings, bakeSchema } from './bake-schema';
import { type HeightField, heightField, heightWindow, packedTexels, risePerUnit } from './height-rows';

/** The weight of each of the two neighbouring lines. With the middle one they sum to 1, so all filters agree on a ramp. */
const SIDE_WEIGHTS = { central: 0, sobel: 1 / 4, scharr: 3 / 16 };

/** Heights to tangent-space normals, as RGBA. Alpha is opaque unless `keepAlpha` is set. */
export function bakeNormalMap(heights: Raster, options: BakeOptions = {}): Raster {
  checkRaster(heights, 'bakeNormalMap');
  const settings = parseParams(bakeSchema, options, 'bakeNormalMap options');
  const { strength, depth, filter } = settings;
  if (depth !== undefined && strength !== undefined) throw new InputError('Give either depth or strength, not both.');
  const field = heightField(heights, settings);
  // A difference between neighbours spans two texels.
  const gain = strength === undefined ? risePerUnit(field, depth) / 2 : strength * field.scale;
  const gains = { x: gain, y: settings.green === 'up' ? gain : -gain };
  const map = createRaster(heights.width, heights.height, 4, settings.bits);
  const firstUndone = filter === 'central' ? bakePacked(field, gains, map) : 1;
  bakeRows(field, gains, filter, map, 0, 1);
  bakeRows(field, gains, filter, map, firstUndone, map.height);
  if (settings.keepAlpha && heights.channels % 2 === 0) copyAlpha(heights, map);
  return map;
}

function bakeRows(
  field: HeightField,
  gains: Gains,
  filter: BakeSettings['filter'],
  map: Raster,
  firstY: number,
  endY: number,
): void {
  const { width } = map;
  const texels = packedTexels(map);
  const nextRows = heightWindow(field, firstY, 1);
  const smoothed = [0, 1, 2].map(() => new Float32Array(width + 2));
  for (let y = firstY; y < endY; y++) {
    const rows = filter === 'central' ? nextRows() : smoothAcross(nextRows(), SIDE_WEIGHTS[filter], smoothed);
    if (texels) writeBytes(rows, gains, texels.subarray(y * width, (y + 1) * width));
    else writeShorts(rows, gains, map.data.subarray(y * width * 4, (y + 1) * width * 4));
  }
}

/** Three rows whose central differences are the filter's: each is smoothed at right angles to the difference taken of it. */
function smoothAcross([up, row, down]: Float32Array[], side: number, out: Float32Array[]): Float32Array[] {
  const [, smoothRow, smoothGap] = out;
  const middle = 1 - 2 * side;
  for (let x = 0, left = 0, centre = 0; x < row.length; x++) {
    const right = down[x] - up[x];
    smoothRow[x] = middle * row[x] + side * (up[x] + down[x]);
    if (x > 0) smoothGap[x - 1] = middle * centre + side * (left + right);
    left = centre;
    centre = right;
  }
  return out;
}

function writeBytes([up, row, down]: Float32Array[], { x: gainX, y: gainY }: Gains, out: Int32Array): void {
  for (let x = 0; x < out.length; x++) {
    out[x] = packNormal((row[x] - row[(x + 2) | 0]) * gainX, (down[(x + 1) | 0] - up[(x + 1) | 0]) * gainY);
  }
}

function writeShorts([up, row, down]: Float32Array[], { x: gainX, y: gainY }: Gains, out: Raster['data']): void {
  const middle = 32768 + MIDDLE_BIAS;
  for (let x = 0, to = 0; to < out.length; x++, to += 4) {
    const nx = (row[x] - row[x + 2]) * gainX;
    const ny = (down[x + 1] - up[x + 1]) * gainY;
    const scale = 32767.5 / Math.sqrt(nx * nx + ny * ny + 1);
    out[to] = nx * scale + middle;
    out[to + 1] = ny * scale + middle;
    out[to + 2] = scale + middle;
    out[to + 3] = 65535;
  }
}

function copyAlpha({ channels, data }: Raster, map: Raster): void {
  const max = sampleMax(map.data);
  const scale = max / sampleMax(data);
  for (let from = channels - 1, to = 3; from < data.length; from += channels, to += 4) {
    map.data[to] = Math.min(max, Math.max(0, data[from] * scale)) + 0.5;
  }
}
