import {
  type Camera,
  DoubleSide,
  MathUtils,
  NoBlending,
  NormalBlending,
  type Scene,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { clearToNothing, drawOffscreen } from './offscreen';
import { OverlayMaterial } from './overlay';

/** The share is counted on a picture this many pixels square, whatever the pane's shape. */
const COUNT_SIDE_PX = 256;

/** Marks the pixels of any model whose surface is seen further from its normal than a limit. */
export class BeyondOverlay {
  private readonly material = Object.assign(new OverlayMaterial('beyond'), { side: DoubleSide, forceSinglePass: true });
  private readonly target = new WebGLRenderTarget(COUNT_SIDE_PX, COUNT_SIDE_PX);

  /** Over the picture of the same scene, whose depths say which surface is in front. */
  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera, limitDeg: number): void {
    const { autoClear } = renderer;
    const { background, overrideMaterial } = scene;
    this.material.uniforms.limitCos.value = Math.cos(MathUtils.degToRad(Math.min(limitDeg, 90)));
    renderer.autoClear = false;
    Object.assign(scene, { background: null, overrideMaterial: this.material });
    renderer.render(scene, camera);
    Object.assign(scene, { background, overrideMaterial });
    renderer.autoClear = autoClear;
  }

  /** The marked share, 0..1, of the pixels that the model covers. */
  async share(renderer: WebGLRenderer, scene: Scene, camera: Camera, limitDeg: number): Promise<number> {
    // Unblended, every pixel of the model keeps the mark's colour, and only the marked ones have alpha.
    this.material.blending = NoBlending;
    drawOffscreen(renderer, this.target, () => {
      clearToNothing(renderer);
      this.draw(renderer, scene, camera, limitDeg);
    });
    this.material.blending = NormalBlending;
    const pixels = new Uint8Array(4 * COUNT_SIDE_PX ** 2);
    await renderer.readRenderTargetPixelsAsync(this.target, 0, 0, COUNT_SIDE_PX, COUNT_SIDE_PX, pixels);
    let [covered, marked] = [0, 0];
    for (let i = 0; i < pixels.length; i += 4) {
      if (pixels[i + 1] > 0) covered++;
      if (pixels[i + 3] > 0) marked++;
    }
    return marked / Math.max(covered, 1);
  }

  dispose(): void {
    this.material.dispose();
    this.target.dispose();
  }
}
