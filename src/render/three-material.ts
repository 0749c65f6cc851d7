import {
  DoubleSide,
  type Material,
  type Mesh,
  type MeshPhongMaterial,
  type MeshStandardMaterial,
  type Texture,
} from 'three';
import { SHADING_DEFAULTS } from '../core/material/defaults';
import { shininessFromRoughness } from '../core/material/roughness';
import type { Shading } from '../core/material/schema';
import { hasGeneratedTangents } from '../core/mesh/prepare-geometry';

type AnyMaterial = Material &
  Partial<
    Pick<MeshStandardMaterial, 'color' | 'map' | 'normalMap' | 'normalScale' | 'roughness'> &
      Pick<MeshPhongMaterial, 'shininess'>
  >;

/**
 * Our highlight always has the light's full strength, so the wide lobe of a rough surface would wash its colour out.
 * A converted material therefore never gets a wider one than this.
 */
const WIDEST_CONVERTED_SHININESS = 2;
const TIGHTEST_CONVERTED_SHININESS = 8;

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
    shininess: shininessOf(source),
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

function shininessOf({ shininess, roughness = 1 }: AnyMaterial): number {
  if (shininess !== undefined) return shininess / 128;
  const matching = Math.min(shininessFromRoughness(roughness), TIGHTEST_CONVERTED_SHININESS);
  return Number(Math.max(matching, WIDEST_CONVERTED_SHININESS).toFixed(3));
}
