import {
  DoubleSide,
  type Material,
  type Mesh,
  type MeshPhongMaterial,
  type MeshStandardMaterial,
  type Texture,
} from 'three';
import { SHADING_DEFAULTS } from '../core/material/defaults';
import { shininessForModel } from '../core/material/roughness';
import type { Shading } from '../core/material/schema';
import { hasGeneratedTangents } from '../core/mesh/prepare-geometry';

type AnyMaterial = Material &
  Partial<
    Pick<MeshStandardMaterial, 'color' | 'map' | 'normalMap' | 'normalScale' | 'roughness'> &
      Pick<MeshPhongMaterial, 'shininess'>
  >;

export interface Converted {
  shading: Shading;
  map?: Texture;
  normalMap?: Texture;
}

/** What one of three's own materials, as drawn on `mesh`, amounts to in ours. */
export function convertThreeMaterial(source: AnyMaterial, mesh: Mesh): Converted {
  const { x = 1, y = 1 } = source.normalScale ?? {};
  const normalMap = source.normalMap ?? undefined;
  // Without tangents three takes green as +v. So GLTFLoader negates y where v runs down, which our tangents see to.
  const loaderNegatedY = !!normalMap && !normalMap.flipY && !('isDataTexture' in normalMap) && !hadTangents(mesh);
  const shading: Shading = {
    ...SHADING_DEFAULTS,
    color: `#${source.color?.getHexString() ?? 'ffffff'}`,
    shininess: source.shininess === undefined ? shininessForModel(source.roughness) : source.shininess / 128,
    normalScale: x,
    green: x * y * (loaderNegatedY ? -1 : 1) < 0 ? 'down' : 'up',
    doubleSided: source.side === DoubleSide,
    vertexColors: source.vertexColors,
    alphaMode: source.transparent ? 'blend' : source.alphaTest > 0 ? 'mask' : 'opaque',
    alphaCutoff: source.alphaTest || SHADING_DEFAULTS.alphaCutoff,
    opacity: source.opacity,
  };
  return { shading, map: source.map ?? undefined, normalMap };
}

function hadTangents({ geometry }: Mesh): boolean {
  return geometry.hasAttribute('tangent') && !hasGeneratedTangents(geometry);
}
