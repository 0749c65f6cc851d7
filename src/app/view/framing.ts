import { Box3, Sphere, Vector3 } from 'three';
import type { Model } from '../../render/load-model';
import { HALF_HEIGHT, HALF_WIDTH } from './camera';

const sineOf = (tangent: number): number => tangent / Math.hypot(1, tangent);

/**
 * The ball that fills the view as the model does, seen from the front or while it turns. A bounding sphere would show
 * a wall at two thirds of that size, and the sphere around a ball's box would show the ball at 58%.
 */
export function framingSphere({ root, parts }: Model, triangles: number): Sphere {
  root.updateMatrixWorld(true);
  const isSmall = triangles < 300_000;
  const bounds = new Box3().setFromObject(root, isSmall).getBoundingSphere(new Sphere());
  if (!isSmall || triangles === 0 || parts.some(({ mesh }) => 'isInstancedMesh' in mesh)) return bounds;
  const vertex = new Vector3();
  let distance = 0;
  for (const { mesh } of parts) {
    for (let index = 0; index < (mesh.geometry.attributes.position?.count ?? 0); index++) {
      const { x, y, z } = mesh.getVertexPosition(index, vertex).applyMatrix4(mesh.matrixWorld).sub(bounds.center);
      distance = Math.max(
        distance,
        Math.sqrt(x * x + z * z) / sineOf(HALF_WIDTH),
        Math.abs(z) + Math.abs(y) / HALF_HEIGHT,
      );
    }
  }
  // Points and lines are not among the parts, and may reach as far as the box.
  return bounds.set(bounds.center, Math.max(distance * sineOf(HALF_HEIGHT), bounds.radius / Math.sqrt(3)));
}
