import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from 'three';
import type { CameraView } from '../state/document';

export interface Angles {
  azimuthDeg: number;
  elevationDeg: number;
}

/** The tangents of half the view's height and width. A pane of any shape shows at least this much. */
export const HALF_HEIGHT = Math.tan(MathUtils.degToRad(18));
export const HALF_WIDTH = HALF_HEIGHT * 1.2;

export function directionFrom({ azimuthDeg, elevationDeg }: Angles): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - elevationDeg), MathUtils.degToRad(azimuthDeg));
}

export function anglesOf(direction: Vector3): Angles {
  const { phi, theta } = new Spherical().setFromVector3(direction);
  return { azimuthDeg: MathUtils.radToDeg(theta), elevationDeg: 90 - MathUtils.radToDeg(phi) };
}

/** The camera of a view, for a pane of this shape. */
export function cameraFor(view: CameraView, aspect: number, camera = new PerspectiveCamera()): PerspectiveCamera {
  const target = new Vector3(...view.target);
  camera.position.copy(directionFrom(view)).multiplyScalar(view.distance).add(target);
  camera.lookAt(target);
  camera.fov = 2 * MathUtils.radToDeg(Math.atan(Math.max(HALF_HEIGHT, HALF_WIDTH / aspect)));
  camera.aspect = aspect;
  camera.near = view.distance / 50;
  // The model reaches about 1 from the origin at rest; the rest is room for its animations.
  camera.far = camera.position.length() + 10;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  return camera;
}
