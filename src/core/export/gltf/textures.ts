import type { GLTF } from '@gltf-transform/core';
import { type NamedBytes, stemOf } from '../../files';
import { sniffMimeType } from '../../image/formats';
import { SAMPLER_DEFAULTS } from '../../material/defaults';
import type { Sampler, Shading } from '../../material/schema';
import { GL_NEAREST, GL_WRAPS, imageOfTexture } from '../../model/own-materials';
import { composeTiling } from '../../material/tiling';
import { addView, type Draft, declareExtension, indexIn } from '../../gltf/draft';
import { withoutColourTags } from './png-tags';

const TRANSFORM = 'KHR_texture_transform';
const GL_LINEAR = 9729;
const GL_LINEAR_MIPMAP_LINEAR = 9987;

const sameBytes = (a: Uint8Array | undefined, b: Uint8Array): boolean =>
  a?.length === b.length && a.every((byte, index) => byte === b[index]);

/** A texture of the model that shows this very file, in whatever format. */
export function findTexture({ json, data }: Draft, bytes: Uint8Array): GLTF.ITexture | undefined {
  return json.textures?.find((texture) => {
    const view = json.bufferViews?.[json.images?.[imageOfTexture(texture) ?? -1]?.bufferView ?? -1];
    return view && sameBytes(data.get(view), bytes);
  });
}

/** The index of a texture that shows the file with this wrapping and filter. No image is stored twice. */
export function addTexture(draft: Draft, file: NamedBytes, { wrapU, wrapV, filter } = SAMPLER_DEFAULTS): number {
  const { json } = draft;
  const addImage = (bytes: Uint8Array): GLTF.ITexture => {
    const image = { name: stemOf(file.name), mimeType: sniffMimeType(bytes), bufferView: addView(draft, bytes) };
    return { source: (json.images ??= []).push(image) - 1 };
  };
  const plain = withoutColourTags(file.bytes);
  const texture = findTexture(draft, file.bytes) ?? findTexture(draft, plain) ?? addImage(plain);
  const sampler = {
    magFilter: filter === 'nearest' ? GL_NEAREST : GL_LINEAR,
    minFilter: GL_LINEAR_MIPMAP_LINEAR,
    wrapS: GL_WRAPS[wrapU],
    wrapT: GL_WRAPS[wrapV],
  } as GLTF.ISampler;
  return indexIn((json.textures ??= []), { ...texture, sampler: indexIn((json.samplers ??= []), sampler) });
}

export function placeTexture(
  draft: Draft,
  info: GLTF.ITextureInfo,
  settings: Shading,
  sampler: Sampler = SAMPLER_DEFAULTS,
): void {
  const transform = composeTiling(settings, sampler);
  const isIdentity = Object.values(transform).join() === '0,0,0,1,1';
  if (!isIdentity) declareExtension(draft, TRANSFORM);
  const { [TRANSFORM]: _replaced, ...others } = info.extensions ?? {};
  const extensions = isIdentity ? others : { ...others, [TRANSFORM]: transform };
  info.texCoord = sampler.uvSet || undefined;
  info.extensions = Object.keys(extensions).length > 0 ? extensions : undefined;
}

/** Equal for two textures that lie alike on a mesh. */
export function placementOf(info?: GLTF.ITextureInfo): string | undefined {
  return info && JSON.stringify([info.texCoord ?? 0, info.extensions?.[TRANSFORM]]);
}
