import type { WebGLRenderer, WebGLRenderTarget } from 'three';

/**
 * Runs `draw` on a renderer that is someone else's, with no clearing, XR or reset of its counters, and puts it back as
 * it was. Without a target it stays on the one that it has.
 */
export function drawAside(renderer: WebGLRenderer, target: WebGLRenderTarget | null, draw: () => void): void {
  const { autoClear, info, xr } = renderer;
  const { autoReset } = info;
  const { enabled } = xr;
  const outer = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const;
  renderer.autoClear = info.autoReset = xr.enabled = false;
  try {
    if (target) renderer.setRenderTarget(target);
    draw();
  } finally {
    if (target) renderer.setRenderTarget(...outer);
    renderer.autoClear = autoClear;
    info.autoReset = autoReset;
    xr.enabled = enabled;
  }
}
