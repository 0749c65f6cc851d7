import type { LightDirection } from './lights';

/** Below this, relative to lights square to each other, a set of lights is too near one plane to fix a normal. */
const MIN_SPREAD = 1e-4;

/** For the lights in a bit mask: three weights per light, which turn its sample into its share of albedo × normal. */
export type Solver = (mask: number) => Float64Array | null;

type Vector = readonly number[];
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): number[] => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const combine = (a: Vector, p: number, b: Vector, q: number): number[] => [
  a[0] * p + b[0] * q,
  a[1] * p + b[1] * q,
  a[2] * p + b[2] * q,
];

/** Least squares for Lambert's law (Woodham's photometric stereo). Few masks occur, so each is inverted once. */
export function createSolver(lights: LightDirection[]): Solver {
  const known = new Map<number, Float64Array | null>();
  let [lastMask, last]: [number, Float64Array | null] = [0, null];
  return (mask) => {
    if (mask === lastMask) return last;
    if (!known.has(mask)) known.set(mask, pseudoInverse(lights, mask));
    lastMask = mask;
    last = known.get(mask) ?? null;
    return last;
  };
}

function pseudoInverse(lights: LightDirection[], mask: number): Float64Array | null {
  const used = lights.filter((_, i) => (mask >> i) & 1);
  const rows = [0, 1, 2].map((i) => [0, 1, 2].map((j) => used.reduce((sum, light) => sum + light[i] * light[j], 0)));
  const adjugate = [cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1])];
  const determinant = dot(rows[0], adjugate[0]);
  if (!(determinant > MIN_SPREAD * (used.length / 3) ** 3)) return null;
  return Float64Array.from(
    lights.flatMap((light, i) => adjugate.map((row) => ((mask >> i) & 1 ? dot(row, light) / determinant : 0))),
  );
}

/**
 * The unit normal where too few lights reach to fix it, given each sample over a borrowed albedo. It matches the two
 * brightest samples, turns away from the lights that are dark, and never faces away from the viewer.
 */
export function guessNormal(lights: LightDirection[], cosines: Float64Array, mask: number): number[] {
  let [first, second] = [-1, -1];
  let away = [0, 0, 0];
  for (let i = 0; i < lights.length; i++) {
    if (!((mask >> i) & 1)) away = combine(away, 1, lights[i], -1);
    else if (first < 0 || cosines[i] > cosines[first]) [first, second] = [i, first];
    else if (second < 0 || cosines[i] > cosines[second]) second = i;
  }
  const a = lights[first];
  const between = second < 0 ? 1 : dot(a, lights[second]);
  // What the samples fix, and the direction in which they leave the normal free.
  let fixed = combine(a, cosines[first], a, 0);
  let free = combine(away, 1, a, -dot(away, a));
  if (Math.abs(between) < 0.999) {
    const scale = 1 / (1 - between * between);
    fixed = combine(
      a,
      (cosines[first] - between * cosines[second]) * scale,
      lights[second],
      (cosines[second] - between * cosines[first]) * scale,
    );
    free = cross(a, lights[second]);
    // Between opposite lights the dark ones cancel, and only the side that faces the viewer is possible.
    const isAmbiguous = Math.abs(free[2]) ** 2 > 0.99 * dot(free, free);
    if ((isAmbiguous ? free[2] : dot(free, away)) < 0) free = combine(free, -1, free, 0);
  }
  const freeSquared = dot(free, free);
  let along = freeSquared > 1e-9 ? Math.sqrt(Math.max(0, 1 - dot(fixed, fixed)) / freeSquared) : 0;
  if (free[2] < 0) along = Math.min(along, Math.max(0, -fixed[2] / free[2]));
  const normal = combine(fixed, 1, free, along);
  return [normal[0], normal[1], Math.max(0, normal[2])];
}
