import { Vector3 } from 'three';
import type { ModelRecipe } from '../recipe';
import { roundedBox } from '../rounded-box';

export const wall: ModelRecipe = {
  id: 'wall',
  name: 'Wall',
  tangents: true,
  geometry: () =>
    roundedBox({ size: new Vector3(3, 2, 0.12), radius: 0.02, edgeSegments: 2, quadSize: 0.125, tileSize: 1.5 }),
};
