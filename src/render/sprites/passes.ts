import {
  type BufferGeometry,
  Color,
  Mesh,
  NearestFilter,
  OrthographicCamera,
  type RawShaderMaterial,
  type RenderTargetOptions,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { createPassMaterial, createUniforms, type Pass } from './materials';

/** Draws single passes on a renderer that it shares with a game, and leaves that renderer's settings as they were. */
export class Passes {
  readonly uniforms = createUniforms();
  readonly #renderer: WebGLRenderer;
  readonly #materials = new Map<string, RawShaderMaterial>();
  readonly #targets = new Map<string, WebGLRenderTarget>();
  readonly #mesh = Object.assign(new Mesh(), { frustumCulled: false });
  /** three wants one. The shaders use `view`. */
  readonly #camera = new OrthographicCamera();
  drawCalls = 0;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  draw(pass: Pass, geometry: BufferGeometry, shadows = false): void {
    const key = `${pass} ${shadows}`;
    const material = this.#materials.get(key) ?? createPassMaterial(pass, shadows, this.uniforms);
    this.#materials.set(key, material);
    Object.assign(this.#mesh, { geometry, material });
    const { autoClear } = this.#renderer;
    this.#renderer.autoClear = false;
    this.#renderer.render(this.#mesh, this.#camera);
    this.#renderer.autoClear = autoClear;
    this.drawCalls++;
  }

  /** A target that is made on first use, and kept under its name. */
  target(name: string, width: number, height: number, options?: RenderTargetOptions): WebGLRenderTarget {
    const plain = { depthBuffer: false, minFilter: NearestFilter, magFilter: NearestFilter };
    const target = this.#targets.get(name) ?? new WebGLRenderTarget(width, height, { ...plain, ...options });
    this.#targets.set(name, target);
    target.setSize(width, height);
    return target;
  }

  /** Clears every channel of the target to `value`, and runs `draw` on it. */
  drawInto(target: WebGLRenderTarget, value: 0 | 1, draw: () => void): void {
    const renderer = this.#renderer;
    const [before, colour, alpha] = [
      renderer.getRenderTarget(),
      renderer.getClearColor(new Color()),
      renderer.getClearAlpha(),
    ];
    renderer.setRenderTarget(target);
    renderer.setClearColor(value * 0xffffff, value);
    renderer.clear(true, false, false);
    draw();
    renderer.setRenderTarget(before);
    renderer.setClearColor(colour, alpha);
  }

  dispose(): void {
    for (const owned of [...this.#materials.values(), ...this.#targets.values()]) owned.dispose();
    this.#materials.clear();
    this.#targets.clear();
  }
}
