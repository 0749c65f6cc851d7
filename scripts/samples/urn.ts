import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import type { Shape } from './sheet';

export const URN_SIDES = 12;
const { smoothstep } = MathUtils;

/** Radius and height, from the top of the lid to the middle of the base. */
const PROFILE = [
  [0, 1],
  [0.2, 0.95],
  [0.4, 0.8],
  [0.47, 0.64],
  [0.66, 0.46],
  [0.82, 0.18],
  [0.8, -0.16],
  [0.62, -0.5],
  [0.4, -0.74],
  [0.44, -0.9],
  [0.36, -1],
  [0, -1],
];
const profile = new CatmullRomCurve3(PROFILE.map(([radius, y]) => new Vector3(radius, y, 0)));
profile.arcLengthDivisions = 4000;
const LENGTH = profile.getLength();

function turned(u: number, v: number, lift: number): number[] {
  const along = MathUtils.clamp(v, 0, 1);
  const { x, y } = profile.getPointAt(along);
  const tangent = profile.getTangentAt(along);
  // The poles stay closed.
  const radius = x - tangent.y * lift * smoothstep(x, 0, 0.1);
  // The seam is at the back.
  const angle = 2 * Math.PI * (u - 0.5);
  return [radius * Math.sin(angle), y + tangent.x * lift, radius * Math.cos(angle)];
}

/** A rounded ridge or boss: 1 at 0, falling to 0 at a distance of 1. */
const dome = (distance: number): number => Math.max(0, 1 - distance * distance) ** 1.2;
const between = (v: number, from: number, to: number): number =>
  smoothstep(v, from, from + 0.008) - smoothstep(v, to - 0.008, to);
/** -1 to 1 across each of `count` repeats. */
const across = (u: number, count: number): number => 2 * MathUtils.euclideanModulo(u * count, 1) - 1;

function rosette(x: number, y: number): number {
  const radius = Math.hypot(x, y);
  const petal = Math.abs(Math.cos(3 * Math.atan2(y, x)));
  const petals = dome((radius - 0.085) / 0.075) * petal;
  return Math.max(0.024 * petals, 0.034 * dome(radius / 0.042));
}

function relief(u: number, v: number): number {
  const circumference = 2 * Math.PI * profile.getPointAt(MathUtils.clamp(v, 0, 1)).x;
  const x = (count: number, shift = 0): number => (across(u + shift / count, count) * circumference) / count / 2;
  const y = (centre: number): number => (v - centre) * LENGTH;
  const fillet = (centre: number): number => 0.02 * dome(y(centre) / 0.028);
  const beads = (centre: number, count: number): number => 0.03 * dome(Math.hypot(x(count), y(centre)) / 0.042);
  const rope = (centre: number, count: number): number =>
    0.034 * dome(y(centre) / 0.06) * (0.45 + 0.55 * dome(across(u + y(centre) / (circumference || 1), count)));
  const ribs = 0.022 * dome(across(u, 12)) * smoothstep(v, 0.03, 0.07) * (1 - smoothstep(v, 0.12, 0.15));
  const scales =
    0.018 * between(v, 0.225, 0.315) * dome((y(0.3) + 0.2 * (1 - dome(across(u, 24) * 0.98)) + 0.02) / 0.09);
  const flute = Math.hypot(across(u, 24) / 0.85, Math.max(0, Math.abs(y(0.655)) - 0.19) / 0.07);
  return (
    0.04 * dome((v * LENGTH) / 0.1) +
    ribs +
    fillet(0.16) +
    beads(0.19, 24) +
    fillet(0.22) +
    scales +
    rope(0.345, 48) +
    rosette(x(12), y(0.435)) +
    0.02 * dome(Math.hypot(x(12, 0.5), Math.abs(y(0.435)) - 0.13) / 0.035) +
    fillet(0.515) +
    beads(0.542, 48) -
    0.026 * dome(flute) +
    fillet(0.765) +
    rope(0.82, 24)
  );
}

/** A little fuller than the sculpt, so that its flat faces cut through the relief's mid-level. */
export const plainUrn: Shape = (u, v) => turned(u, v, 0.02);
export const carvedUrn: Shape = (u, v) => turned(u, v, relief(u, v));
