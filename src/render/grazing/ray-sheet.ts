import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  FloatType,
  LinearFilter,
  Mesh,
  OrthographicCamera,
  Quaternion,
  RepeatWrapping,
  RGFormat,
  Scene,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { LINES, RAYS_PER_LINE, type RayLines } from '../../core/grazing/rays';
import type { PreparedRelief } from '../../core/grazing/relief';
import type { Technique } from '../../core/material/defaults';
import { NormalMappingMaterial } from '../material';
import { textureFromTexels } from '../textures';
import { drawOffscreen, gpuIdle } from './offscreen';
import { directionAt } from './viewpoint';

/**
 * Has the shipped shader draw one pixel for each measured ray. A line of rays is a strip one pixel high, and the
 * techniques are stacked. The strips face the camera and only their tangent frame tilts, so no angle loses pixels.
 */
export class RaySheet {
  private readonly scene = new Scene();
  private readonly camera: OrthographicCamera;
  private readonly geometry: BufferGeometry;
  private readonly target: WebGLRenderTarget;
  private readonly owned: { dispose(): void }[];

  constructor(relief: PreparedRelief, rays: RayLines, techniques: readonly Technique[]) {
    const { width, height } = relief.heights;
    // No mipmaps: the rays are a sparse sample of a picture that resolves every texel.
    const heightMap = textureFromTexels(relief.texels, 'heightMap');
    Object.assign(heightMap, { generateMipmaps: false, minFilter: LinearFilter, anisotropy: 1 });
    const normalMap = new DataTexture(relief.normals, width, height, RGFormat, FloatType);
    Object.assign(normalMap, { wrapS: RepeatWrapping, wrapT: RepeatWrapping, needsUpdate: true });
    this.geometry = strips(rays, width, height);
    const materials = techniques.map((technique, index) => {
      const material = new NormalMappingMaterial({
        technique,
        normalMap,
        heightMap,
        normalFormat: 'rg',
        depth: relief.depthTexels[0] / width,
        perPixelView: true,
        inspect: { output: 'normalTS', raw: true },
      });
      material.fragmentShader = `#define REFINEMENT ${relief.refinement}\n${material.fragmentShader}`;
      this.scene.add(new Mesh(this.geometry, material).translateY(index * LINES));
      return material;
    });
    const rows = LINES * techniques.length;
    this.camera = new OrthographicCamera(0, RAYS_PER_LINE, rows, 0, 0, 2).translateZ(1);
    this.target = new WebGLRenderTarget(RAYS_PER_LINE, rows, { type: FloatType, depthBuffer: false });
    this.owned = [heightMap, normalMap, this.geometry, this.target, ...materials];
  }

  /**
   * Compiling blocks the page until the GPU has worked off its queue, so each technique waits for that first.
   * Drawing nothing is what makes it compile.
   */
  async compile(renderer: WebGLRenderer): Promise<void> {
    this.geometry.setDrawRange(0, 0);
    for (const mesh of this.scene.children) {
      await gpuIdle(renderer, this.target);
      drawOffscreen(renderer, this.target, () => renderer.render(mesh, this.camera));
    }
    this.geometry.setDrawRange(0, Infinity);
  }

  /** The tangent-space normal of each ray as XYZW, technique after technique. */
  async draw(renderer: WebGLRenderer, angleDeg: number, azimuthDeg: number): Promise<Float32Array> {
    const tilt = new Quaternion().setFromUnitVectors(directionAt(angleDeg, azimuthDeg), new Vector3(0, 0, 1));
    const [t, n] = [new Vector3(1, 0, 0), new Vector3(0, 0, 1)].map((axis) => axis.applyQuaternion(tilt));
    const { normal, tangent } = this.geometry.attributes;
    for (let vertex = 0; vertex < normal.count; vertex++) {
      normal.setXYZ(vertex, n.x, n.y, n.z);
      tangent.setXYZW(vertex, t.x, t.y, t.z, 1);
    }
    normal.needsUpdate = tangent.needsUpdate = true;
    drawOffscreen(renderer, this.target, () => renderer.render(this.scene, this.camera));
    const { width, height } = this.target;
    const pixels = new Float32Array(4 * width * height);
    await renderer.readRenderTargetPixelsAsync(this.target, 0, 0, width, height, pixels);
    return pixels;
  }

  dispose(): void {
    for (const resource of this.owned) resource.dispose();
  }
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
];

function strips({ lines, direction, length }: RayLines, width: number, height: number): BufferGeometry {
  const positions = lines.flatMap((_, row) => CORNERS.flatMap(([x, y]) => [x * RAYS_PER_LINE, row + y, 0]));
  const uvs = lines.flatMap((line) =>
    CORNERS.flatMap(([x]) => {
      // The first pixel's centre, and so the first ray, is half a pixel in from the strip's end.
      const along = line.lead + (x - 0.5 / RAYS_PER_LINE) * length;
      return [(line.x + 0.5 + direction[0] * along) / width, (line.y + 0.5 + direction[1] * along) / height];
    }),
  );
  const count = lines.length * CORNERS.length;
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('uv', new BufferAttribute(new Float32Array(uvs), 2))
    .setAttribute('normal', new BufferAttribute(new Float32Array(3 * count), 3))
    .setAttribute('tangent', new BufferAttribute(new Float32Array(4 * count), 4));
}
