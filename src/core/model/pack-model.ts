import { fromDataUri, isDataUri } from '../data-uri';
import { reading } from '../errors';
import type { ReadRelative } from '../files';
import { checkBufferLength, listExternalFiles, openGltf, readExternalFile } from '../gltf/container';
import { sniffMimeType } from '../image/formats';
import { checkFileSize } from '../limits';

export const padded = (length: number): number => Math.ceil(length / 4) * 4;

/**
 * A model and the files that it refers to as one .glb, so that it can be stored, linked and loaded with no further
 * reads. Nothing is decoded or dropped. A .glb that refers to nothing is returned itself.
 */
export async function packModel(bytes: Uint8Array, fileName: string, readRelative?: ReadRelative): Promise<Uint8Array> {
  const { json, binary } = openGltf(bytes, fileName);
  const { buffers = [], images = [] } = json;
  if (binary && ![...buffers, ...images].some(({ uri }) => uri)) return bytes;

  const external = new Map<string, Uint8Array>();
  for (const file of listExternalFiles(json, fileName)) {
    external.set(file.uri, await readExternalFile(file, fileName, readRelative));
  }
  const read = async (uri: string): Promise<Uint8Array> =>
    external.get(uri) ?? reading(fileName, 'model', () => fromDataUri(uri));

  const parts: { bytes: Uint8Array; at: number }[] = [];
  let length = 0;
  const append = (part: Uint8Array): number => {
    const at = length;
    parts.push({ bytes: part, at });
    length += padded(part.length);
    checkFileSize(fileName, length);
    return at;
  };

  // Meshopt's fallback buffers hold no data, and stay as they are after the one real buffer.
  const fallbacks: typeof buffers = [];
  const places: { buffer: number; at: number }[] = [];
  for (const [index, buffer] of buffers.entries()) {
    const data = buffer.uri ? await read(buffer.uri) : index === 0 ? binary : undefined;
    if (data) checkBufferLength(json, index, data, fileName);
    places.push(data ? { buffer: 0, at: append(data) } : { buffer: fallbacks.push(buffer), at: 0 });
  }
  const views = json.bufferViews ?? [];
  for (const view of views) {
    for (const range of [view, view.extensions?.EXT_meshopt_compression, view.extensions?.KHR_meshopt_compression]) {
      if (!range) continue;
      const { buffer, at } = places[range.buffer];
      Object.assign(range, { buffer, byteOffset: at + (range.byteOffset ?? 0) });
    }
  }
  for (const image of images) {
    if (!image.uri) continue;
    const data = await read(image.uri);
    const bufferView = views.push({ buffer: 0, byteOffset: append(data), byteLength: data.length }) - 1;
    const name = isDataUri(image.uri) ? {} : { name: image.uri.replace(/^.*[/\\]/, '').replaceAll('%20', ' ') };
    Object.assign(image, name, { uri: undefined, bufferView, mimeType: sniffMimeType(data) });
  }
  const stored = length > 0 ? { bufferViews: views, buffers: [{ byteLength: length }, ...fallbacks] } : {};
  return toGlb(new TextEncoder().encode(JSON.stringify({ ...json, ...stored })), parts, length);
}

export function toGlb(text: Uint8Array, parts: { bytes: Uint8Array; at: number }[], binaryLength: number): Uint8Array {
  const ascii = (tag: string): number => new DataView(new TextEncoder().encode(tag).buffer).getUint32(0, true);
  const textEnd = 20 + padded(text.length);
  const glb = new Uint8Array(textEnd + (binaryLength > 0 ? 8 + binaryLength : 0));
  new Uint32Array(glb.buffer).set([ascii('glTF'), 2, glb.length, padded(text.length), ascii('JSON')]);
  glb.fill(' '.charCodeAt(0), 20, textEnd).set(text, 20);
  if (binaryLength > 0) new Uint32Array(glb.buffer, textEnd).set([binaryLength, ascii('BIN\0')]);
  for (const { bytes, at } of parts) glb.set(bytes, textEnd + 8 + at);
  return glb;
}
