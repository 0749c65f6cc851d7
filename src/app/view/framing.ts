import { Box3, Sphere, Vector3 } from 'three';
import type { Model } from '../../render/load-model';
import { cameraSchema } from '../state/document';
import { cameraFor, HALF_HEIGHT, HALF_WIDTH } from './camera';

const sineOf = (tangent: number): number => tangent / Math.hypot(1, tangent);
const TO_FIRST_VIEW = cameraFor(cameraSchema.parse({}), 1).quaternion.invert();
/** Past this, walking the vertices would hold up the picture, and the box's corners stand in for them. */
const MOST_TRIANGLES_WALKED = 300_000;

/**
 * The ball that fills the view as the model does, in the first view or while it turns. A bounding sphere would show
 * a wall at two thirds of that size, and the sphere around a ball's box would show the ball at 58%.
 */
export function framingSphere({ root, parts }: Model, triangles: number): Sphere {
  root.updateMatrixWorld(true);
  const isSmall = triangles < MOST_TRIANGLES_WALKED;
  const box = new Box3().setFromObject(root, isSmall);
  const bounds = box.getBoundingSphere(new Sphere());
  if (box.isEmpty()) return bounds;

  let distance = 0;
  const keepInView = (point: Vector3): void => {
    point.sub(bounds.center);
    const whileTurning = Math.sqrt(point.x ** 2 + point.z ** 2) / sineOf(HALF_WIDTH);
    const { x, y, z } = point.applyQuaternion(TO_FIRST_VIEW);
    distance = Math.max(distance, whileTurning, z + Math.abs(y) / HALF_HEIGHT, z + Math.abs(x) / HALF_WIDTH);
  };
  const point = new Vector3();
  const hasOthers = ['isInstancedMesh', 'isPoints', 'isLine'].some((kind) => root.getObjectByProperty(kind, true));
  if (isSmall && !hasOthers) {
    for (const { mesh } of parts) {
      for (let index = 0; index < (mesh.geometry.attributes.position?.count ?? 0); index++) {
        keepInView(mesh.getVertexPosition(index, point).applyMatrix4(mesh.matrixWorld));
      }
    }
  } else {
    const { min, max } = box;
    for (const x of [min.x, max.x])
      for (const y of [min.y, max.y]) for (const z of [min.z, max.z]) keepInView(point.set(x, y, z));
  }
  return bounds.set(bounds.center, distance * sineOf(HALF_HEIGHT));
}
