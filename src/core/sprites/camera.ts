/**
 * Three spaces. Model: X right, Y away, Z up, with the front towards -Y, as in MagicaVoxel.
 * World: X right, Y along the ground towards the viewer, Z up, in sprite pixels.
 * Screen: X right, Y up, Z towards the camera; normals are stored in it.
 */
export type Vec3 = [number, number, number];

export const SIN_TILT = 0.5;
export const COS_TILT = Math.sqrt(3) / 2;
const FIRST_TURN_RAD = Math.PI / 4;

const SUN_LENGTH = Math.hypot(-0.55, 0.3, 0.78);
export const SUN_WORLD: Vec3 = [-0.55 / SUN_LENGTH, 0.3 / SUN_LENGTH, 0.78 / SUN_LENGTH];
export const SUN_SCREEN = worldToScreen(SUN_WORLD);
export const SUN_AMBIENT = 0.3;

export function worldToScreen([x, y, z]: Vec3): Vec3 {
  return [x, z * COS_TILT - y * SIN_TILT, y * COS_TILT + z * SIN_TILT];
}

/** Where a world point is drawn, in sprite pixels with Y down, as a `View` counts them. */
export function worldToPicture(x: number, y: number, z = 0): [number, number] {
  return [x, y * SIN_TILT - z * COS_TILT];
}

/** The point on the ground under a point of the picture. */
export function pictureToGround(x: number, y: number): [number, number] {
  return [x, y / SIN_TILT];
}

/** The model's three axes in the world. Direction 0 faces down and right; each next one turns anticlockwise. */
export function modelAxes(direction: number, directions: number): [Vec3, Vec3, Vec3] {
  const turn = FIRST_TURN_RAD + (2 * Math.PI * direction) / directions;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [
    [cos, -sin, 0],
    [-sin, -cos, 0],
    [0, 0, 1],
  ];
}

/** The baked direction in which a model's front is nearest to pointing along the world's (dx, dy). */
export function directionFacing(dx: number, dy: number, directions: number): number {
  const turns = (Math.atan2(dx, dy) - FIRST_TURN_RAD) / (2 * Math.PI);
  return (Math.round(turns * directions) + directions) % directions;
}
