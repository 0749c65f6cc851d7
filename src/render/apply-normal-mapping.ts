import { Material, type Mesh, type MeshStandardMaterial, type Object3D, ObjectSpaceNormalMap } from 'three';
import { InputError } from '../core/errors';
import { SHADING_DEFAULTS, TEXTURE_SLOTS } from '../core/material/defaults';
import type { MaterialSettings } from '../core/material/schema';
import { prepareGeometry } from '../core/mesh/prepare-geometry';
import { restoreUvs } from '../core/mesh/quantised-uvs';
import { reconcile } from '../core/model/exact-settings';
import { NormalMappingMaterial } from './material';
import { applySettings, type SlotTextures, samplerFor } from './material-settings';
import { ANISOTROPY, applySampler, samplerOf } from './textures';
import { adaptToTangents, convertThreeMaterial, expectsNoTangents } from './three-material';
import { uvOriginOf, uvToImageOf } from './uv-layout';

export function meshesUnder(root: Object3D): Mesh[] {
  return root.getObjectsByProperty('isMesh', true) as Mesh[];
}

/**
 * Readies every mesh under `root` (normals, MikkTSpace tangents) and gives it `material`. Without one, each mesh gets
 * a NormalMappingMaterial that keeps its own textures and settings. Meshes that shared a material still do.
 */
export async function applyNormalMapping(root: Object3D, material?: NormalMappingMaterial): Promise<void> {
  const converted = new Map<Material, NormalMappingMaterial>();
  const convert = (source: Material, mesh: Mesh): NormalMappingMaterial => {
    if (source instanceof NormalMappingMaterial) return source;
    if (!converted.has(source)) converted.set(source, fromThreeMaterial(source, mesh));
    return converted.get(source) as NormalMappingMaterial;
  };
  const meshes = meshesUnder(root);
  const replaced = new Set(meshes.flatMap(tangentlessMaterialsOf));
  // All are converted before any is assigned, so that a refusal changes nothing.
  const worn = meshes.map((mesh) => {
    const own = mesh.material;
    return material ?? (Array.isArray(own) ? own.map((each) => convert(each, mesh)) : convert(own, mesh));
  });
  for (const [index, mesh] of meshes.entries()) {
    if (material) freeUvsFromMaterial(mesh);
    mesh.material = worn[index];
  }
  for (const { geometry, material: assigned } of meshes) {
    for (const each of [assigned].flat() as NormalMappingMaterial[]) {
      // A mesh with UVs gets tangents even if its material has no normal map yet, so that adding one causes no stall.
      if (!each.normalMap && geometry.hasAttribute('uv')) {
        prepareGeometry(geometry, {
          uvSets: [],
          tangents: { uvSet: 0, uvToImage: uvToImageOf(null, uvOriginOf(geometry)) },
        });
      }
      each.prepare(geometry);
    }
  }
  if (replaced.size === 0) return;
  let top = root;
  while (top.parent) top = top.parent;
  const stillBare = meshesUnder(top).filter(({ geometry }) => !geometry.hasAttribute('tangent'));
  for (const needed of stillBare.flatMap((mesh) => mesh.material)) replaced.delete(needed);
  replaced.forEach(adaptToTangents);
}

function tangentlessMaterialsOf(mesh: Mesh): Material[] {
  return [mesh.material]
    .flat()
    .filter((each) => !(each instanceof NormalMappingMaterial) && expectsNoTangents(each, mesh));
}

/** Quantised UVs may rely on the texture transform of the material that is about to be replaced. */
function freeUvsFromMaterial({ geometry, material }: Mesh): void {
  const { map, normalMap } = material as Partial<MeshStandardMaterial>;
  const [texture, { uv }] = [map ?? normalMap, geometry.attributes];
  const restored = uv && texture && restoreUvs(uv, texture.repeat.toArray().map(Math.abs), texture.offset.toArray());
  if (!restored) return;
  // Frees the GPU's copy of the old ones.
  geometry.dispose();
  geometry.setAttribute('uv', restored);
}

function fromThreeMaterial(source: Material, mesh: Mesh): NormalMappingMaterial {
  const { shading, map, normalMap } = convertThreeMaterial(source, mesh);
  const { name, userData } = source;
  // A .glb that normal-lab exported holds the exact settings, and its heights as occlusion or bump of no strength.
  const exact = userData.normalLab as (MaterialSettings & { heightTexture?: unknown }) | undefined;
  const {
    aoMap,
    bumpMap,
    bumpScale,
    roughness = 1,
    normalMapType,
    fog,
    wireframe,
  } = source as Partial<MeshStandardMaterial>;
  if (normalMap && normalMapType === ObjectSpaceNormalMap) {
    throw new InputError(`${name || 'A material'} has an object-space normal map; this material reads tangent space.`);
  }
  const heightMap = (exact?.heightTexture === 'occlusion' ? aoMap : exact && bumpScale === 0 && bumpMap) || undefined;
  const textures: SlotTextures = { map, normalMap, heightMap };
  for (const texture of [map, normalMap, heightMap])
    if (texture) texture.anisotropy = Math.max(texture.anisotropy, ANISOTROPY);
  const material = new NormalMappingMaterial({ fog, wireframe });
  const { toneMapped, forceSinglePass } = material;
  // Blending, depth, stencil, clipping and polygon offset: what every three material has.
  Material.prototype.copy.call(material, Object.create(source, { userData: { value: {} } }));
  Object.assign(material, shading, { map: map ?? null, normalMap, userData, toneMapped, forceSinglePass });
  if (exact?.version === 1) {
    const samplers = { mapSampler: map && samplerOf(map), normalMapSampler: normalMap && samplerOf(normalMap) };
    const settings = reconcile({ ...SHADING_DEFAULTS, ...exact }, { ...shading, ...samplers, name, roughness });
    // The file has the tiling folded into each texture's transform, so those are put back as they were.
    for (const slot of TEXTURE_SLOTS)
      textures[slot] &&= applySampler(textures[slot].clone(), samplerFor(settings, slot));
    applySettings(material, settings, textures);
  }
  return material;
}
