import type { GLTF } from '@gltf-transform/core';
import { Color } from 'three';
import type { MaterialBundle } from '../../material/bundle';
import { roughnessFromShininess } from '../../material/roughness';
import type { MaterialSettings } from '../../material/schema';
import { HEIGHTS_IN_OCCLUSION } from '../../model/own-materials';
import { describeSettings } from '../exported';
import { type Draft, declareExtension } from '../../gltf/draft';
import { textureInfosOf } from '../../gltf/references';
import { addTexture, placementOf, placeTexture } from './textures';

const SPECULAR_GLOSSINESS = 'KHR_materials_pbrSpecularGlossiness';
const BUMP = 'EXT_materials_bump';

/** One of the model's materials, and how we read it before it was edited. */
export interface Original {
  material: GLTF.IMaterial;
  settings: MaterialSettings;
}

/** Our material in glTF's terms. Of an `original`, everything that our settings do not describe is kept. */
export function toGltfMaterial(
  draft: Draft,
  { settings, textures }: MaterialBundle,
  original?: Original,
): { material: GLTF.IMaterial; notes: string[] } {
  const material = structuredClone(original?.material) ?? { pbrMetallicRoughness: { metallicFactor: 0 } };
  const notes = describeLosses(settings);
  const pbr = (material.pbrMetallicRoughness ??= {});
  if (material.extensions?.[SPECULAR_GLOSSINESS]) {
    delete material.extensions[SPECULAR_GLOSSINESS];
    pbr.metallicFactor = 0;
    notes.push(`Its ${SPECULAR_GLOSSINESS} became metallic-roughness, without the specular colour and map.`);
  }
  const { mapSampler, normalMapSampler, normalScale, technique, alphaMode } = settings;
  if (original) moveOtherMaps(draft, material, settings, original.settings);

  const infoFor = (slot: keyof typeof textures): GLTF.ITextureInfo | undefined => {
    if (!textures[slot]) return undefined;
    const sampler = slot === 'map' ? mapSampler : normalMapSampler;
    const info = { index: addTexture(draft, textures[slot], sampler) };
    placeTexture(draft, info, settings, sampler);
    return info;
  };
  pbr.baseColorTexture = infoFor('map');
  // Colour and roughness are rounded on their way in, so the file's own numbers stay unless they were edited.
  const keeps = (key: 'color' | 'shininess'): boolean => settings[key] === original?.settings[key];
  const colour = (keeps('color') && pbr.baseColorFactor?.slice(0, 3)) || new Color(settings.color).toArray();
  pbr.baseColorFactor = [...colour, settings.opacity];
  if (!keeps('shininess')) pbr.roughnessFactor = roughnessFromShininess(settings.shininess);
  const normals = infoFor('normalMap');
  material.normalTexture = normals && { ...normals, scale: technique === 'flat' ? 0 : normalScale };
  material.name = settings.name;
  material.doubleSided = settings.doubleSided;
  material.alphaMode = alphaMode.toUpperCase() as GLTF.MaterialAlphaMode;
  material.alphaCutoff = alphaMode === 'mask' ? settings.alphaCutoff : undefined;

  // glTF has no slot for heights. As occlusion of no strength they show nowhere, yet every tool loads and keeps them.
  const heights = infoFor('heightMap');
  if (material.occlusionTexture?.strength === 0) material.occlusionTexture = undefined;
  const heightTexture = heights && (material.occlusionTexture ? heights.index : HEIGHTS_IN_OCCLUSION);
  material.occlusionTexture ??= heights && { ...heights, strength: 0 };
  keepAsBump(draft, material, heightTexture === HEIGHTS_IN_OCCLUSION ? undefined : heights);
  const noUrls = { $schema: undefined, map: undefined, normalMap: undefined, heightMap: undefined };
  const extras = typeof material.extras === 'object' ? material.extras : {};
  material.extras = { ...extras, normalLab: { ...settings, ...noUrls, heightTexture } };
  return { material, notes };
}

/** Where occlusion is taken, a bump map of no strength makes three's loader fetch the heights. A real one stays. */
function keepAsBump(draft: Draft, material: GLTF.IMaterial, heights?: GLTF.ITextureInfo): void {
  const { [BUMP]: bump, ...others } = material.extensions ?? {};
  if (bump && (bump as { bumpFactor?: number }).bumpFactor !== 0) return;
  if (heights) declareExtension(draft, BUMP);
  const extensions = heights ? { ...others, [BUMP]: { bumpFactor: 0, bumpTexture: heights } } : others;
  material.extensions = Object.keys(extensions).length > 0 ? extensions : undefined;
}

/** Roughness, emission and the like must go on lining up with the maps that the user has tiled. */
function moveOtherMaps(draft: Draft, material: GLTF.IMaterial, now: MaterialSettings, before: MaterialSettings): void {
  const leaders = [
    { placement: placementOf(material.pbrMetallicRoughness?.baseColorTexture), sampler: 'mapSampler' },
    { placement: placementOf(material.normalTexture), sampler: 'normalMapSampler' },
  ] as const;
  for (const info of textureInfosOf(material)) {
    const key = leaders.find(({ placement }) => placement === placementOf(info))?.sampler;
    const layout = (settings: MaterialSettings): string =>
      JSON.stringify([settings.tiling, settings.offset, key && settings[key]]);
    if (key && layout(now) !== layout(before)) placeTexture(draft, info, now, now[key]);
  }
}

function describeLosses(settings: MaterialSettings): string[] {
  const lost = describeSettings(settings, ['ambient', 'selfShadow', 'toksvig', 'asPublished']);
  if (settings.technique !== 'flat') lost.push(...describeSettings(settings, ['technique']));
  return lost.length > 0
    ? [`Other glTF viewers will not show: ${lost.join(', ')}. The file keeps them for normal-lab.`]
    : [];
}
