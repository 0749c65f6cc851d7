import { TECHNIQUES } from '../core/material/defaults';
import { NORMAL_FORMATS } from '../core/normals/conventions';
import type { NormalMappingMaterial } from './material';

export type Defines = Record<string, string | number>;

/** What the program depends on besides the material's options. */
export interface Circumstances {
  hasPointLight: boolean;
  /** Whether the base colour and the relief have the same UV transform. */
  sharesUvs: boolean;
  outputsSrgb: boolean;
  /** The attribute that holds the mesh's tangents. */
  tangentSlot: string;
}

/** Whether the shader lights in tangent space. With no relief to show, a mesh is spared its tangents. */
export function usesTangents({ normalMap, heightMap, asPublished, inspect }: NormalMappingMaterial): boolean {
  return normalMap !== null || heightMap !== null || asPublished || inspect !== null;
}

/** The defines for a material's current settings. Only switches and empty slots count, so no slider recompiles. */
export function variantOf(
  material: NormalMappingMaterial,
  { hasPointLight, sharesUvs, outputsSrgb, tangentSlot }: Circumstances,
): Defines {
  const { map, normalMap, heightMap, technique } = material;
  const uvAttribute = (channel = 0): string => (channel > 0 ? `uv${channel}` : 'uv');
  const reliefChannel = (normalMap ?? heightMap ?? map)?.channel;
  const readsNormals = normalMap !== null && technique !== 'flat';
  const hasParallax = technique !== 'flat' && technique !== 'normal';
  const wanted = {
    TECHNIQUE: TECHNIQUES.indexOf(technique),
    TANGENT_SPACE: usesTangents(material),
    USE_TANGENT: usesTangents(material),
    tangent: usesTangents(material) && tangentSlot !== 'tangent' && tangentSlot,
    HAS_UV: map !== null || usesTangents(material),
    RELIEF_UV: uvAttribute(reliefChannel),
    BASE_UV: uvAttribute(map?.channel),
    ...Object.fromEntries([reliefChannel, map?.channel].filter(Boolean).map((channel) => [`USE_UV${channel}`, true])),
    BASE_MAP: map !== null,
    SEPARATE_BASE_UV: map !== null && !(sharesUvs && map.channel === reliefChannel),
    NORMAL_FORMAT: readsNormals && NORMAL_FORMATS.indexOf(material.normalFormat),
    TOKSVIG: readsNormals && material.toksvig,
    UV_SHIFT: hasParallax && heightMap !== null,
    SELF_SHADOW: technique === 'pom' && material.selfShadow,
    PER_PIXEL_VIEW: hasParallax || material.perPixelView,
    AS_PUBLISHED: material.asPublished,
    ALPHA_MASK: material.alphaMode === 'mask' || material.alphaTest > 0,
    POINT_LIGHT: hasPointLight,
    SRGB_OUTPUT: outputsSrgb,
    INSPECT: material.inspect !== null,
  };
  const defines: Defines = {};
  for (const [name, value] of Object.entries(wanted)) if (value !== false) defines[name] = value === true ? '' : value;
  return defines;
}
