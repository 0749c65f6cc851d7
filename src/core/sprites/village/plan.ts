/** The village's ground, in the world. Two roads cross at the origin, along the diagonals. */
export const GROUND_PX = { width: 1500, height: 1000 };
export const SQUARE_RADIUS = 215;
export const ROAD_HALF_WIDTH = 48;

/** X, Y and radius. */
export const CRATERS = [
  [-175, 385, 30],
  [215, -330, 26],
  [395, 150, 34],
  [-470, 120, 24],
  [250, 560, 28],
];

/** From the middle of the nearer road. */
export function offRoad(x: number, y: number): number {
  return Math.min(Math.abs(x - y), Math.abs(x + y)) * Math.SQRT1_2;
}
