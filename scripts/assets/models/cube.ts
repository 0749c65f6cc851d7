import { Vector3 } from 'three';
import type { ModelRecipe } from '../recipe';
import { roundedBox } from '../rounded-box';

const SIDE = 1.5;

export const cube: ModelRecipe = {
  id: 'cube',
  name: 'Cube',
  tangents: false,
  geometry: () =>
    roundedBox({ size: new Vector3().setScalar(SIDE), radius: 0.12, edgeSegments: 4, quadSize: 0.14, tileSize: SIDE }),
};
