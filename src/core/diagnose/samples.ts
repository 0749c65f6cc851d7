import { type Raster, readRgbaRow, sampleMax } from '../image/raster';

// Diagnosis reads a bounded sample, so that its time does not grow with the image.

/** Enough to place a median to a fraction of an 8-bit level, and to hit detail that covers 0.1% of an atlas. */
const POINT_COUNT = 16384;
export const PATCH_SIDE_PX = 32;
const PATCH_COUNT = 256;
const MOST_PROBED_TILES = 8192;
/** A tile whose values span this much has relief, and not only rounding or JPEG noise. */
const BUSY_SPAN = 8 / 255;

/** A rectangle of an image as RGBA in 0..1. */
export interface Patch {
  left: number;
  top: number;
  width: number;
  height: number;
  rgba: Float32Array;
}

/** Copies `count` texels from (x, y) rightwards into `out`, as RGBA in 0..1. */
export function readRun(
  { width, channels, data, signed }: Raster,
  x: number,
  y: number,
  count: number,
  out: Float32Array,
): void {
  const start = (y * width + x) * channels;
  readRgbaRow(
    { width: count, height: 1, channels, data: data.subarray(start, start + count * channels), signed },
    0,
    out,
  );
}

/**
 * Texels spread evenly over the image, as RGBA in 0..1 and in no pattern that a weave could match.
 * A small image gives all of its texels. Those that hold NaN or infinity are left out.
 */
export function samplePoints(image: Raster): Float32Array {
  const { width, height, channels, data } = image;
  const count = Math.min(POINT_COUNT, width * height);
  const picked = new Float32Array(count * channels);
  const max = sampleMax(data);
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const from = (count < POINT_COUNT ? i : scatter(i, width, height)) * channels;
    let sum = 0;
    for (let c = 0; c < channels; c++) sum += picked[kept * channels + c] = data[from + c] / max;
    if (Number.isFinite(sum)) kept++;
  }
  const rgba = new Float32Array(kept * 4);
  readRgbaRow({ ...image, width: kept, height: 1, data: picked }, 0, rgba);
  return rgba;
}

/** The i-th cell of a grid in the order of the R2 sequence, whose every prefix covers the grid evenly. */
export function scatter(i: number, columns: number, rows: number): number {
  return (
    Math.floor(((0.5 + i * 0.569840291) % 1) * rows) * columns + Math.floor(((0.5 + i * 0.754877666) % 1) * columns)
  );
}

/** Patches at full resolution, from where the image has detail. Each shares its last row and column with the next. */
export function samplePatches(image: Raster): Patch[] {
  const columns = Math.ceil((image.width - 1) / PATCH_SIDE_PX);
  const rows = Math.ceil((image.height - 1) / PATCH_SIDE_PX);
  const seen = new Set<number>();
  const tiles: { area: Omit<Patch, 'rgba'>; span: number }[] = [];
  let busy = 0;
  // The sequence may repeat a cell, and four rounds reach them all.
  for (let i = 0; i < 4 * columns * rows && seen.size < MOST_PROBED_TILES && busy < PATCH_COUNT; i++) {
    const cell = scatter(i, columns, rows);
    if (seen.has(cell)) continue;
    seen.add(cell);
    const [left, top] = [(cell % columns) * PATCH_SIDE_PX, Math.floor(cell / columns) * PATCH_SIDE_PX];
    const width = Math.min(PATCH_SIDE_PX + 1, image.width - left);
    const area = { left, top, width, height: Math.min(PATCH_SIDE_PX + 1, image.height - top) };
    const span = Math.min(spanOf(image, area), BUSY_SPAN);
    if (span === BUSY_SPAN) busy++;
    tiles.push({ area, span });
  }
  return tiles
    .sort((a, b) => b.span - a.span)
    .slice(0, PATCH_COUNT)
    .map(({ area }) => readPatch(image, area));
}

/** How far some texels of a tile stray from its first. They lie on three rows, since each row is a cache miss. */
function spanOf({ width, channels, data }: Raster, area: Omit<Patch, 'rgba'>): number {
  const first = (area.top * width + area.left) * channels;
  let span = 0;
  for (let row = 0; row < 3; row++) {
    const start = first + Math.floor((row * area.height) / 3) * width * channels;
    for (let x = 2 * row; x < area.width; x += 5) {
      for (let c = 0; c < channels; c++)
        span = Math.max(span, Math.abs(data[start + x * channels + c] - data[first + c]) || 0);
    }
  }
  return span / sampleMax(data);
}

function readPatch(image: Raster, area: Omit<Patch, 'rgba'>): Patch {
  const rgba = new Float32Array(area.width * area.height * 4);
  for (let y = 0; y < area.height; y++) {
    readRun(image, area.left, area.top + y, area.width, rgba.subarray(y * area.width * 4));
  }
  return { ...area, rgba };
}

/** One channel of RGBA samples. */
export function channelOf(rgba: Float32Array, channel: number): Float32Array {
  const values = new Float32Array(rgba.length / 4);
  for (let i = 0; i < values.length; i++) values[i] = rgba[i * 4 + channel];
  return values;
}
