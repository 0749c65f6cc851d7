import type { GLTF } from '@gltf-transform/core';
import type { MaterialBundle } from '../../material/bundle';
import { SAMPLER_DEFAULTS } from '../../material/defaults';
import type { GeometryNeeds } from '../../mesh/prepare-geometry';

/** What a primitive lacks for wearing the material, if anything. */
export function needsOf(
  { attributes }: GLTF.IMeshPrimitive,
  { settings, textures }: MaterialBundle,
): GeometryNeeds | undefined {
  const relief = textures.normalMap && (settings.normalMapSampler ?? SAMPLER_DEFAULTS);
  const base = textures.map && (settings.mapSampler ?? SAMPLER_DEFAULTS);
  // A file's UV sets must be numbered without gaps.
  const setCount = Math.max(relief?.uvSet ?? -1, base?.uvSet ?? -1) + 1;
  const uvSets = Array.from({ length: setCount }, (_, set) => set);
  const wantsTangents = !!relief || 'TEXCOORD_0' in attributes;
  const wanted = ['NORMAL', ...(wantsTangents ? ['TANGENT'] : []), ...uvSets.map((set) => `TEXCOORD_${set}`)];
  if (wanted.every((semantic) => semantic in attributes)) return undefined;
  if (!wantsTangents) return { uvSets };
  const { uvSet, rotationRad, scale } = relief ?? SAMPLER_DEFAULTS;
  const [c, s] = [Math.cos(rotationRad), Math.sin(rotationRad)];
  return { uvSets, tangents: { uvSet, uvToImage: [c * scale[0], s * scale[1], s * scale[0], -c * scale[1]] } };
}
