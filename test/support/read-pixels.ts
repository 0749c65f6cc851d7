import { FloatType, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Raster } from '../../src/core/image/raster';

/** Runs `draw` into a linear float target and returns its RGBA, row 0 on top. The renderer's target is put back. */
export function readPixels(
  renderer: WebGLRenderer,
  width: number,
  height: number,
  draw: () => void,
): Raster<Float32Array> {
  const target = new WebGLRenderTarget(width, height, { type: FloatType });
  const outer = renderer.getRenderTarget();
  const bottomUp = new Float32Array(width * height * 4);
  try {
    renderer.setRenderTarget(target);
    draw();
    renderer.readRenderTargetPixels(target, 0, 0, width, height, bottomUp);
  } finally {
    renderer.setRenderTarget(outer);
    target.dispose();
  }
  const data = new Float32Array(bottomUp.length);
  const rowLength = width * 4;
  for (let y = 0; y < height; y++)
    data.set(bottomUp.subarray(y * rowLength, (y + 1) * rowLength), (height - 1 - y) * rowLength);
  return { width, height, channels: 4, data };
}
