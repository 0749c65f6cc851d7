import type { Vec3 } from './camera';

/** Model space to (column, row, nearness) in a `SampleGrid`: `origin + x·axes[0] + y·axes[1] + z·axes[2]`. */
export interface Projection {
  origin: Vec3;
  axes: [Vec3, Vec3, Vec3];
}

/** What is seen at each sample of a picture. A sample's centre is at (column + 0.5, row + 0.5). */
export interface SampleGrid {
  width: number;
  height: number;
  /** Larger is nearer. Minus infinity where nothing is drawn. */
  nearness: Float32Array;
  /** Absent when only the outline is wanted. */
  surface?: {
    /** Unlit sRGB, red in the low byte. */
    colour: Uint32Array;
    /** Unit vectors in model space. */
    normal: Float32Array;
  };
}

/** A model at one moment. It turns about the Z axis, and the ground is Z = 0. */
export interface Pose {
  draw(projection: Projection, grid: SampleGrid): void;
}

export interface Clip {
  name: string;
  frames: number;
}

/** The upright cylinder about the Z axis that holds every pose. */
export interface Reach {
  radius: number;
  bottom: number;
  top: number;
}

/** Anything the baker can draw. */
export interface SpriteModel {
  unit: 'voxel' | 'metre';
  clips: Clip[];
  reach: Reach;
  pose(clip: number, frame: number): Pose;
}

export const STILL_CLIP = 'idle';

export function packColour(red: number, green: number, blue: number): number {
  return red | (green << 8) | (blue << 16);
}
