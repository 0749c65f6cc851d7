import { checkRaster } from '../image/check-raster';
import { type Raster, sampleMax } from '../image/raster';
import { checkDecoding } from './checked';
import { type Decoding, MIN_NORMAL_Z, readNormalRow } from './layouts';
import { solvePoisson } from './poisson';
import { detectTiling, type Tiling } from './tiling';

export interface Relief {
  /** One channel, spanning 0..1. All white for a flat map. */
  heights: Raster<Float32Array>;
  /** From black to white, in tile widths. */
  depth: number;
  /** The axes along which the heights were made to tile. */
  tiling: Tiling;
}

/** The surface whose slopes are closest to the map's, by least squares. Unless told, it tiles where the map does. */
export function heightFromNormals(normals: Raster, from: Partial<Decoding> = {}, tiles?: boolean): Relief {
  checkRaster(normals, 'heightFromNormals');
  const decoding = checkDecoding(from);
  const { width, height } = normals;
  const tiling = tiles === undefined ? reliefTiling(normals, decoding) : { x: tiles, y: tiles };
  const data = new Float32Array(width * height);
  const rows = Array.from({ length: height }, (_, y) => data.subarray(y * width, (y + 1) * width));
  addInflow(rows, slopeReader(normals, decoding), tiling);
  solvePoisson(data, width, tiling);
  const range = stretch(data);
  return { heights: { width, height, channels: 1, data }, depth: range / width, tiling };
}

/** Rises in texels per texel: `x` to the right, `y` down the image. */
interface Slopes {
  x: Float32Array;
  y: Float32Array;
}

function slopeReader(normals: Raster, decoding: Decoding): (y: number) => Slopes {
  const { width, data } = normals;
  const row = new Float32Array(width * 4);
  const slopes = { x: new Float32Array(width), y: new Float32Array(width) };
  // Integers cannot hold zero: flat is half a step off, and over a wide flat area that would add up to a tilt.
  const flat = data instanceof Float32Array ? 0 : 1.5 / sampleMax(data);
  return (y) => {
    readNormalRow(normals, y, decoding, row);
    for (let x = 0, i = 0; x < width; x++, i += 4) {
      const isFlat = Math.abs(row[i]) < flat && Math.abs(row[i + 1]) < flat;
      const scale = 1 / Math.max(row[i + 2], MIN_NORMAL_Z);
      const counts = !isFlat && row[i + 2] > -MIN_NORMAL_Z && Number.isFinite(row[i] + row[i + 1] + scale);
      slopes.x[x] = counts ? -row[i] * scale : 0;
      slopes.y[x] = counts ? row[i + 1] * scale : 0;
    }
    return slopes;
  };
}

/** A ramp's normals tile, being all alike, but its heights do not. So an axis must also not be mostly tilt. */
function reliefTiling(normals: Raster, decoding: Decoding): Tiling {
  const { format } = decoding;
  const holdingXy = { rgb: [0, 1], rg: [0, 1], ag: [1, 3], rrrg: [0, 3], rgOrAg: [0, 1, 3] }[format];
  const channels = holdingXy.filter((channel) => channel < normals.channels);
  const seamless = detectTiling(normals, channels);
  const read = slopeReader(normals, decoding);
  const sums = { x: 0, y: 0 };
  const squares = { x: 0, y: 0 };
  let count = 0;
  for (let y = 0; y < normals.height; y += 1 + 2 * (normals.height >> 8), count += normals.width) {
    const slopes = read(y);
    for (const axis of ['x', 'y'] as const) {
      sums[axis] += slopes[axis].reduce((sum, slope) => sum + slope, 0);
      squares[axis] += slopes[axis].reduce((sum, slope) => sum + slope * slope, 0);
    }
  }
  const isTilt = (axis: 'x' | 'y'): boolean => sums[axis] ** 2 > 0.9 * count * squares[axis];
  return { x: seamless.x && !isTilt('x'), y: seamless.y && !isTilt('y') };
}

/**
 * The rise from one texel to the next is this mix of the four slopes around it. The plain mean of the middle two would
 * blur the result by a further [1 2 1]; this mix undoes central differences up to the fourth order.
 */
const NEAR = 5 / 8;
const FAR = -1 / 8;

/** The right side of the normal equations: at each texel, the rises that arrive less those that leave. */
function addInflow(rows: Float32Array[], read: (y: number) => Slopes, tiling: Tiling): void {
  const [width, height] = [rows[0].length, rows.length];
  const place = (i: number, count: number, wraps: boolean): number =>
    wraps ? (i + 2 * count) % count : Math.min(count - 1, Math.max(0, i));
  const across = new Float32Array(width + 3);
  const down = Array.from({ length: 4 }, () => new Float32Array(width));
  const lastGapY = tiling.y ? height - 1 : height - 2;
  for (let y = -1; y <= height + 1; y++) {
    const slopes = read(place(y, height, tiling.y));
    if (y >= 0 && y < height) {
      across.set(slopes.x, 1);
      for (const x of [-1, width, width + 1]) across[x + 1] = slopes.x[place(x, width, tiling.x)];
      addAcross(rows[y], across, tiling.x ? width : width - 1);
    }
    down.push(...down.splice(0, 1));
    down[3].set(slopes.y);
    if (y >= 2 && y - 2 <= lastGapY) addDown(rows[y - 2], rows[(y - 1) % height], down);
  }
}

function addAcross(row: Float32Array, slopes: Float32Array, gaps: number): void {
  for (let x = 0; x < gaps; x++) {
    const rise = NEAR * (slopes[x + 1] + slopes[x + 2]) + FAR * (slopes[x] + slopes[x + 3]);
    row[x] -= rise;
    row[x + 1 < row.length ? x + 1 : 0] += rise;
  }
}

function addDown(upper: Float32Array, lower: Float32Array, [a, b, c, d]: Float32Array[]): void {
  for (let x = 0; x < upper.length; x++) {
    const rise = NEAR * (b[x] + c[x]) + FAR * (a[x] + d[x]);
    upper[x] -= rise;
    lower[x] += rise;
  }
}

/** Spreads the values over 0..1, and returns the range they had. */
function stretch(values: Float32Array): number {
  let [low, high] = [values[0], values[0]];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  const range = high - low;
  // Less than this, in texels, is rounding.
  if (range < 1e-4) {
    values.fill(1);
    return 0;
  }
  for (let i = 0; i < values.length; i++) values[i] = (values[i] - low) / range;
  return range;
}
