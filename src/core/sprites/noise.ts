/** A repeatable stand-in for a random number, 0 to 1, from two integers. */
export function hash(a: number, b = 0): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 0x7f4a7c15, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from` and 1 at `to`, which may be the smaller. */
export function smoothStep(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** Smooth, 0 to 1, with features one unit across. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothStep(0, 1, x - column);
  const upper = mix(hash(column, row), hash(column + 1, row), across);
  const lower = mix(hash(column, row + 1), hash(column + 1, row + 1), across);
  return mix(upper, lower, smoothStep(0, 1, y - row));
}
