import {
  type Material,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  PointLight,
  RedFormat,
  Scene,
  ShaderMaterial,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { Green } from '../../../core/normals/conventions';
import { fitTexture } from '../../../render/fit-texture';
import { NormalMappingMaterial } from '../../../render/material';
import fragmentShader from './flat.frag?raw';
import vertexShader from './flat.vert?raw';
import { type Sheet, type Size, scaleOf, currentFraming } from './framing';

export interface LitSheet {
  normalMap: Texture;
  green: Green;
  map?: Texture;
  /** Across the pane, -1 to 1, and its height in halves of the pane's shorter side. */
  light: [x: number, y: number, height: number];
}

/** The material's highlight is as strong as its light. A dim light on a bright tint keeps it from hiding the relief. */
const HIGHLIGHT = 0.11;

/** Draws a map on a flat sheet, as stored or lit by the one material. */
export class SheetScene {
  private readonly flat = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { image: { value: null }, isGrey: { value: false }, copies: { value: 1 } },
  });
  private readonly lit = new NormalMappingMaterial({ shininess: 0.7, ambient: 0.1 * HIGHLIGHT, perPixelView: true });
  private readonly mesh = new Mesh<PlaneGeometry, Material>(new PlaneGeometry());
  private readonly light = new PointLight('#fff6e8', 1, 0, 1);
  private readonly camera = new OrthographicCamera();
  private readonly scene = new Scene().add(this.mesh, this.light);

  drawFlat(renderer: WebGLRenderer, pane: Size, sheet: Sheet, image: Texture): void {
    const { uniforms } = this.flat;
    fitTexture(image, renderer.capabilities.maxTextureSize);
    uniforms.image.value = image;
    uniforms.isGrey.value = image.format === RedFormat;
    uniforms.copies.value = sheet.copies;
    this.draw(renderer, pane, sheet, this.flat);
  }

  drawLit(renderer: WebGLRenderer, pane: Size, sheet: Sheet, { normalMap, green, map, light }: LitSheet): void {
    const [x, y, height] = light;
    const shorter = Math.min(pane.width, pane.height);
    this.light.position.set((x * pane.width) / shorter, (y * pane.height) / shorter, height);
    this.light.intensity = HIGHLIGHT * Math.max(1, height);
    Object.assign(this.lit, { normalMap, green, map: map ?? null, tiling: [sheet.copies, sheet.copies] });
    this.lit.alphaMode = map ? 'blend' : 'opaque';
    this.lit.color.set(map ? '#ffffff' : '#8d97a8').multiplyScalar(1.3 / HIGHLIGHT);
    this.draw(renderer, pane, sheet, this.lit);
  }

  dispose(): void {
    for (const resource of [this.flat, this.lit, this.mesh.geometry]) resource.dispose();
  }

  /** The sheet moves and the camera stays, so that the light is the same at any zoom. The pane's shorter side spans 2. */
  private draw(renderer: WebGLRenderer, pane: Size, sheet: Sheet, material: Material): void {
    const { x, y } = currentFraming();
    const shorter = Math.min(pane.width, pane.height);
    const [right, top] = [pane.width / shorter, pane.height / shorter];
    Object.assign(this.camera, { left: -right, right, top, bottom: -top }).position.set(0, 0, 10);
    this.camera.updateProjectionMatrix();
    const ratio = renderer.getPixelRatio();
    const inCssPx = { width: pane.width / ratio, height: pane.height / ratio };
    const tile = (2 * scaleOf(inCssPx, sheet) * ratio) / shorter;
    this.mesh.position.set(-x * tile, -y * tile, 0);
    this.mesh.scale.set(1, sheet.aspect, 1).multiplyScalar(tile * sheet.copies);
    this.mesh.material = material;
    renderer.render(this.scene, this.camera);
  }
}
