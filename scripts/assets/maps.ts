import type { Raster } from '../../src/core/image/raster';
import { wrap } from './noise';
import type { MaterialRecipe } from './recipe';
import { saturate } from './shapes';

export interface Maps {
  colors: Raster<Float32Array>;
  /** From 0 to 1. */
  heights: Raster<Float32Array>;
  depth: number;
}

/** A rotated grid within a texel, which smooths the near-level edges of bricks and planks better than a square one. */
const SUBSAMPLES = [
  [0.375, 0.125],
  [0.875, 0.375],
  [0.625, 0.875],
  [0.125, 0.625],
];

/** How far the surroundings of a point rise above it, as the mean sine of the horizon's elevation. */
function occlusion(heights: Float32Array, size: number, x: number, y: number): number {
  const DIRECTIONS = 12;
  const REACHES = [0.003, 0.007, 0.014, 0.03];
  let sum = 0;
  for (let turn = 0; turn < DIRECTIONS; turn++) {
    const alongX = Math.cos((2 * Math.PI * turn) / DIRECTIONS) * size;
    const alongY = Math.sin((2 * Math.PI * turn) / DIRECTIONS) * size;
    let slope = 0;
    for (const reach of REACHES) {
      const there = wrap(y + Math.round(alongY * reach), size) * size + wrap(x + Math.round(alongX * reach), size);
      slope = Math.max(slope, (heights[there] - heights[y * size + x]) / reach);
    }
    sum += slope / Math.sqrt(1 + slope * slope);
  }
  return sum / DIRECTIONS;
}

export function paintMaps(recipe: MaterialRecipe): Maps {
  const size = recipe.sizePx;
  const heights = new Float32Array(size * size);
  const colors = new Float32Array(size * size * 3);
  for (let i = 0; i < heights.length; i++) {
    for (const [across, down] of SUBSAMPLES) {
      const { height, color } = recipe.texel(((i % size) + across) / size, (Math.floor(i / size) + down) / size);
      heights[i] += height / SUBSAMPLES.length;
      for (let c = 0; c < 3; c++) colors[3 * i + c] += saturate(color[c]) / SUBSAMPLES.length;
    }
  }
  for (let i = 0; i < heights.length; i++) {
    const open = 1 - recipe.cavity * occlusion(heights, size, i % size, Math.floor(i / size));
    for (let c = 0; c < 3; c++) colors[3 * i + c] *= open;
  }
  const low = heights.reduce((a, b) => Math.min(a, b));
  const range = heights.reduce((a, b) => Math.max(a, b)) - low;
  return {
    colors: { width: size, height: size, channels: 3, data: colors },
    heights: { width: size, height: size, channels: 1, data: heights.map((height) => (height - low) / range) },
    // To the step of the Depth slider. The normals are baked with the rounded figure, so they agree with it.
    depth: Number(range.toFixed(3)),
  };
}
