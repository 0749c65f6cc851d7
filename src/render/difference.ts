import {
  HalfFloatType,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import fragmentShader from './glsl/difference.frag?raw';
import vertexShader from './glsl/fullscreen.vert?raw';

const camera = new OrthographicCamera();

/** Draws the amplified difference of two pictures into the current viewport. */
export class Difference {
  private readonly targets = [0, 1].map(() => new WebGLRenderTarget(1, 1, { type: HalfFloatType }));
  private readonly uniforms = {
    first: { value: this.targets[0].texture },
    second: { value: this.targets[1].texture },
    gain: { value: 1 },
  };
  private readonly quad = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.uniforms }),
  );

  draw(
    renderer: WebGLRenderer,
    size: { width: number; height: number },
    gain: number,
    pictures: [() => void, () => void],
  ): void {
    const outer = renderer.getRenderTarget();
    this.targets.forEach((target, index) => {
      target.setSize(size.width, size.height);
      renderer.setRenderTarget(target);
      pictures[index]();
    });
    renderer.setRenderTarget(outer);
    this.uniforms.gain.value = gain;
    this.quad.frustumCulled = false;
    renderer.render(this.quad, camera);
  }

  dispose(): void {
    for (const resource of [...this.targets, this.quad.geometry, this.quad.material]) resource.dispose();
  }
}
