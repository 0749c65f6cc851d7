import { floatRange, type Raster } from '../image/raster';
import { heightField, heightRows, modulo } from '../normals/height-rows';

/** One float a texel, black 0 and white 1. Between texel centres the relief is bilinear, and it repeats for ever. */
export type HeightGrid = Raster<Float32Array>;

/**
 * An image's luminance, averaged down to `width` × `height` where it is larger. Floats in other units, such as metres,
 * are fitted from black to white, as they are in a material.
 */
export function toHeightGrid(image: Raster, width = image.width, height = image.height): HeightGrid {
  const field = heightField(image, { channel: 'luminance', invert: false, blur: 0, edge: 'wrap' });
  const next = heightRows(field, 0, 0);
  const columns = footprints(image.width, Math.min(width, image.width));
  const rows = footprints(image.height, Math.min(height, image.height));
  const data = new Float32Array(columns.count * rows.count);
  const row = new Float32Array(image.width);
  const narrow = new Float32Array(columns.count + 1);
  for (let y = 0; y < image.height; y++) {
    next(row);
    narrow.fill(0);
    for (let x = 0; x < image.width; x++) {
      narrow[columns.first[x]] += row[x] * columns.weight[x];
      narrow[columns.first[x] + 1] += row[x] * (columns.total - columns.weight[x]);
    }
    [rows.weight[y], rows.total - rows.weight[y]].forEach((weight, below) => {
      if (weight <= 0) return;
      const start = (rows.first[y] + below) * columns.count;
      for (let x = 0; x < columns.count; x++) data[start + x] += narrow[x] * weight * field.scale;
    });
  }
  const [black, white] = image.data instanceof Float32Array ? floatRange({ ...image, data: image.data }) : [0, 1];
  if (black !== 0 || white !== 1) for (let i = 0; i < data.length; i++) data[i] = (data[i] - black) / (white - black);
  return { width: columns.count, height: rows.count, channels: 1, data };
}

/** Each source texel covers `total` of a target texel: `weight` of the one at `first`, and the rest of the next. */
function footprints(
  from: number,
  count: number,
): { count: number; total: number; first: Int32Array; weight: Float64Array } {
  const first = Int32Array.from({ length: from }, (_, i) => (i * count) / from);
  const weight = Float64Array.from(first, (target, i) => Math.min(count, (target + 1) * from - i * count) / from);
  return { count, total: count / from, first, weight };
}

/** At a point in texels, where texel centres are whole numbers. */
export function heightAt({ width, height, data }: HeightGrid, x: number, y: number): number {
  const wrappedX = x >= 0 && x < width ? x : modulo(x, width);
  const wrappedY = y >= 0 && y < height ? y : modulo(y, height);
  const left = wrappedX | 0;
  const top = wrappedY | 0;
  const right = left + 1 < width ? left + 1 : 0;
  const upperRow = top * width;
  const lowerRow = top + 1 < height ? upperRow + width : 0;
  const across = wrappedX - left;
  const upper = data[upperRow + left] + (data[upperRow + right] - data[upperRow + left]) * across;
  const lower = data[lowerRow + left] + (data[lowerRow + right] - data[lowerRow + left]) * across;
  return upper + (lower - upper) * (wrappedY - top);
}
