import {
  type BufferGeometry,
  type Camera,
  ConeGeometry,
  CylinderGeometry,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  Scene,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { ModelScene } from '../view/model-scene';
import { AXIS_COLOURS, WIRE_COLOUR } from './debug-views';
import type { InspectParams } from './params';
import { frameAt, type Site, spreadSites } from './vertex-frames';

const MOST_FRAMES = 800;
/** In radii of the model. */
const SPACING = 0.23;
const ARROW_LENGTH = 0.13;
const UP = new Vector3(0, 1, 0);

function arrowGeometry(): BufferGeometry {
  const shaft = new CylinderGeometry(0.04, 0.04, 0.7, 5, 1, true).translate(0, 0.35, 0);
  return mergeGeometries([shaft, new ConeGeometry(0.12, 0.3, 6).translate(0, 0.85, 0)]).scale(
    ARROW_LENGTH,
    ARROW_LENGTH,
    ARROW_LENGTH,
  );
}

/** The wireframe and the TBN arrows, drawn over a model that has just been drawn. */
export class MeshOverlays {
  private readonly wire = new MeshBasicMaterial({
    color: WIRE_COLOUR,
    wireframe: true,
    transparent: true,
    opacity: 0.6,
  });
  private readonly arrow = arrowGeometry();
  private readonly axes = (Object.keys(AXIS_COLOURS) as (keyof typeof AXIS_COLOURS)[]).map((axis) => ({
    axis,
    arrows: new InstancedMesh(this.arrow, new MeshBasicMaterial({ color: AXIS_COLOURS[axis] }), MOST_FRAMES),
  }));
  private readonly scene = new Scene().add(
    ...this.axes.map(({ arrows }) => Object.assign(arrows, { frustumCulled: false })),
  );
  private readonly sites = new WeakMap<ModelScene, Site[]>();

  draw(renderer: WebGLRenderer, model: ModelScene, camera: Camera, { wireframe, frames, faults }: InspectParams): void {
    const { autoClear } = renderer;
    try {
      renderer.autoClear = false;
      model.scene.overrideMaterial = this.wire;
      if (wireframe) renderer.render(model.scene, camera);
      if (frames) renderer.render(this.placeArrows(model, faults.includes('ignoreHandedness')), camera);
    } finally {
      renderer.autoClear = autoClear;
      model.scene.overrideMaterial = null;
    }
  }

  dispose(): void {
    for (const each of [this.wire, this.arrow, ...this.axes.flatMap(({ arrows }) => [arrows, arrows.material])])
      each.dispose();
  }

  private placeArrows(model: ModelScene, ignoresHandedness: boolean): Scene {
    const sites =
      this.sites.get(model) ??
      spreadSites(
        model.parts.map(({ mesh }) => mesh),
        SPACING,
        MOST_FRAMES,
      );
    this.sites.set(model, sites);
    const frames = sites.map((site) => frameAt(site, ignoresHandedness));
    const placed = new Object3D();
    for (const { axis, arrows } of this.axes) {
      frames.forEach((frame, index) => {
        // Lifted a little, or T and B would lie half buried.
        placed.position.copy(frame.position).addScaledVector(frame.vertexNormal, 0.08 * ARROW_LENGTH);
        placed.quaternion.setFromUnitVectors(UP, frame[axis]);
        placed.updateMatrix();
        arrows.setMatrixAt(index, placed.matrix);
      });
      arrows.count = frames.length;
      arrows.instanceMatrix.needsUpdate = true;
    }
    return this.scene;
  }
}
