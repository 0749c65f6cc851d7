import { planFft } from './fft';
import type { Tiling } from './tiling';

/**
 * Solves -∇²h = f in place, for the five-point Laplacian and up to a constant. An axis wraps or has no flow across its ends.
 * An FFT of each row leaves one tridiagonal system per column, so no pass has to stride down the image.
 */
export function solvePoisson(plane: Float32Array, width: number, wraps: Tiling): void {
  const rows = Array.from({ length: plane.length / width }, (_, y) => plane.subarray(y * width, (y + 1) * width));
  const transform = planRowTransform(width, wraps.x);
  transform(rows, 'forward');
  const constant = solveConstantColumn(rows, wraps.y);
  solveColumns(rows, wraps);
  rows.forEach((row, y) => {
    row[0] = constant[y];
  });
  transform(rows, 'back');
}

/**
 * Takes rows to the basis in which the second difference is diagonal: Hartley's for rows that wrap, cosines otherwise.
 * The cosine transform is Hartley's between a shuffle and a reflection (after Makhoul), and each undoes itself.
 */
function planRowTransform(width: number, wraps: boolean): (rows: Float32Array[], way: 'forward' | 'back') => void {
  const fft = planFft(width);
  const [re, im] = [new Float64Array(width), new Float64Array(width)];
  const inOrder = Int32Array.from({ length: width }, (_, x) => x);
  const shuffled = wraps ? inOrder : inOrder.map((x) => (x % 2 === 0 ? x / 2 : width - (x + 1) / 2));
  const angles = Float64Array.from({ length: width / 2 + 1 }, (_, k) => Math.PI / 4 + (Math.PI * k) / (2 * width));
  const [cos, sin] = [angles.map(Math.cos), angles.map(Math.sin)];

  function reflect(values: Float64Array): void {
    for (let k = 1; 2 * k < width; k++) {
      const low = values[k];
      values[k] = cos[k] * low + sin[k] * values[width - k];
      values[width - k] = sin[k] * low - cos[k] * values[width - k];
    }
  }

  /** Two real rows ride in one complex transform. */
  function hartley(): void {
    fft(re, im);
    for (let k = 1, mirror = width - 1; k < mirror; k++, mirror--) {
      const [evenRe, oddRe] = [(re[k] + re[mirror]) / 2, (re[k] - re[mirror]) / 2];
      const [evenIm, oddIm] = [(im[k] + im[mirror]) / 2, (im[k] - im[mirror]) / 2];
      re[k] = evenRe - oddIm;
      re[mirror] = evenRe + oddIm;
      im[k] = evenIm + oddRe;
      im[mirror] = evenIm - oddRe;
    }
  }

  return (rows, way) => {
    const [inAt, outAt, scale] = way === 'forward' ? [shuffled, inOrder, 1] : [inOrder, shuffled, 1 / width];
    for (let y = 0; y < rows.length; y += 2) {
      const [first, second] = [rows[y], rows[y + 1] ?? new Float32Array(width)];
      for (let x = 0; x < width; x++) {
        re[inAt[x]] = first[x];
        im[inAt[x]] = second[x];
      }
      if (!wraps && way === 'back') [re, im].forEach(reflect);
      hartley();
      if (!wraps && way === 'forward') [re, im].forEach(reflect);
      for (let x = 0; x < width; x++) {
        first[x] = re[outAt[x]] * scale;
        second[x] = im[outAt[x]] * scale;
      }
    }
  };
}

/** Frequency zero has no decay to lean on. There the equation is summed twice. */
function solveConstantColumn(rows: Float32Array[], wraps: boolean): Float64Array {
  let slope = 0;
  const slopes = Float64Array.from(rows, (row) => (slope -= row[0]));
  const drift = wraps ? slopes.reduce((sum, value) => sum + value) / rows.length : 0;
  let height = 0;
  return slopes.map((_, y) => (y === 0 ? 0 : (height += slopes[y - 1] - drift)));
}

/**
 * Each column obeys (r + 1/r) h[y] - h[y - 1] - h[y + 1] = f[y], which is a decay by r downwards and then one upwards.
 * Each sweep starts from what the endless continuation of the column would have brought in.
 */
function solveColumns(rows: Float32Array[], wraps: Tiling): void {
  const width = rows[0].length;
  const decay = Float64Array.from({ length: width }, (_, k) => {
    const half = 2 - Math.cos(((wraps.x ? 2 : 1) * Math.PI * k) / width);
    return k === 0 ? 0 : half - Math.sqrt(half * half - 1);
  });
  const overHeight = decay.map((r) => r ** rows.length);
  const upwards = rows.toReversed();
  const arriving = (order: Float32Array[]): Float64Array => sweep(order, decay, new Float64Array(width));
  const wrapped = (order: Float32Array[]): Float64Array => arriving(order).map((sum, k) => sum / (1 - overHeight[k]));
  const mirrored = (): Float64Array => {
    const below = arriving(rows);
    return arriving(upwards).map((sum, k) => (sum + overHeight[k] * below[k]) / (1 - overHeight[k] ** 2));
  };
  const atBottom = sweep(rows, decay, wraps.y ? wrapped(rows) : mirrored(), new Float64Array(width).fill(1));
  sweep(upwards, decay, wraps.y ? wrapped(upwards) : atBottom.map((sum, k) => sum / (1 - decay[k])), decay);
}

/** Carries `sums` through the rows. With `gain`, it leaves each row's sums times that in the row. */
function sweep(rows: Float32Array[], decay: Float64Array, sums: Float64Array, gain?: Float64Array): Float64Array {
  for (const row of rows) {
    for (let k = 0; k < sums.length; k++) sums[k] = row[k] + decay[k] * sums[k];
    if (gain) for (let k = 0; k < sums.length; k++) row[k] = sums[k] * gain[k];
  }
  return sums;
}
