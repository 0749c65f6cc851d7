import { directionFacing, type Vec3 } from '../../../core/sprites/camera';
import { hash, mix, smoothStep } from '../../../core/sprites/noise';
import type { Sprite, SpriteLight } from '../../../core/sprites/scene';
import { DEFAULT_PIXELS_PER_VOXEL as VOXEL_PX } from '../../../core/sprites/schema';
import { frameIndex, type SpriteSheet } from '../../../core/sprites/sheet';
import {
  CRATERS,
  GROUND_PX,
  offRoad,
  ROAD_HALF_WIDTH,
  SQUARE_RADIUS,
  type VillageSheetName,
  type VillageSheets,
} from '../../../core/sprites/village/plan';
import { DECK_HEIGHT, MUZZLE } from '../../../core/sprites/village/tanks';
import { type Effects, explosion, fire, lamp, muzzleFlash, tracer } from './effects';

export interface Shell {
  x: number;
  y: number;
  landsAtS: number;
}

export interface Moment {
  timeS: number;
  /** With a `lampAround` point there is no battle, only one lamp that circles it. */
  lampAround?: [number, number];
  shells: Shell[];
  guests: SpriteSheet[];
  windowGlow: number;
}

export const HERO: [number, number] = [0, 0];
export const BEHIND_THE_INN: [number, number] = [332, -200];
export const CAMP: [number, number] = [20, 440];
/** Beside and behind the campfire, so that it lights the side that shows. */
const GUEST_PLACES: [number, number][] = [
  [125, 385],
  [-85, 385],
  [20, 290],
  [-175, 470],
];
const MAX_GUEST_PX = 150;
export const TURRET_Z = DECK_HEIGHT * VOXEL_PX;
const PATROL_RADIUS = 158;
const FLIGHT_S = 0.35;
const BARRAGE_EVERY_S = 22;

/** Sheet, X, Y and direction. */
const FIXTURES: [VillageSheetName, number, number, number][] = [
  ['chapel', 30, -345, 0],
  ['inn', 365, -85, 6],
  ['cottage', -375, -30, 0],
  ['cottage', -170, -520, 6],
  ['cottage', 590, 230, 6],
  ['inn', -620, 250, 0],
  ['wreck', -235, -235, 2],
  ['campfire', ...CAMP, 0],
  ['campfire', 246, -140, 0],
  ['supplies', 285, 75, 1],
  ['supplies', -265, 110, 3],
  ['supplies', 130, 575, 5],
  ['sandbags', 250, 400, 0],
  ['sandbags', -365, 235, 6],
  ['sandbags', -120, -290, 4],
];
const WINDOWS = { cottage: 'cottageWindows', inn: 'innWindows', chapel: 'chapelWindows' } as const;
const FIRES: [Vec3, number][] = [
  [[...CAMP, 2], 11],
  [[246, -140, 2], 11],
  [[-235, -232, 24], 25],
  [[-350, 5, 66], 28],
];

const TREES = Array.from({ length: 420 }, (_, i) => ({
  x: (hash(i, 1) - 0.5) * GROUND_PX.width,
  y: (hash(i, 2) - 0.5) * 2 * GROUND_PX.height,
  id: i,
})).filter(({ x, y, id }, _, all) => {
  const clearOf = (otherX: number, otherY: number, room: number): boolean =>
    Math.hypot(x - otherX, y - otherY - room / 2) > room;
  return (
    offRoad(x, y) > ROAD_HALF_WIDTH + 30 &&
    clearOf(0, -40, SQUARE_RADIUS + 110) &&
    FIXTURES.every(([, otherX, otherY]) => clearOf(otherX, otherY - 30, 125)) &&
    [...GUEST_PLACES, ...CRATERS, BEHIND_THE_INN].every(([otherX, otherY]) => clearOf(otherX, otherY, 110)) &&
    all.slice(0, id).every((other) => Math.hypot(x - other.x, y - other.y) > 58)
  );
});

interface Tank {
  paint: 'olive' | 'sand';
  /** X, Y, and the hull's compass angle: 0 towards the viewer, and a quarter turn to the right. */
  at: (timeS: number) => Vec3;
  /** Seconds between shots. */
  reloadS: number;
  /** The compass angle about which it aims. */
  frontRad: number;
}

const TANKS: Tank[] = [
  { paint: 'olive', at: () => [...HERO, Math.PI / 4], reloadS: 4.2, frontRad: 1.2 },
  {
    paint: 'olive',
    at: (timeS) => {
      const turn = 3.6 + 0.17 * timeS;
      return [PATROL_RADIUS * Math.sin(turn), PATROL_RADIUS * Math.cos(turn), turn + Math.PI / 2];
    },
    reloadS: 5.9,
    frontRad: -1.4,
  },
  { paint: 'sand', at: () => [-300, 300, 0.75 * Math.PI], reloadS: 5.3, frontRad: 2.1 },
  { paint: 'sand', at: () => [345, 345, 1.25 * Math.PI], reloadS: 6.7, frontRad: -1.9 },
  { paint: 'sand', at: () => [...BEHIND_THE_INN, 1.75 * Math.PI], reloadS: 13, frontRad: 2.3 },
];

const facing = ({ directions }: SpriteSheet, angle: number): number =>
  directionFacing(Math.sin(angle), Math.cos(angle), directions);

/** Each round, a tank fires, waits, and turns to its next aim. */
function addTank(effects: Effects, sheets: VillageSheets, id: number, timeS: number, isFiring: boolean): void {
  const { paint, at, reloadS, frontRad } = TANKS[id];
  const [hull, turret] = paint === 'olive' ? [sheets.hull, sheets.turret] : [sheets.sandHull, sheets.sandTurret];
  const rounds = timeS / reloadS + 0.37 * id + 0.8;
  const [round, ageS] = [Math.floor(rounds), (rounds % 1) * reloadS];
  const aimOf = (shot: number): number => frontRad + 2 * (hash(shot, id) - 0.5);
  const aim = mix(aimOf(round), aimOf(round + 1), smoothStep(0.3, 0.9, rounds % 1));
  const [x, y, heading] = at(timeS);
  const kick = isFiring ? 5 * Math.exp(-7 * ageS) : 0;
  effects.sprites.push(
    { sheet: hull, frame: facing(hull, heading), x, y },
    // Recoil moves it across the picture only, since a change of Y could sort it behind its hull.
    { sheet: turret, frame: facing(turret, aim), x: x - kick * Math.sin(aim), y, z: TURRET_Z },
  );
  for (const shot of isFiring ? [round - 2, round - 1, round] : []) {
    const sinceS = ageS + (round - shot) * reloadS;
    const [fromX, fromY] = at(timeS - sinceS);
    const way: [number, number] = [Math.sin(aimOf(shot)), Math.cos(aimOf(shot))];
    const along = (reach: number, z: number): Vec3 => [fromX + way[0] * reach, fromY + way[1] * reach, z];
    const muzzle = along(MUZZLE.reach * VOXEL_PX, TURRET_Z + MUZZLE.height * VOXEL_PX);
    const target = along(420 + 300 * hash(id, shot), 0);
    muzzleFlash(effects, muzzle, way, sinceS);
    if (sinceS < FLIGHT_S) tracer(effects, muzzle, target, sinceS / FLIGHT_S);
    explosion(effects, target[0], target[1], sinceS - FLIGHT_S);
  }
}

/** A dozen shells that walk across the village from left to right. */
export function barrage(startS: number): Shell[] {
  const seed = Math.round(startS * 10);
  return Array.from({ length: 12 }, (_, i) => ({
    x: -400 + 70 * i + 60 * hash(seed, i),
    y: (i % 2 ? 1 : -1) * (70 + 230 * hash(i, seed)),
    landsAtS: startS + 0.24 * i + 0.15 * hash(seed + 1, i),
  }));
}

function addScenery({ sprites }: Effects, sheets: VillageSheets, { timeS, guests, windowGlow }: Moment): void {
  sprites.push({ sheet: sheets.ground, x: 0, y: 0, role: 'ground' });
  for (const [name, x, y, frame] of FIXTURES) {
    sprites.push({ sheet: sheets[name], frame, x, y, castsShadow: name !== 'campfire' });
    if (!(name in WINDOWS) || windowGlow === 0) continue;
    const sheet = sheets[WINDOWS[name as keyof typeof WINDOWS]];
    sprites.push({ sheet, frame: frame / 2, x, y, role: 'glow', opacity: windowGlow });
  }
  for (const { x, y, id } of TREES) {
    const sheet = id % 3 ? sheets.pine : sheets.oak;
    sprites.push({ sheet, frame: id % sheet.directions, x, y, scale: 0.8 + 0.3 * hash(id, 3) });
  }
  for (const [index, sheet] of guests.entries()) {
    const [x, y] = GUEST_PLACES[index];
    const side = sheet.frames.reduce((most, { width, height }) => Math.max(most, width, height), 0);
    const scale = side > MAX_GUEST_PX ? MAX_GUEST_PX / side : Math.max(1, Math.floor(MAX_GUEST_PX / 1.8 / side));
    const clip = sheet.clips[Math.floor(timeS / 6) % sheet.clips.length].name;
    sprites.push({
      sheet,
      frame: frameIndex(sheet, (timeS / 12) * sheet.directions, timeS * sheet.fps, clip),
      x,
      y,
      scale,
    });
  }
}

export function villageAt(sheets: VillageSheets, moment: Moment): { sprites: Sprite[]; lights: SpriteLight[] } {
  const { timeS, lampAround, shells } = moment;
  const effects: Effects = { puffs: sheets.puffs, sprites: [], lights: [] };
  addScenery(effects, sheets, moment);
  for (const id of TANKS.keys()) addTank(effects, sheets, id, timeS, !lampAround);
  const automatic = lampAround ? [] : barrage((Math.floor(timeS / BARRAGE_EVERY_S) + 0.4) * BARRAGE_EVERY_S);
  for (const { x, y, landsAtS } of [...shells, ...automatic]) explosion(effects, x, y, timeS - landsAtS);
  if (lampAround) {
    const turn = 0.7 * timeS + 0.5;
    lamp(
      effects,
      [lampAround[0] + 125 * Math.sin(turn), lampAround[1] + 125 * Math.cos(turn), 48],
      380,
      [1, 0.8, 0.55],
    );
  } else {
    for (const [at, size] of FIRES) fire(effects, at, size, timeS);
    if (moment.guests.length > 0)
      lamp(effects, [CAMP[0] + 210 * Math.sin(0.8 * timeS), 520, 60], 330, [0.7, 0.62, 0.5]);
    // A flare on its parachute: the one cold light among the fires.
    lamp(effects, [120 + 110 * Math.sin(0.21 * timeS), 150 + 60 * Math.cos(0.13 * timeS), 135], 400, [0.3, 0.42, 0.55]);
  }
  return effects;
}
