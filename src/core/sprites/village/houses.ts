import type { Vec3 } from '../camera';
import { box, cylinder, type Shape } from '../shapes';

const GLASS = '#3d4c66';
const WOOD = '#8a6444';
const STONE = '#a8a49c';

interface Walls {
  halfWidth: number;
  halfDepth: number;
  height: number;
  /** Along X. */
  centre?: number;
}

type OnWall = (along: number, out: number, z: number) => Vec3;

/** The four walls, each as a function from a place on it to the model, with half its length. */
function wallsOf({ halfWidth, halfDepth, centre = 0 }: Walls): [OnWall, number][] {
  return [-1, 1].flatMap((side): [OnWall, number][] => [
    [(along, out, z) => [centre + along, side * (halfDepth + out), z], halfWidth],
    [(along, out, z) => [centre + side * (halfWidth + out), along, z], halfDepth],
  ]);
}

function windowOn(at: OnWall, along: number, sill: number, height: number, shutters?: string): Shape[] {
  const slab = (
    left: number,
    right: number,
    from: number,
    to: number,
    low: number,
    high: number,
    color: string | null,
  ): Shape => box(at(along + left, from, sill + low), at(along + right, to, sill + high), color);
  return [
    slab(-3, 4, -1, 0, 0, height, null),
    slab(-3, 4, -2, -1, 0, height, GLASS),
    slab(0, 1, -2, -1, 0, height, WOOD),
    slab(-3, 4, -2, -1, height - 4, height - 3, WOOD),
    slab(-4, 5, 0, 2, -1, 0, STONE),
    ...(shutters ? [slab(-6, -3, 0, 1, 0, height, shutters), slab(4, 7, 0, 1, 0, height, shutters)] : []),
  ];
}

/** A ridge along X, one layer at a time, in courses of two shades. */
function gabledRoof(
  { halfWidth, halfDepth, height, centre = 0 }: Walls,
  wall: string,
  tiles: [string, string],
): Shape[] {
  return Array.from({ length: halfDepth + 3 }, (_, layer) => {
    const [depth, z] = [halfDepth + 3 - layer, height - 2 + layer];
    const course = (half: number, reach: number, color: string | null): Shape =>
      box([centre - half, -reach, z], [centre + half, reach, z + 1], color);
    const gable = Math.max(0, depth - 3);
    return [
      course(halfWidth + 3, depth, tiles[Math.floor(layer / 3) % 2]),
      course(halfWidth + 3, gable, null),
      course(halfWidth, gable, wall),
    ];
  }).flat();
}

function shell(walls: Walls, color: string): Shape[] {
  const { halfWidth, halfDepth, height, centre = 0 } = walls;
  const block = (grown: number, top: number, paint: string): Shape =>
    box(
      [centre - halfWidth - grown, -halfDepth - grown, 0],
      [centre + halfWidth + grown, halfDepth + grown, top],
      paint,
    );
  const quoins = wallsOf(walls).flatMap(([at, half]) =>
    Array.from({ length: Math.floor(height / 6) }, (_, i) =>
      [-1, 1].map((end) => box(at(end * half, -1, 6 * i + 3), at(end * (half - 2 - 2 * (i % 2)), 0, 6 * i + 6), STONE)),
    ).flat(),
  );
  return [block(0, height, color), block(1, 4, STONE), ...quoins];
}

function door(at: OnWall, along: number): Shape[] {
  return [
    box(at(along - 6, 0, 0), at(along + 6, 1, 20), STONE),
    box(at(along - 4, -1, 2), at(along + 4, 1, 18), null),
    box(at(along - 4, -2, 2), at(along + 4, -1, 18), WOOD),
    box(at(along - 6, 0, 0), at(along + 6, 4, 2), STONE),
  ];
}

function house(walls: Walls, wall: string, tiles: [string, string], shutters: string): Shape[] {
  const sills = walls.height > 36 ? [9, 27] : [10];
  const openings = wallsOf(walls).flatMap(([at, half], index) =>
    (half > 24 ? [-18, 0, 18] : [0]).flatMap((along) =>
      sills.flatMap((sill) =>
        index === 0 && along === 0 && sill < 20 ? door(at, 0) : windowOn(at, along, sill, 9, shutters),
      ),
    ),
  );
  const ridge = walls.height + walls.halfDepth;
  return [
    ...shell(walls, wall),
    ...openings,
    ...gabledRoof(walls, wall, tiles),
    box([12, -3, ridge - 6], [19, 4, ridge + 8], '#b9826a'),
    box([11, -4, ridge + 6], [20, 5, ridge + 8], STONE),
    box([14, -1, ridge + 4], [17, 2, ridge + 8], null),
  ];
}

export const cottage = (): Shape[] =>
  house({ halfWidth: 30, halfDepth: 20, height: 27 }, '#f0e4cc', ['#c8684a', '#b2583e'], '#5b8a80');
export const inn = (): Shape[] =>
  house({ halfWidth: 30, halfDepth: 22, height: 43 }, '#ecd2a4', ['#8e97a6', '#7b8494'], '#a8553f');

export function chapel(): Shape[] {
  const wall = '#e2dccd';
  const nave = { halfWidth: 30, halfDepth: 17, height: 30, centre: 6 };
  const tower = { halfWidth: 11, halfDepth: 11, height: 62, centre: -28 };
  const [longWalls, towerWalls] = [wallsOf(nave).filter(([, half]) => half > 24), wallsOf(tower)];
  const spire = Array.from({ length: 26 }, (_, layer) => {
    const half = 13 - (layer >> 1);
    return box([-28 - half, -half, 62 + layer], [-28 + half, half, 63 + layer], layer % 6 < 3 ? '#74a896' : '#669a88');
  });
  return [
    ...shell(nave, wall),
    ...longWalls.flatMap(([at]) => [-14, 0, 14].flatMap((along) => windowOn(at, along, 9, 14))),
    ...gabledRoof(nave, wall, ['#b87458', '#a3634a']),
    ...shell(tower, wall),
    ...towerWalls.flatMap(([at]) => windowOn(at, 0, 47, 10)),
    ...door(towerWalls[1][0], 0),
    cylinder(towerWalls[1][0](0, 0, 33), towerWalls[1][0](0, 1, 33), 5, '#d9b45c'),
    ...spire,
  ];
}

/** Black but for the glass, to be added over the house as its lamplight. */
export function litWindows(shapes: Shape[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, color: shape.color && (shape.color === GLASS ? '#e0a040' : '#000000') }));
}
