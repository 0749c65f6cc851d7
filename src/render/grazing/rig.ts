import {
  type BufferGeometry,
  DirectionalLight,
  FloatType,
  Mesh,
  NearestFilter,
  PerspectiveCamera,
  Scene,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { MEASURED } from '../../core/grazing/curve';
import type { Shape } from '../../core/grazing/shapes';
import { NormalMappingMaterial } from '../material';
import { clearToNothing, drawOffscreen } from './offscreen';
import { OverlayMaterial } from './overlay';
import type { ShapeGeometry } from './shape-geometry';
import { aim, type Viewpoint } from './viewpoint';

export const SUBJECTS = [...MEASURED, 'truth'] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface GrazingView extends Viewpoint {
  show: 'picture' | 'error' | 'hidden';
  parallax: 'parallax' | 'parallaxUrp';
  selfShadow: boolean;
}

/** One shape twice: as the techniques draw it, and with the vertices that the truth needs. */
export interface ShapePair {
  shape: Shape;
  smooth: BufferGeometry;
  displaced: ShapeGeometry;
}

/** Draws one material by each technique and as true relief, under one camera and one light. */
export class GrazingRig {
  /** What is drawn. Its technique is overruled, and its textures are borrowed. */
  readonly material = new NormalMappingMaterial({ perPixelView: true });
  readonly light = new DirectionalLight();

  private readonly displaced = new NormalMappingMaterial();
  private readonly overlays = { error: new OverlayMaterial('error'), hidden: new OverlayMaterial('hidden') };
  private readonly truthUvs = new WebGLRenderTarget(1, 1, {
    type: FloatType,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly mesh = new Mesh(undefined, this.material);
  private readonly scene = new Scene().add(this.light, this.mesh);
  private readonly camera = new PerspectiveCamera();
  private truthDrawnFor: unknown[] = [];

  /** Into the current viewport, which is not cleared first. A `view` is never changed, only replaced. */
  draw(renderer: WebGLRenderer, subject: Subject, view: GrazingView, shapes: ShapePair): void {
    const viewportPx = renderer.getCurrentViewport(new Vector4());
    aim(view, shapes.shape, viewportPx.width / viewportPx.height, this.camera, this.light, this.mesh);
    shapes.displaced.sink(this.material.depth);
    shapes.displaced.cull(this.camera, this.mesh.matrixWorld);
    if (subject === 'truth') return this.render(renderer, shapes.displaced, this.truthMaterial(view.selfShadow));

    this.material.technique = subject === 'parallax' ? view.parallax : subject;
    this.material.selfShadow = view.selfShadow;
    if (view.show !== 'error') this.render(renderer, shapes.smooth, this.material);
    if (view.show === 'picture') return;
    const overlay = this.overlays[view.show];
    overlay.follow(this.material);
    if (view.show === 'error') {
      this.drawTruthUvs(renderer, view, shapes, viewportPx);
      overlay.compareWith(this.truthUvs.texture, viewportPx);
    }
    this.render(renderer, shapes.smooth, overlay);
  }

  dispose(): void {
    for (const owned of [this.material, this.displaced, this.truthUvs, ...Object.values(this.overlays)])
      owned.dispose();
  }

  private render(renderer: WebGLRenderer, geometry: BufferGeometry, material: NormalMappingMaterial): void {
    const { autoClear } = renderer;
    renderer.autoClear = false;
    // three draws by groups only when it is given a list of materials.
    Object.assign(this.mesh, { geometry, material: material === this.displaced ? [material] : material });
    renderer.render(this.scene, this.camera);
    renderer.autoClear = autoClear;
  }

  /** Parallax occlusion with its shift switched off still casts the height map's shadows. */
  private truthMaterial(selfShadow: boolean): NormalMappingMaterial {
    return Object.assign(this.displaced.copy(this.material), {
      fragmentShader: `#define DISPLACED\n${this.material.fragmentShader}`,
      technique: selfShadow ? 'pom' : 'normal',
      selfShadow,
    });
  }

  /** Four panes compare against it, and it is the costliest thing drawn, so it is kept while nothing changes. */
  private drawTruthUvs(
    renderer: WebGLRenderer,
    view: GrazingView,
    shapes: ShapePair,
    { width, height }: Vector4,
  ): void {
    // `renderer.properties` is replaced when a lost context comes back, and by then the target is blank.
    const key = [view, shapes, width, height, this.material.depth, renderer.properties];
    if (key.every((part, index) => part === this.truthDrawnFor[index])) return;
    this.truthDrawnFor = key;
    this.truthUvs.setSize(width, height);
    const material = Object.assign(this.truthMaterial(false), { inspect: { output: 'uv', raw: true } });
    drawOffscreen(renderer, this.truthUvs, () => {
      clearToNothing(renderer);
      this.render(renderer, shapes.displaced, material);
    });
  }
}
