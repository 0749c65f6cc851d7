import { stemOf } from '../files';

/** Towards the light: X right, Y up, Z towards the viewer. */
export type LightDirection = readonly [x: number, y: number, z: number];

/** One bit each, in a 32-bit mask. */
export const MAX_PICTURES = 30;

export const SIDES = ['left', 'right', 'above', 'below'] as const;

const SIDE_WORDS = [
  /^(left|l|west)$/,
  /^(right|r|east)$/,
  /^(above|up|top|u|t|north)$/,
  /^(below|down|bottom|under|d|b|south)$/,
];

/** In the order of `SIDES`. */
export function sideLights(angleDeg: number): LightDirection[] {
  const [out, z] = [Math.sin((angleDeg * Math.PI) / 180), Math.cos((angleDeg * Math.PI) / 180)];
  return [
    [-out, 0, z],
    [out, 0, z],
    [0, out, z],
    [0, -out, z],
  ];
}

/**
 * Four files in the order of `SIDES`, if their names say which is which: a wildcard or a drop lists them by the
 * alphabet. Words that all the names share, as in "walk_left_top", say nothing.
 */
export function sortBySide<File extends { name: string }>(files: File[]): File[] | undefined {
  if (files.length !== SIDES.length) return undefined;
  const stems = files.map(({ name }) => stemOf(name));
  return sortByWords(files, stems) ?? sortByWords(files, withoutSharedEnds(stems));
}

/** "heroleft2" beside "herotop2" leaves "left" and "top". */
function withoutSharedEnds(stems: string[]): string[] {
  const sharedCount = (at: (stem: string, count: number) => string | undefined): number => {
    let count = 0;
    while (stems.every((stem) => at(stem, count) !== undefined && at(stem, count) === at(stems[0], count))) count++;
    return count;
  };
  const [start, end] = [sharedCount((stem, i) => stem[i]), sharedCount((stem, i) => stem.at(-1 - i))];
  return stems.map((stem) => stem.slice(start, stem.length - end));
}

function sortByWords<File>(files: File[], stems: string[]): File[] | undefined {
  const words = stems.map((stem) =>
    stem
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .split(/[^a-z]+/),
  );
  const countIn = (list: string[], word: string): number => list.filter((other) => other === word).length;
  const sides = words.map((own) =>
    own
      .filter((word) => words.some((other) => countIn(other, word) < countIn(own, word)))
      .map((word) => SIDE_WORDS.findIndex((pattern) => pattern.test(word)))
      .findLast((side) => side >= 0),
  );
  const sorted = SIDES.flatMap((_, side) => files.filter((_file, i) => sides[i] === side).slice(0, 1));
  return sorted.length === SIDES.length ? sorted : undefined;
}
