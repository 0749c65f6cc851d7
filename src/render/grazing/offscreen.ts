import { Color, type WebGLRenderer, type WebGLRenderTarget } from 'three';

/** Runs `draw` into a target, clear of the caller's clipping planes and XR, and puts the renderer back as it was. */
export function drawOffscreen(renderer: WebGLRenderer, target: WebGLRenderTarget, draw: () => void): void {
  const { autoClear, clippingPlanes, info, xr } = renderer;
  const { autoReset } = info;
  const { enabled } = xr;
  const { calls, triangles } = info.render;
  const outer = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const;
  renderer.autoClear = info.autoReset = xr.enabled = false;
  renderer.clippingPlanes = [];
  try {
    renderer.setRenderTarget(target);
    draw();
  } finally {
    renderer.setRenderTarget(...outer);
    Object.assign(renderer, { autoClear, clippingPlanes });
    Object.assign(info.render, { calls, triangles });
    info.autoReset = autoReset;
    xr.enabled = enabled;
  }
}

export function clearToNothing(renderer: WebGLRenderer): void {
  const outer = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const;
  renderer.setClearColor(0, 0);
  renderer.clear();
  renderer.setClearColor(...outer);
}
