import { isDataUri } from '../data-uri';
import { InputError, messageOf } from '../errors';
import { isNetworkAddress, type ReadRelative } from '../files';
import { refuseImpostor } from '../impostors';
import { checkTriangleCount } from '../limits';
import { pathsOfUrl } from '../material/bundle';
import { parseParams } from '../params';
import { checkOutline, damagedModel } from './check-outline';
import { type GltfOutline, outlineSchema } from './outline';

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
export const TRIANGLES = 4;
export const TRIANGLE_FAN = 6;

export interface GltfContainer {
  json: GltfOutline;
  /** A .glb's binary chunk: a view of the bytes given. */
  binary?: Uint8Array;
  /** Drawn in the default scene, instances included. */
  triangles: number;
}

/** A file outside the model's own. */
export interface ExternalFile {
  kind: 'buffer' | 'image';
  /** As the JSON spells it. */
  uri: string;
  /** Percent-decoded, with "/" between folders, relative to the model. */
  path: string;
}

/** Splits a .glb or .gltf, whatever its name, validates its outline and applies the limits. Nothing is decoded. */
export function openGltf(bytes: Uint8Array, fileName: string): GltfContainer {
  refuseImpostor(bytes, fileName);
  const { text, binary } = splitChunks(bytes, fileName);
  const json = parseJson(text, fileName) as GltfOutline;
  const version: unknown = json?.asset?.version;
  if (typeof version === 'string' && !/^2\.\d+$/.test(version)) throw unsupportedVersion(fileName, version);
  parseParams(outlineSchema, json, `${fileName}: this is not a valid glTF model`);
  // Before the other checks, so that a model over the limit is refused in those words.
  const triangles = countDrawnTriangles(json);
  checkTriangleCount(fileName, triangles);
  checkOutline(json, fileName);
  const [first] = json.buffers ?? [];
  const isStored = json.bufferViews?.some(({ buffer, extensions = {} }) => buffer === 0 && !Object.keys(extensions)[0]);
  if (first && !first.uri && (binary || isStored) && (binary?.length ?? 0) < first.byteLength) {
    throw damagedModel(fileName, 'its binary data is missing or cut short');
  }
  return { json, binary, triangles };
}

function unsupportedVersion(fileName: string, version: string | number): InputError {
  return new InputError(`${fileName}: this is glTF version ${version}; only version 2 can be read.`);
}

function splitChunks(bytes: Uint8Array, fileName: string): { text: Uint8Array; binary?: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 4 || view.getUint32(0, true) !== GLB_MAGIC) return { text: bytes };
  const cutShort = new InputError(`${fileName}: this model is cut short, at ${bytes.length} bytes.`);
  if (bytes.length < 20) throw cutShort;
  if (view.getUint32(4, true) !== 2) throw unsupportedVersion(fileName, view.getUint32(4, true));
  const length = view.getUint32(8, true);
  if (length > bytes.length) throw cutShort;
  const chunks = new Map<number, Uint8Array>();
  for (let at = 12; at + 8 <= length && chunks.size < 2; ) {
    const end = at + 8 + view.getUint32(at, true);
    if (end > bytes.length) throw cutShort;
    chunks.set(view.getUint32(at + 4, true), bytes.subarray(at + 8, end));
    at = end;
  }
  const text = chunks.get(JSON_CHUNK);
  if (!text) throw damagedModel(fileName, 'it has no JSON chunk');
  return { text, binary: chunks.get(BINARY_CHUNK) };
}

function parseJson(text: Uint8Array, fileName: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(text));
  } catch (error) {
    const cause = messageOf(error).replace(/[\p{Cc}\uFFFD]/gu, '?');
    throw new InputError(`${fileName}: this is not a glTF model, or it is damaged or cut short (${cause}).`);
  }
}

/** Whether `withPlainUvs` has anything to look at. Variants and animated transforms would undo its work. */
export function mayQuantiseUvs({ extensionsUsed = [] }: { extensionsUsed?: string[] }): boolean {
  const uses = (name: string): boolean => extensionsUsed.includes(`KHR_${name}`);
  return (
    uses('mesh_quantization') && uses('texture_transform') && !uses('materials_variants') && !uses('animation_pointer')
  );
}

export function triangleCountOf(mode: number, vertexCount: number): number {
  if (mode === TRIANGLES) return Math.floor(vertexCount / 3);
  return mode > TRIANGLES ? Math.max(0, vertexCount - 2) : 0;
}

function countDrawnTriangles({ scene = 0, scenes, nodes = [], meshes = [], accessors = [] }: GltfOutline): number {
  const countOf = (accessor: number): number => accessors[accessor]?.count ?? 0;
  const perMesh = meshes.map(({ primitives }) =>
    primitives
      .filter(({ attributes }) => 'POSITION' in attributes)
      .map(({ mode = TRIANGLES, indices, attributes }) =>
        triangleCountOf(mode, countOf(indices ?? attributes.POSITION)),
      )
      .reduce((sum, count) => sum + count, 0),
  );
  let triangles = 0;
  const drawn = new Set(scenes?.[scene]?.nodes);
  for (const index of drawn) {
    const { children = [], mesh = -1, extensions } = nodes[index] ?? {};
    const [instanceAccessor] = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
    triangles += (perMesh[mesh] ?? 0) * (instanceAccessor === undefined ? 1 : countOf(instanceAccessor));
    for (const child of children) drawn.add(child);
  }
  return triangles;
}

/** The files that a model refers to, each once. An address on the network is refused. */
export function listExternalFiles({ buffers = [], images = [] }: GltfOutline, fileName: string): ExternalFile[] {
  const files = new Map<string, ExternalFile>();
  for (const [kind, list] of [['image', images] as const, ['buffer', buffers] as const]) {
    for (const { uri } of list) {
      if (!uri || isDataUri(uri)) continue;
      const [path] = pathsOfUrl(uri);
      if (isNetworkAddress(path)) {
        throw new InputError(`${fileName}: it refers to the address ${uri}; only files beside the model are read.`);
      }
      files.set(uri, { kind, uri, path });
    }
  }
  return [...files.values()];
}

/** The bytes of one of `listExternalFiles`, or an error that names both it and the model. */
export async function readExternalFile(
  { kind, uri, path }: ExternalFile,
  fileName: string,
  readRelative?: ReadRelative,
): Promise<Uint8Array> {
  try {
    if (!readRelative) throw new Error('it was not given with the model.');
    const bytes = await readRelative(path).catch((error: unknown) => {
      // A plain name may look percent-encoded, as "a%20b.bin" does.
      const [, plain] = pathsOfUrl(uri);
      if (!plain) throw error;
      return readRelative(plain).catch(() => Promise.reject(error));
    });
    // A buffer is raw numbers, which may begin with any letters, so only a small one is suspected.
    if (kind === 'image' || bytes.length < 2 ** 20) refuseImpostor(bytes, path);
    return bytes;
  } catch (error) {
    throw new InputError(`${fileName}: its ${kind} "${path}" is missing or unreadable: ${messageOf(error)}`);
  }
}

/** Refuses a buffer, wherever it came from, that holds less than the JSON says. */
export function checkBufferLength(json: GltfOutline, index: number, bytes: Uint8Array, fileName: string): void {
  const { uri = '', byteLength = 0 } = json.buffers?.[index] ?? {};
  if (bytes.length >= byteLength) return;
  const name = isDataUri(uri) ? `embedded buffer ${index}` : `buffer "${pathsOfUrl(uri)[0]}"`;
  throw new InputError(`${fileName}: its ${name} is cut short: it holds ${bytes.length} of ${byteLength} bytes.`);
}
