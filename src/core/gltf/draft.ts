import type { GLTF } from '@gltf-transform/core';
import type { NamedBytes } from '../files';
import { openGltf } from './container';
import { checkFileSize } from '../limits';
import { padded, toGlb } from '../model/pack-model';

const MESHOPT = ['EXT_meshopt_compression', 'KHR_meshopt_compression'];

interface ByteRange {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

/**
 * A .glb being edited as its own JSON. A library's object model would drop the extensions that it does not know and
 * decompress every mesh; here, whatever is not touched stays as it is.
 */
export interface Draft {
  name: string;
  json: GLTF.IGLTF;
  /** The bytes behind each range of the binary chunk. */
  data: Map<ByteRange, Uint8Array>;
}

/** A compressed view has two: its place in a buffer that is never stored, and its compressed bytes. */
function storedRanges({ bufferViews = [] }: GLTF.IGLTF): ByteRange[] {
  const ranges = bufferViews.flatMap((view) => [view, ...MESHOPT.map((name) => view.extensions?.[name] as ByteRange)]);
  return ranges.filter((range) => range?.buffer === 0);
}

/** The .glb must refer to no other file. */
export function openDraft({ name, bytes }: NamedBytes): Draft {
  const { json: outline, binary = new Uint8Array() } = openGltf(bytes, name);
  const json = outline as GLTF.IGLTF;
  const bytesOf = ({ byteOffset = 0, byteLength }: ByteRange): Uint8Array =>
    binary.subarray(byteOffset, byteOffset + byteLength);
  return { name, json, data: new Map(storedRanges(json).map((range) => [range, bytesOf(range)])) };
}

export function addView({ json, data }: Draft, bytes: Uint8Array, fields: Partial<GLTF.IBufferView> = {}): number {
  const view = { buffer: 0, byteLength: bytes.length, ...fields };
  data.set(view, bytes);
  return (json.bufferViews ??= []).push(view) - 1;
}

export function declareExtension({ json }: Draft, name: string, isRequired = false): void {
  json.extensionsUsed = [...new Set([...(json.extensionsUsed ?? []), name])];
  if (isRequired) json.extensionsRequired = [...new Set([...(json.extensionsRequired ?? []), name])];
}

/** Stops declaring these extensions if nothing in the file has them any more. */
export function dropUnusedExtensions({ json }: Draft, names: string[]): void {
  const text = JSON.stringify([json.meshes, json.textures]);
  const isKept = (name: string): boolean => !names.includes(name) || text.includes(`"${name}":`);
  json.extensionsUsed &&= json.extensionsUsed.filter(isKept);
  json.extensionsRequired &&= json.extensionsRequired.filter(isKept);
}

export function indexIn<Item>(list: Item[], item: Item): number {
  const index = list.findIndex((other) => JSON.stringify(other) === JSON.stringify(item));
  return index < 0 ? list.push(item) - 1 : index;
}

export function writeDraft({ name, json, data }: Draft): Uint8Array {
  let length = 0;
  const parts = storedRanges(json).map((range) => {
    range.byteOffset = length;
    length += padded(range.byteLength);
    return { bytes: data.get(range) as Uint8Array, at: range.byteOffset };
  });
  checkFileSize(`${name}, with its textures`, length);
  if (length > 0) (json.buffers ??= [])[0] = { ...json.buffers?.[0], byteLength: length };
  // glTF allows no empty list.
  const filled = Object.entries(json).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  return toGlb(new TextEncoder().encode(JSON.stringify(Object.fromEntries(filled))), parts, length);
}
