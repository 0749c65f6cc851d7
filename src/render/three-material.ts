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
import { runsAgainstV, uvOriginOf } from './uv-layout';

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
  const shading: Shading = {
    ...SHADING_DEFAULTS,
    color: `#${source.color?.getHexString() ?? 'ffffff'}`,
    shininess: source.shininess === undefined ? shininessForModel(source.roughness) : source.shininess / 128,
    normalScale: x,
    green: x * y * (expectsNoTangents(source, mesh) ? -1 : 1) < 0 ? 'down' : 'up',
    doubleSided: source.side === DoubleSide,
    vertexColors: source.vertexColors,
    alphaMode: source.transparent ? 'blend' : source.alphaTest > 0 ? 'mask' : 'opaque',
    alphaCutoff: source.alphaTest || SHADING_DEFAULTS.alphaCutoff,
    opacity: source.opacity,
  };
  return { shading, map: source.map ?? undefined, normalMap };
}

/** Materials whose y has been turned back, because their meshes now have our tangents. */
const adapted = new WeakSet<Material>();

/** Without tangents three takes green as +v. So GLTFLoader negates y where v runs down, which our tangents see to. */
export function expectsNoTangents(source: AnyMaterial, { geometry }: Mesh): boolean {
  const hadTangents = geometry.hasAttribute('tangent') && !hasGeneratedTangents(geometry);
  return (
    !!source.normalMap && !hadTangents && !adapted.has(source) && runsAgainstV(source.normalMap, uvOriginOf(geometry))
  );
}

/** Keeps the look of such a material on meshes that have been given tangents, such as a clone shown beside ours. */
export function adaptToTangents(source: AnyMaterial): void {
  adapted.add(source);
  source.normalScale?.setY(-source.normalScale.y);
}
