import type { Raster } from '../image/raster';
import { heightFromNormals } from '../normals/integrate';
import type { Decoding } from '../normals/layouts';
import { toHeightGrid } from './height-grid';

export interface RecoveredRelief {
  heights: Raster;
  /** In tile widths, for the normal map at a strength of 1. */
  depth: number;
}

/** Heights for a material that has only normals. A negative strength turns bumps into dents: say `isInverted`. */
export function recoverRelief(normals: Raster, decoding: Decoding, isInverted: boolean): RecoveredRelief {
  const { heights, depth } = heightFromNormals(normals, decoding);
  if (isInverted) heights.data = heights.data.map((height) => 1 - height);
  return { heights, depth };
}

/** Coarse, because a normal map often holds fine detail that its height map lacks. */
const MATCH_SIDE_PX = 128;
const MIN_CORRELATION = 0.5;

/** The depth at which a height map has the slopes of a normal map, by least squares. Nothing if they do not agree. */
export function matchDepth(heights: Raster, normals: Raster, decoding: Decoding): number | undefined {
  const recovered = heightFromNormals(normals, decoding);
  const width = Math.min(MATCH_SIDE_PX, heights.width, normals.width);
  const height = Math.min(MATCH_SIDE_PX, heights.height, normals.height);
  const [given, implied] = [heights, recovered.heights].map((image) => toHeightGrid(image, width, height).data);
  let [both, givenSquared, impliedSquared] = [0, 0, 0];
  for (let i = 0; i < given.length; i++) {
    for (const before of [i % width > 0 ? i - 1 : i, i >= width ? i - width : i]) {
      const [a, b] = [given[i] - given[before], implied[i] - implied[before]];
      both += a * b;
      givenSquared += a * a;
      impliedSquared += b * b;
    }
  }
  return both > MIN_CORRELATION * Math.sqrt(givenSquared * impliedSquared)
    ? (recovered.depth * both) / givenSquared
    : undefined;
}
