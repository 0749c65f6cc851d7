import { type Camera, Matrix3, Raycaster, Vector2 } from 'three';
import type { ModelScene } from '../../view/model-scene';

/** A ray is cast at every frame, so a heavier model is lit from the camera instead. */
const MAX_RAYCAST_TRIANGLES = 100_000;

/** Moves the light, for one draw, to where the surface in the middle of the picture mirrors it into the camera. */
export function aimLight({ scene, parts, light, triangles }: ModelScene, camera: Camera): void {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2(), camera);
  scene.updateMatrixWorld();
  const meshes = triangles > MAX_RAYCAST_TRIANGLES ? [] : parts.map(({ mesh }) => mesh);
  const [hit] = caster.intersectObjects(meshes, false);
  const normalWS = hit?.normal?.applyNormalMatrix(new Matrix3().getNormalMatrix(hit.object.matrixWorld));
  const { direction } = caster.ray;
  light.position.copy(direction).reflect(normalWS ?? direction);
}
