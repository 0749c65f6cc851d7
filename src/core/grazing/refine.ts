import { modulo } from '../normals/height-rows';
import type { HeightGrid } from './height-grid';

/** A side is straight if it bends this many times less than the crease that it meets. */
export const CREASE_RATIO = 8;

/**
 * The same bilinear surface with `factor` times the texels each way, except that two straight sides run on to meet.
 * A crest that falls between texel centres would otherwise be cut off, and towards the horizon little else is seen.
 */
export function refineHeights(grid: HeightGrid, factor: number): HeightGrid {
  return factor === 1 ? grid : refineRowsIntoColumns(refineRowsIntoColumns(grid, factor), factor);
}

/** The result is transposed, so a second pass refines the other axis and turns it back. */
function refineRowsIntoColumns({ width, height, data }: HeightGrid, factor: number): HeightGrid {
  const fine = new Float32Array(data.length * factor);
  for (let x = 0; x < width; x++) {
    const [left2, left, right, right2, right3] = [-2, -1, 1, 2, 3].map((k) => modulo(x + k, width));
    for (let y = 0, row = 0; y < height; y++, row += width) {
      const here = data[row + x];
      const next = data[row + right];
      const before = here - data[row + left];
      const after = data[row + right2] - next;
      const bendBefore = Math.abs(before - (data[row + left] - data[row + left2]));
      const bendAfter = Math.abs(data[row + right3] - data[row + right2] - after);
      const meetAt = (next - here - after) / (before - after);
      const isCrease =
        meetAt > 0 && meetAt < 1 && CREASE_RATIO * Math.max(bendBefore, bendAfter) < Math.abs(after - before);
      for (let part = 0; part < factor; part++) {
        const across = part / factor;
        const slope = isCrease ? before : next - here;
        fine[(x * factor + part) * height + y] =
          isCrease && across > meetAt ? next - after * (1 - across) : here + slope * across;
      }
    }
  }
  return { width: height, height: width * factor, channels: 1, data: fine };
}
