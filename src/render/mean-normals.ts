import {
  HalfFloatType,
  LinearMipmapLinearFilter,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  type Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import vertexShader from './glsl/fullscreen.vert?raw';
import meanNormals from './glsl/mean-normals.frag?raw';
import unpack from './glsl/unpack.glsl?raw';
import vectors from './glsl/vectors.glsl?raw';
import { renderMidFrame } from './mid-frame';

/** A mipmapped copy of a normal map as unit vectors, for Toksvig's factor. Made on the GPU, so any texture serves. */
export class MeanNormals {
  private target?: WebGLRenderTarget;
  private drawnFor: unknown[] = [];
  private readonly quad = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      vertexShader,
      fragmentShader: [vectors, unpack, meanNormals].join('\n'),
      uniforms: { normalMap: { value: null }, format: { value: 0 }, normalScale: { value: null } },
    }),
  );

  textureFor(renderer: WebGLRenderer, normalMap: Texture, format: number, normalScale: Vector2): Texture | null {
    const { width, height, wrapS, wrapT, anisotropy } = normalMap;
    if (!width) return null;
    // `renderer.properties` is replaced when a lost context comes back, and by then the target is blank.
    const key = [normalMap, normalMap.version, renderer.properties, format, Math.abs(normalScale.x)];
    const changed = key.findIndex((part, index) => part !== this.drawnFor[index]);
    if (this.target && changed < 0) return this.target.texture;
    if (!this.target || changed < 3) {
      this.target?.dispose();
      const sampling = { wrapS, wrapT, anisotropy, generateMipmaps: true, minFilter: LinearMipmapLinearFilter };
      this.target = new WebGLRenderTarget(width, height, { ...sampling, type: HalfFloatType, depthBuffer: false });
    }
    const { uniforms } = this.quad.material;
    uniforms.normalMap.value = normalMap;
    uniforms.format.value = format;
    uniforms.normalScale.value = normalScale;
    this.quad.frustumCulled = false;
    renderMidFrame(renderer, this.quad, this.target);
    this.drawnFor = key;
    return this.target.texture;
  }

  dispose(): void {
    this.target?.dispose();
    this.quad.geometry.dispose();
    this.quad.material.dispose();
  }
}
