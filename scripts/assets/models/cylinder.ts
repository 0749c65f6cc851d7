import { type BufferGeometry, Vector2 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { steps } from '../grid';
import { cap, lathe, type Ring } from '../lathe';
import type { ModelRecipe } from '../recipe';

const RADIUS = 0.7;
const BEVEL = 0.06;
const HALF_SIDE = 0.95 - BEVEL;
const SEGMENTS = 64;
const REPEATS = 3;
const TILE_SIZE = (2 * Math.PI * RADIUS) / REPEATS;

function ring(height: number, elevationRad: number): Ring {
  const normal = new Vector2(Math.cos(elevationRad), Math.sin(elevationRad));
  const point = new Vector2(RADIUS - BEVEL, height).addScaledVector(normal, BEVEL);
  return { point, normal, v: (HALF_SIDE - height + BEVEL * (Math.PI / 2 - elevationRad)) / TILE_SIZE };
}

function geometry(): BufferGeometry {
  const rings = [
    ...steps(Math.PI / 2, 0, 4).map((elevationRad) => ring(HALF_SIDE, elevationRad)),
    ...steps(HALF_SIDE, -HALF_SIDE, 12)
      .slice(1, -1)
      .map((height) => ring(height, 0)),
    ...steps(0, -Math.PI / 2, 4).map((elevationRad) => ring(-HALF_SIDE, elevationRad)),
  ];
  return mergeGeometries([
    cap(rings[0].point, 1, SEGMENTS, TILE_SIZE),
    lathe(rings, SEGMENTS, REPEATS),
    cap(rings[rings.length - 1].point, -1, SEGMENTS, TILE_SIZE),
  ]);
}

export const cylinder: ModelRecipe = { id: 'cylinder', name: 'Cylinder', tangents: false, geometry };
