import { blurReach, blurRows } from '../normals/blur';

/** Blurs a one-channel picture in place, with nothing outside it. */
export function blurPlane(values: Float32Array, width: number, sigma: number): void {
  const height = values.length / width;
  const reach = blurReach(sigma);
  const rowAt = (y: number): Float32Array => values.subarray(y * width, (y + 1) * width);
  let row = -reach;
  const source = (out: Float32Array): void => {
    out.fill(0);
    if (row >= 0 && row < height) out.set(rowAt(row), reach);
    row++;
  };
  // Rows are read ahead of those written.
  const next = blurRows(source, width, sigma);
  for (let y = 0; y < height; y++) next(rowAt(y));
}
