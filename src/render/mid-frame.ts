import {
  type BufferGeometry,
  Camera,
  Material,
  Mesh,
  type Object3D,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

const camera = new Camera();
const undrawn = Object.assign(new Material(), { visible: false });

/** Renders from inside another render, as three's Reflector does, and leaves that one's state and counters alone. */
export function renderMidFrame(renderer: WebGLRenderer, object: Object3D, target: WebGLRenderTarget | null): void {
  const { autoClear, info, xr } = renderer;
  const { autoReset } = info;
  const { enabled } = xr;
  const outerTarget = renderer.getRenderTarget();
  const outer = [outerTarget, renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const;
  renderer.autoClear = info.autoReset = xr.enabled = false;
  if (target) renderer.setRenderTarget(target);
  renderer.render(object, camera);
  if (target) renderer.setRenderTarget(...outer);
  renderer.autoClear = autoClear;
  info.autoReset = autoReset;
  xr.enabled = enabled;
}

/** three uploads attributes before it draws anything, so those added during a frame need a pass of their own. */
export function uploadMidFrame(renderer: WebGLRenderer, geometry: BufferGeometry): void {
  renderMidFrame(renderer, Object.assign(new Mesh(geometry, undrawn), { frustumCulled: false }), null);
}
