import {
  type BufferGeometry,
  Camera,
  Material,
  Mesh,
  type Object3D,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { drawAside } from './draw-aside';

const camera = new Camera();
const undrawn = Object.assign(new Material(), { visible: false });

/** Renders from inside another render, as three's Reflector does, and leaves that one's state and counters alone. */
export function renderMidFrame(renderer: WebGLRenderer, object: Object3D, target: WebGLRenderTarget | null): void {
  drawAside(renderer, target, () => renderer.render(object, camera));
}

/** three uploads attributes before it draws anything, so those added during a frame need a pass of their own. */
export function uploadMidFrame(renderer: WebGLRenderer, geometry: BufferGeometry): void {
  renderMidFrame(renderer, Object.assign(new Mesh(geometry, undrawn), { frustumCulled: false }), null);
}
