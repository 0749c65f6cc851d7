import type { Vec3 } from './camera';
import type { SpriteSheet } from './sheet';

/** Positions are in the world: X right, Y along the ground towards the viewer, Z up, in sprite pixels. */
export interface Sprite {
  sheet: SpriteSheet;
  /** An index or a name; the first by default. */
  frame?: number | string;
  x: number;
  y: number;
  z?: number;
  scale?: number;
  /** Anticlockwise on the screen, about the pivot. */
  rotationRad?: number;
  flipX?: boolean;
  flipY?: boolean;
  tint?: Vec3;
  opacity?: number;
  /**
   * A `body` stands upright. `ground` lies flat under all bodies, and does not count towards the quality's sprites.
   * A `glow` is added to the picture, untouched by grade and lights.
   */
  role?: 'body' | 'ground' | 'glow';
  /** With false it takes no light, but still hides the light on what is behind it. */
  lit?: boolean;
  /** True by default for a body. */
  castsShadow?: boolean;
}

export interface SpriteLight {
  x: number;
  y: number;
  z: number;
  /** Where it fades to nothing. */
  radius: number;
  color: Vec3;
}

/** The part of the picture that fills the viewport, in sprite pixels with Y down. */
export interface View {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface SpriteScene {
  sprites: Sprite[];
  lights: SpriteLight[];
  view: View;
}

export const QUALITIES = {
  off: { sprites: 0, lights: 0 },
  medium: { sprites: 50, lights: 3 },
  high: { sprites: 150, lights: 8 },
};
export type Quality = keyof typeof QUALITIES;

/** `k` scales added light, and `grade` multiplies the scene under it. */
export interface Ambience {
  k: number;
  grade: Vec3;
}

export const TIMES_OF_DAY = {
  day: { k: 0.35, grade: [1, 1, 1] },
  dawn: { k: 1.2, grade: [0.76, 0.64, 0.68] },
  night: { k: 2.2, grade: [1 / 3, 0.4, 0.62] },
} satisfies Record<string, Ambience>;
export type TimeOfDay = keyof typeof TIMES_OF_DAY;

const FLASH_REACH = 6;

/** The light of a flash whose visible ball has this radius. */
export function flashLight(x: number, y: number, z: number, visibleRadius: number, color: Vec3): SpriteLight {
  return { x, y, z, radius: FLASH_REACH * visibleRadius, color };
}
