import {
  type Camera,
  DataTexture,
  DirectionalLight,
  type Object3D,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { readPixels } from './read-pixels';

export const renderer = new WebGLRenderer();
renderer.debug.onShaderError = (gl, program, vertex, fragment) => {
  throw new Error(`${gl.getProgramInfoLog(program)}${gl.getShaderInfoLog(vertex)}${gl.getShaderInfoLog(fragment)}`);
};

/** Linear RGBA, row 0 on top. */
export const draw = (scene: Object3D, camera: Camera, sidePx = 1) =>
  readPixels(renderer, sidePx, sidePx, () => renderer.render(scene, camera)).data;

export function texelTexture(rgba: number[], width = 1, height = 1) {
  return Object.assign(new DataTexture(Uint8Array.from(rgba), width, height), { needsUpdate: true });
}

/** A scene of these objects under one white light that lies in the direction given. */
export function litScene(toLight: number[], ...objects: Object3D[]) {
  const light = new DirectionalLight(0xffffff, 1);
  light.position.fromArray(toLight);
  return { scene: new Scene().add(light, ...objects), light };
}

export function cameraFrom(direction: number[], halfWidth = 1, target = new Vector3()) {
  const camera = new OrthographicCamera(-halfWidth, halfWidth, halfWidth, -halfWidth, 0.1, 100);
  camera.position.fromArray(direction).setLength(20).add(target);
  camera.lookAt(target);
  return camera;
}

export function largestDifference(a: ArrayLike<number>, b: ArrayLike<number>) {
  let largest = 0;
  for (let i = 0; i < a.length; i++) largest = Math.max(largest, Math.abs(a[i] - b[i]));
  return largest;
}
