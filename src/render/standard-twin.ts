import { MeshStandardMaterial, type Texture } from 'three';
import { roughnessFromShininess } from '../core/material/roughness';
import type { NormalMappingMaterial } from './material';
import { composeUvTransform } from './uv-layout';

/** three's own PBR material with the same maps and the nearest settings, on glTF UVs. Its light must be π times ours. */
export class StandardTwin extends MeshStandardMaterial {
  /** Clones, which share their pixels on the GPU, because three keeps tiling on the texture. */
  private readonly placed = new Map<'map' | 'normalMap', { source: Texture; clone: Texture }>();
  private variantKey = '';

  follow(ours: NormalMappingMaterial): this {
    const { side, transparent, depthWrite, vertexColors, opacity } = ours;
    Object.assign(this, { side, transparent, depthWrite, vertexColors, opacity });
    this.alphaTest = ours.alphaMode === 'mask' ? ours.alphaCutoff : 0;
    this.map = this.emissiveMap = this.place('map', ours);
    this.normalMap = this.place('normalMap', ours);
    this.color.copy(ours.color);
    // Stands in for an ambient light, which would have to differ from one material to the next.
    this.emissive.copy(ours.color).multiplyScalar(ours.ambient);
    this.roughness = roughnessFromShininess(ours.shininess);
    this.normalScale.copy(ours.texelScale);
    const key = [side, transparent, vertexColors, this.map?.channel, this.normalMap?.channel].join();
    if (key !== this.variantKey) this.needsUpdate = true;
    this.variantKey = key;
    return this;
  }

  override dispose(): void {
    for (const { clone } of this.placed.values()) clone.dispose();
    this.placed.clear();
    super.dispose();
  }

  private place(slot: 'map' | 'normalMap', ours: NormalMappingMaterial): Texture | null {
    const source = ours[slot];
    if (this.placed.get(slot)?.source !== source) {
      this.placed.get(slot)?.clone.dispose();
      this.placed.delete(slot);
      if (source) this.placed.set(slot, { source, clone: Object.assign(source.clone(), { matrixAutoUpdate: false }) });
    }
    const clone = this.placed.get(slot)?.clone ?? null;
    if (clone) composeUvTransform(clone.matrix, source, 'top', ours);
    return clone;
  }
}
