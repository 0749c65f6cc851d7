import { Color, FloatType, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import { drawAside } from '../draw-aside';

/** Runs `draw` into a target, clear of the caller's clipping planes and XR, and puts the renderer back as it was. */
export function drawOffscreen(renderer: WebGLRenderer, target: WebGLRenderTarget, draw: () => void): void {
  const { clippingPlanes, info } = renderer;
  const { calls, triangles } = info.render;
  renderer.clippingPlanes = [];
  try {
    drawAside(renderer, target, draw);
  } finally {
    renderer.clippingPlanes = clippingPlanes;
    Object.assign(info.render, { calls, triangles });
  }
}

export function clearToNothing(renderer: WebGLRenderer): void {
  const outer = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const;
  renderer.setClearColor(0, 0);
  renderer.clear();
  renderer.setClearColor(...outer);
}

/** Waits, without blocking, until the GPU has done all that was asked of it so far. */
export async function gpuIdle(renderer: WebGLRenderer, target: WebGLRenderTarget): Promise<void> {
  renderer.initRenderTarget(target);
  const pixel = target.texture.type === FloatType ? new Float32Array(4) : new Uint8Array(4);
  await renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1, pixel);
}
