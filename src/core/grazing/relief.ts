import type { Raster } from '../image/raster';
import { type Texels, toTexels } from '../material/texels';
import { type HeightGrid, toHeightGrid } from './height-grid';

/** Larger height maps are averaged down to this many texels, which bounds the measurement's time and memory. */
const MAX_TEXELS = 2048 * 2048;

/** A height map made ready for measuring. The techniques and the truth share its normals, so only the technique errs. */
export interface PreparedRelief {
  heights: HeightGrid;
  lowest: number;
  highest: number;
  /** Just over the smallest difference in height that the image can hold. */
  rounding: number;
  /** The whole depth, in texels along x and along y. They differ only where a map was averaged down. */
  depthTexels: [number, number];
  /** The normal's X and Y at each texel, packed into 0..1 with green up. */
  normals: Float32Array;
  /** The heights as the material would hold them. */
  texels: Texels;
}

export function prepareRelief(image: Raster, depth: number, maxSidePx: number): PreparedRelief {
  const shrink = Math.min(1, Math.sqrt(MAX_TEXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.min(maxSidePx, Math.ceil(side * shrink)));
  const heights = toHeightGrid(image, width, height);
  const depthTexels: PreparedRelief['depthTexels'] = [depth * width, (depth * image.width * height) / image.height];
  let [lowest, highest] = [Infinity, -Infinity];
  for (let i = 0; i < heights.data.length; i++) {
    lowest = Math.min(lowest, heights.data[i]);
    highest = Math.max(highest, heights.data[i]);
  }
  const normals = normalsOf(heights, depthTexels);
  const rounding = 1.01 / (image.data instanceof Uint8Array ? 255 : 65535);
  return { heights, lowest, highest, rounding, depthTexels, normals, texels: toTexels(heights, 'heightMap') };
}

function normalsOf({ width, height, data }: HeightGrid, [depthX, depthY]: PreparedRelief['depthTexels']): Float32Array {
  const normals = new Float32Array(2 * width * height);
  const column = Int32Array.from({ length: width + 4 }, (_, x) => (x + 2 * width - 2) % width);
  for (let y = 0; y < height; y++) {
    const [up2, up, row, down, down2] = [-2, -1, 0, 1, 2].map((k) => ((y + k + 2 * height) % height) * width);
    for (let x = 0; x < width; x++) {
      const here = data[row + x];
      const rightwards = slopeAt(
        data[row + column[x]],
        data[row + column[x + 1]],
        here,
        data[row + column[x + 3]],
        data[row + column[x + 4]],
      );
      const nx = -depthX * rightwards;
      const ny = depthY * slopeAt(data[up2 + x], data[up + x], here, data[down + x], data[down2 + x]);
      const scale = 0.5 / Math.sqrt(nx * nx + ny * ny + 1);
      normals[2 * (row + x)] = 0.5 + nx * scale;
      normals[2 * (row + x) + 1] = 0.5 + ny * scale;
    }
  }
  return normals;
}

/**
 * The baker's central difference at the middle of five heights, except beside a crease, where it is the slope of the
 * straight side. Towards the horizon little but the crests is seen, and rounding them off would flatter every technique.
 */
function slopeAt(h0: number, h1: number, h2: number, h3: number, h4: number): number {
  const before = h2 - h1;
  const after = h3 - h2;
  const bend = Math.abs(after - before);
  const bendBefore = Math.abs(before - (h1 - h0));
  const bendAfter = Math.abs(h4 - h3 - after);
  // Past a cliff, unlike a crease, the slope goes back to what it was.
  const isCrease = 8 * Math.min(bendBefore, bendAfter) < bend && bend < 1.5 * Math.abs(h4 - h3 - (h1 - h0));
  if (!isCrease) return (before + after) / 2;
  return bendBefore < bendAfter ? before : after;
}
