import { MathUtils, type Object3D, type PerspectiveCamera, Vector3 } from 'three';
import { SHAPE_RADII, type Shape } from '../../core/grazing/shapes';

export interface Viewpoint {
  angleDeg: number;
  azimuthDeg: number;
  /** From the camera to the surface, in tile widths. */
  distance: number;
  lightElevationDeg: number;
  /** Round the surface's normal, from the viewer's side. */
  lightAzimuthDeg: number;
}

/** A round shape fits a pane's shorter side in this angle. The wall fills the longer side, and so is seen closer. */
const FIELD_OF_VIEW_DEG = 38;

/** In tangent space: `angleDeg` from the normal, and `azimuthDeg` anticlockwise from the image's right. */
export function directionAt(angleDeg: number, azimuthDeg: number): Vector3 {
  const [angle, azimuth] = [angleDeg, azimuthDeg].map(MathUtils.degToRad);
  return new Vector3(Math.sin(angle) * Math.cos(azimuth), Math.sin(angle) * Math.sin(azimuth), Math.cos(angle));
}

/**
 * The wall is seen as a floor is, with the horizon level. The round shapes show every angle at once, so they are seen
 * from a fixed side, and the angles turn them.
 */
export function aim(
  view: Viewpoint,
  shape: Shape,
  aspect: number,
  camera: PerspectiveCamera,
  light: Object3D,
  mesh: Object3D,
): void {
  const isWall = shape === 'wall';
  const [angleDeg, azimuthDeg] = isWall ? [view.angleDeg, view.azimuthDeg] : [0, 270];
  mesh.rotation.y = isWall ? 0 : MathUtils.degToRad(view.angleDeg + view.azimuthDeg);
  light.position.copy(directionAt(90 - view.lightElevationDeg, azimuthDeg + view.lightAzimuthDeg));
  camera.position.copy(directionAt(angleDeg, azimuthDeg)).multiplyScalar(view.distance + SHAPE_RADII[shape]);
  camera.up.copy(directionAt(angleDeg - 90, azimuthDeg));
  camera.lookAt(0, 0, 0);
  Object.assign(camera, {
    aspect,
    fov: FIELD_OF_VIEW_DEG,
    zoom: isWall ? 1.25 * Math.max(1, aspect) : Math.min(1, aspect),
    near: view.distance / 50,
    far: view.distance + 4,
  });
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  mesh.updateMatrixWorld();
}
