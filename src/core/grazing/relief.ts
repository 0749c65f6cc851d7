import type { Raster } from '../image/raster';
import { type Texels, toTexels } from '../material/texels';
import { modulo } from '../normals/height-rows';
import { type HeightGrid, toHeightGrid } from './height-grid';
import { CREASE_RATIO, refineHeights } from './refine';

/** Larger height maps are averaged down to this many texels, which bounds the measurement's time and memory. */
const MAX_TEXELS = 2048 * 2048;
/** Smaller ones are refined towards this side, by a whole factor. */
const FINE_SIDE_PX = 1024;
const MAX_REFINEMENT = 8;

/** A height map made ready for measuring. The techniques and the truth share its normals, so only the technique errs. */
export interface PreparedRelief {
  heights: HeightGrid;
  /** How many of its texels, each way, stand for one of the image's. */
  refinement: number;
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

export function prepareRelief(image: Raster, depth: number, maxSidePx: number, azimuthDeg = 0): PreparedRelief {
  const shrink = Math.min(1, Math.sqrt(MAX_TEXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.min(maxSidePx, Math.ceil(side * shrink)));
  const room = Math.floor(Math.min(FINE_SIDE_PX, maxSidePx) / Math.max(width, height));
  const refinement = Math.max(1, Math.min(MAX_REFINEMENT, room));
  const heights = refineHeights(toHeightGrid(image, width, height), refinement);
  const depthTexels: PreparedRelief['depthTexels'] = [
    depth * heights.width,
    (depth * image.width * heights.height) / image.height,
  ];
  let [lowest, highest] = [Infinity, -Infinity];
  for (let i = 0; i < heights.data.length; i++) {
    lowest = Math.min(lowest, heights.data[i]);
    highest = Math.max(highest, heights.data[i]);
  }
  const normals = normalsOf(heights, depthTexels, refinement, azimuthDeg);
  const rounding = 1.01 / (image.data instanceof Uint8Array ? 255 : 65535);
  return {
    heights,
    refinement,
    lowest,
    highest,
    rounding,
    depthTexels,
    normals,
    texels: toTexels(heights, 'heightMap'),
  };
}

function normalsOf(
  { width, height, data }: HeightGrid,
  [depthX, depthY]: PreparedRelief['depthTexels'],
  refinement: number,
  azimuthDeg: number,
): Float32Array {
  const normals = new Float32Array(2 * width * height);
  // One of the image's texels towards the viewer, along each axis.
  const azimuthRad = (azimuthDeg * Math.PI) / 180;
  const stepX = Math.cos(azimuthRad) < 0 ? -refinement : refinement;
  const stepY = Math.sin(azimuthRad) < 0 ? refinement : -refinement;
  const [far2, far, near, near2] = [-2, -1, 1, 2].map((k) =>
    Int32Array.from({ length: width }, (_, x) => modulo(x + k * stepX, width)),
  );
  for (let y = 0; y < height; y++) {
    const [back2, back, row, front, front2] = [-2, -1, 0, 1, 2].map((k) => modulo(y + k * stepY, height) * width);
    for (let x = 0; x < width; x++) {
      const here = data[row + x];
      const alongX = slopeAt(
        data[row + far2[x]],
        data[row + far[x]],
        here,
        data[row + near[x]],
        data[row + near2[x]],
        refinement,
      );
      const alongY = slopeAt(data[back2 + x], data[back + x], here, data[front + x], data[front2 + x], refinement);
      const nx = (-depthX * alongX) / stepX;
      const ny = (depthY * alongY) / stepY;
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
 * A texel that the crease runs through takes the side of `h4`, which is the viewer's, as that is the side seen.
 */
function slopeAt(h0: number, h1: number, h2: number, h3: number, h4: number, refinement: number): number {
  const before = h2 - h1;
  const after = h3 - h2;
  const bend = Math.abs(after - before);
  const bendBefore = Math.abs(before - (h1 - h0));
  const bendAfter = Math.abs(h4 - h3 - after);
  // Past a cliff, unlike a crease, the slope goes back to what it was.
  const isCrease = CREASE_RATIO * Math.min(bendBefore, bendAfter) < bend && bend < 1.5 * Math.abs(h4 - h3 - (h1 - h0));
  if (!isCrease) return (before + after) / 2;
  if (bendAfter <= bendBefore) return after;
  const texelsToCrease = (refinement * bendAfter) / (bend + bendAfter);
  return texelsToCrease < 0.45 ? h4 - h3 : before;
}
