import { type BufferGeometry, SplineCurve, Vector2 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { steps } from '../grid';
import { cap, lathe, type Ring } from '../lathe';
import type { ModelRecipe } from '../recipe';

const SEGMENTS = 48;
const REPEATS = 3;
/** Radius and height: up the inside of the neck, over the lip, and down the outside to the foot. */
const PROFILE = [
  [0.36, 0.3],
  [0.25, 0.68],
  [0.33, 0.93],
  [0.41, 1],
  [0.46, 0.96],
  [0.38, 0.87],
  [0.33, 0.7],
  [0.42, 0.54],
  [0.64, 0.36],
  [0.73, 0.06],
  [0.64, -0.34],
  [0.45, -0.69],
  [0.36, -0.85],
  [0.42, -0.94],
  [0.42, -0.985],
  [0.37, -1],
];

function geometry(): BufferGeometry {
  const profile = new SplineCurve(PROFILE.map(([radius, height]) => new Vector2(radius, height)));
  const rings: Ring[] = [];
  for (const share of steps(0, 1, 4 * (PROFILE.length - 1))) {
    const point = profile.getPoint(share);
    const along = profile.getTangent(share);
    const last = rings.at(-1);
    // v advances as fast as u does at this radius, so the pattern shrinks towards the neck but keeps its shape.
    const v = last ? last.v + (REPEATS * point.distanceTo(last.point)) / (Math.PI * (point.x + last.point.x)) : 0;
    rings.push({ point, normal: new Vector2(-along.y, along.x), v });
  }
  return mergeGeometries([
    cap(rings[0].point, 1, SEGMENTS, 1),
    lathe(rings, SEGMENTS, REPEATS),
    cap(rings[rings.length - 1].point, -1, SEGMENTS, 1),
  ]);
}

export const vase: ModelRecipe = { id: 'vase', name: 'Vase', tangents: true, geometry };
