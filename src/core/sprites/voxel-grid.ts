import { InputError } from '../errors';
import type { Vec3 } from './camera';

const MAX_VOXEL_CELLS = 2 ** 28;

/** Palette indices, 0 for empty, X fastest. An empty border one cell thick spares neighbour look-ups a range test. */
export interface VoxelGrid {
  /** The model-space corner of cell 0. */
  corner: Vec3;
  size: Vec3;
  cells: Uint8Array;
  /** sRGB, red in the low byte. */
  palette: Uint32Array;
  /** How far each voxel's brightness may stray from its palette colour, 0 to 1. */
  grain: number;
}

/** An empty grid for the whole cells from `min` up to, but not including, `max`. */
export function createVoxelGrid(source: string, min: Vec3, max: Vec3, palette: Uint32Array, grain = 0): VoxelGrid {
  const size = min.map((low, axis) => max[axis] - low + 2) as Vec3;
  const count = size[0] * size[1] * size[2];
  if (!(count <= MAX_VOXEL_CELLS)) {
    const spans = size.map((side) => side - 2).join(' × ');
    throw new InputError(`${source}: it spans ${spans} voxels; the limit is 268 million cells, about 640 a side.`);
  }
  return { corner: min.map((low) => low - 1) as Vec3, size, cells: new Uint8Array(count), palette, grain };
}

export function cellAt({ corner, size }: VoxelGrid, x: number, y: number, z: number): number {
  return x - corner[0] + size[0] * (y - corner[1] + size[1] * (z - corner[2]));
}
