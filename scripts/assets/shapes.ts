export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const saturate = (value: number): number => Math.min(1, Math.max(0, value));

/** Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
export function ease(from: number, to: number, value: number): number {
  const t = saturate((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** A worn edge: rises from 0, steeply at first, and levels out at 1 once `inset` reaches `width`. */
export const shoulder = (inset: number, width: number): number => 1 - (1 - Math.min(1, inset / width)) ** 2;

/** The higher of two surfaces, with a fillet of about `radius` where they meet. */
export function fillet(a: number, b: number, radius: number): number {
  return Math.max(a, b) + Math.max(0, radius - Math.abs(a - b)) ** 2 / (4 * radius);
}

/** How far a point lies inside a centred rectangle with round corners; negative outside. */
export function boxInset(x: number, y: number, halfWidth: number, halfHeight: number, radius: number): number {
  const overX = Math.abs(x) - halfWidth + radius;
  const overY = Math.abs(y) - halfHeight + radius;
  return radius - Math.hypot(Math.max(overX, 0), Math.max(overY, 0)) - Math.min(Math.max(overX, overY), 0);
}
