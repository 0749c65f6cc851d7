import type { BakedSheet } from '../pages';

/** Each sheet with its title, the slowest to make first. */
export const VILLAGE_SHEETS = {
  ground: 'Ground',
  hull: 'Tank hull',
  turret: 'Tank turret',
  sandTurret: 'Sand turret',
  sandHull: 'Sand hull',
  wreck: 'Wreck',
  chapel: 'Chapel',
  cottage: 'Cottage',
  inn: 'Inn',
  chapelWindows: 'Chapel windows',
  cottageWindows: 'Cottage windows',
  innWindows: 'Inn windows',
  oak: 'Oak',
  pine: 'Pine',
  supplies: 'Supplies',
  sandbags: 'Sandbags',
  campfire: 'Campfire',
  puffs: 'Smoke and flame',
};
export type VillageSheetName = keyof typeof VILLAGE_SHEETS;
export type VillageSheets = Record<VillageSheetName, BakedSheet>;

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
