import { Mesh, PlaneGeometry } from 'three';
import { cameraFrom } from './render';

export const FRONT = cameraFrom([0, 0, 1]);
/** (0, 0.6, 0.8): leaning up the image. */
export const LEANS_UP = [128, 204, 230, 255];
export const quad = (material) => new Mesh(new PlaneGeometry(2, 2), material);

export function canvasOf(rgba: number[]) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  canvas.getContext('2d')!.putImageData(new ImageData(Uint8ClampedArray.from(rgba), 1), 0, 0);
  return canvas;
}
