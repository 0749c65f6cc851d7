import { type BufferGeometry, Vector2 } from 'three';
import { steps } from '../grid';
import { lathe } from '../lathe';
import type { ModelRecipe } from '../recipe';

function geometry(): BufferGeometry {
  const rings = steps(0, 1, 36).map((share) => {
    const point = new Vector2(Math.sin(Math.PI * share), Math.cos(Math.PI * share));
    return { point, normal: point, v: 2 * share };
  });
  return lathe(rings, 72, 4);
}

export const sphere: ModelRecipe = { id: 'sphere', name: 'Sphere', tangents: false, geometry };
