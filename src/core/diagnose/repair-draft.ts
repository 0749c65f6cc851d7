import type { GLTF } from '@gltf-transform/core';
import { completePrimitive } from '../gltf/complete-primitive';
import { addView, type Draft, declareExtension, indexIn } from '../gltf/draft';
import { textureInfosOf } from '../gltf/references';
import { sniffMimeType } from '../image/formats';
import { imageOfTexture } from '../model/own-materials';
import type { Fix } from './findings';
import { NORMAL_SLOT } from './model';
import type { Part } from './part-findings';

export const BASIS = 'KHR_texture_basisu';

/** Writes what a primitive lacks, or what it holds wrongly, as the material makes it on screen. */
export function repairPart(draft: Draft, primitive: GLTF.IMeshPrimitive, part: Part, fixes: Fix[]): void {
  const { uvSet } = part.placement;
  const { attributes } = primitive;
  const makesUvs = fixes.includes('make-uvs');
  // Tangents that were derived from the old UVs mean nothing on new ones.
  const makesTangents = fixes.includes('make-tangents') || (makesUvs && 'TANGENT' in attributes);
  if (makesUvs) delete attributes[`TEXCOORD_${uvSet}`];
  if (makesTangents) delete attributes.TANGENT;
  completePrimitive(draft, primitive, part.drawn.primitive, {
    // A file's UV sets must be numbered without gaps.
    uvSets: makesUvs ? Array.from({ length: uvSet + 1 }, (_, set) => set) : [],
    tangents: makesTangents ? { uvSet, uvToImage: [1, 0, 0, part.staysFlipped ? 1 : -1] } : undefined,
  });
}

/** Puts a PNG or KTX2 file in place of an image wherever that serves as normals. As any other map it stays. */
export function replaceNormalImage(draft: Draft, image: number, bytes: Uint8Array): void {
  const { images = [], textures = [], materials } = draft.json;
  const usesOf = (slots?: RegExp): GLTF.ITextureInfo[] =>
    textureInfosOf(materials, slots).filter(({ index }) => imageOfTexture(textures[index] ?? {}) === image);
  const asNormals = usesOf(NORMAL_SLOT);
  const source = asNormals.length === usesOf().length ? image : images.length;
  const mimeType = sniffMimeType(bytes);
  images[source] = { ...images[image], mimeType, bufferView: addView(draft, bytes) };
  const isBasis = mimeType === 'image/ktx2';
  if (isBasis) declareExtension(draft, BASIS, true);
  for (const info of asNormals) {
    const texture = {
      ...textures[info.index],
      source: isBasis ? undefined : source,
      extensions: isBasis ? { [BASIS]: { source } } : undefined,
    };
    if (source === image) textures[info.index] = texture;
    else info.index = indexIn(textures, texture);
  }
}
