import { type Document, GLB_BUFFER, type JSONDocument } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { fromDataUri, isDataUri } from '../data-uri';
import { InputError, reading } from '../errors';
import type { ReadRelative } from '../files';
import { damagedModel } from './check-outline';
import { checkBufferLength, type GltfContainer, listExternalFiles, openGltf, readExternalFile } from './container';
import { createIo } from './io';
import type { GltfOutline } from './outline';

export { writeGlb } from './write';

const DRACO = 'KHR_draco_mesh_compression';
const MESHOPT = 'EXT_meshopt_compression';

export interface ReadGltfOptions {
  /** Leaves images outside the file unread, and empty in the result, so that it does not matter if one is missing. */
  geometryOnly?: boolean;
}

/** A .glb or .gltf, decompressed. Nothing is read except through `readRelative`. */
export async function readGltf(
  bytes: Uint8Array,
  fileName: string,
  readRelative?: ReadRelative,
  { geometryOnly = false }: ReadGltfOptions = {},
): Promise<Document> {
  const container = openGltf(bytes, fileName);
  const { json } = container;
  adaptToReader(json, fileName);
  const resources = await readResources(container, fileName, readRelative, geometryOnly);
  const io = createIo().registerDependencies(await loadDecoders(json.extensionsUsed ?? []));
  const gltf = await reading(fileName, 'model', () => io.readJSON({ json, resources } as JSONDocument));
  // The geometry is plain now, and these would ask for encoders when it is written.
  for (const extension of gltf.getRoot().listExtensionsUsed()) {
    if ([DRACO, MESHOPT].includes(extension.extensionName)) extension.dispose();
  }
  checkVertices(gltf, fileName);
  return gltf;
}

function adaptToReader(json: GltfOutline, fileName: string): void {
  // Minor versions are backward compatible.
  json.asset.version = '2.0';
  // The ratified meshopt extension is a superset of the older one, and one decoder reads both.
  const rename = (name: string): string => (name === 'KHR_meshopt_compression' ? MESHOPT : name);
  for (const { extensions } of json.bufferViews ?? []) {
    if (extensions?.KHR_meshopt_compression) extensions[MESHOPT] = extensions.KHR_meshopt_compression;
  }
  json.extensionsRequired = json.extensionsRequired?.map(rename);
  json.extensionsUsed = [...(json.extensionsUsed ?? []), ...(json.extensionsRequired ?? [])].map(rename);
  const unknown = json.extensionsRequired?.find((name) => !ALL_EXTENSIONS.some((e) => e.EXTENSION_NAME === name));
  if (unknown) throw new InputError(`${fileName}: it requires the glTF extension ${unknown}, which is not supported.`);
}

async function readResources(
  { json, binary }: GltfContainer,
  fileName: string,
  readRelative: ReadRelative | undefined,
  geometryOnly: boolean,
): Promise<Record<string, Uint8Array>> {
  const resources: Record<string, Uint8Array> = binary ? { [GLB_BUFFER]: binary } : {};
  if (geometryOnly) for (const image of json.images ?? []) if (image.uri) image.uri = 'data:;base64,';
  for (const file of listExternalFiles(json, fileName)) {
    resources[file.uri] = await readExternalFile(file, fileName, readRelative);
  }
  const buffers = json.buffers ?? [];
  for (const [index, item] of [...buffers, ...(json.images ?? [])].entries()) {
    const { uri } = item;
    if (!uri) continue;
    const bytes = isDataUri(uri) ? await reading(fileName, 'model', () => fromDataUri(uri)) : resources[uri];
    if (index < buffers.length) checkBufferLength(json, index, bytes, fileName);
    if (!isDataUri(uri)) continue;
    // glTF-Transform takes a name that begins with "__" for no name, and an image's type from its extension.
    item.uri = `__${index}.${/^data:image\/(\w+)/i.exec(uri)?.[1] ?? 'bin'}`;
    resources[item.uri] = bytes;
  }
  return resources;
}

async function loadDecoders(extensions: string[]): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensions.includes(DRACO)) decoders['draco3d.decoder'] = await (await import('./draco')).createDracoDecoder();
  if (extensions.includes(MESHOPT)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  return decoders;
}

const ELEMENT_SIZES: Record<string, number> = {
  POSITION: 3,
  NORMAL: 3,
  TANGENT: 4,
  TEXCOORD: 2,
  JOINTS: 4,
  WEIGHTS: 4,
};

function checkVertices(gltf: Document, fileName: string): void {
  for (const [index, mesh] of gltf.getRoot().listMeshes().entries()) {
    const refuse = (cause: string): never => {
      throw damagedModel(fileName, `mesh "${mesh.getName() || index}" ${cause}`);
    };
    for (const primitive of mesh.listPrimitives()) {
      const vertexCount = primitive.getAttribute('POSITION')?.getCount();
      if (vertexCount === undefined || primitive.getMode() < 4) continue;
      for (const semantic of primitive.listSemantics()) {
        const attribute = primitive.getAttribute(semantic);
        const size = ELEMENT_SIZES[semantic.replace(/_\d+$/, '')];
        if (size && attribute?.getElementSize() !== size) refuse(`has a ${semantic} of the wrong type`);
        if (attribute && attribute.getCount() < vertexCount) refuse(`has fewer ${semantic} values than vertices`);
      }
      const indices = primitive.getIndices()?.getArray() ?? [];
      for (let i = 0; i < indices.length; i++) {
        if (!(indices[i] >= 0 && indices[i] < vertexCount)) refuse(`uses vertex ${indices[i]} but has ${vertexCount}`);
      }
    }
  }
}
