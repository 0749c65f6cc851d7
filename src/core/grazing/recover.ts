import type { Raster } from '../image/raster';
import { type Texels, toTexels } from '../material/texels';
import { heightFromNormals } from '../normals/integrate';
import type { Decoding } from '../normals/layouts';

export interface RecoveredRelief {
  heights: Raster;
  texels: Texels;
  /** In tile widths, for the normal map at a strength of 1. */
  depth: number;
}

/** Heights for a material that has only normals. A negative strength turns bumps into dents: say `isInverted`. */
export function recoverRelief(normals: Raster, decoding: Decoding, isInverted: boolean): RecoveredRelief {
  const { heights, depth } = heightFromNormals(normals, decoding);
  if (isInverted) heights.data = heights.data.map((height) => 1 - height);
  return { heights, depth, texels: toTexels(heights, 'heightMap') };
}
