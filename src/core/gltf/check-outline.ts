import { InputError } from '../errors';
import { checkFileSize } from '../limits';
import { COMPONENT_COUNTS, type GltfOutline } from './outline';

const COMPONENT_BYTES: Record<number, number> = {
  5120: 1,
  5121: 1,
  5122: 2,
  5123: 2,
  5125: 4,
  5126: 4,
  5130: 8,
  5131: 2,
};

type ListName = 'scenes' | 'nodes' | 'meshes' | 'skins' | 'materials' | 'accessors' | 'bufferViews' | 'buffers';

export function damagedModel(fileName: string, cause: string): InputError {
  return new InputError(`${fileName}: this model is damaged: ${cause}.`);
}

/** Refuses what would send a loader past the end of a list or a buffer, or round in circles. */
export function checkOutline(json: GltfOutline, fileName: string): void {
  checkReferences(json, fileName);
  checkHierarchy(json, fileName);
  checkByteRanges(json, fileName);
}

function checkReferences(json: GltfOutline, fileName: string): void {
  const check = (owner: string, name: ListName, indices: (number | undefined)[] = []): void => {
    const bad = indices.find((index) => index !== undefined && !json[name]?.[index]);
    if (bad !== undefined) throw damagedModel(fileName, `${owner} refers to ${name}[${bad}], which does not exist`);
  };
  check('"scene"', 'scenes', [json.scene]);
  json.scenes?.forEach((scene, i) => check(`scenes[${i}]`, 'nodes', scene.nodes));
  json.nodes?.forEach(({ children, mesh, skin, extensions }, i) => {
    check(`nodes[${i}]`, 'nodes', children);
    check(`nodes[${i}]`, 'meshes', [mesh]);
    check(`nodes[${i}]`, 'skins', [skin]);
    check(`nodes[${i}]`, 'accessors', Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}));
  });
  json.meshes?.forEach(({ primitives }, i) => {
    for (const { attributes, indices, material, targets = [] } of primitives) {
      check(`meshes[${i}]`, 'accessors', [indices, ...[attributes, ...targets].flatMap((set) => Object.values(set))]);
      check(`meshes[${i}]`, 'materials', [material]);
    }
  });
  json.skins?.forEach(({ joints, inverseBindMatrices }, i) => {
    check(`skins[${i}]`, 'nodes', joints);
    check(`skins[${i}]`, 'accessors', [inverseBindMatrices]);
  });
  json.accessors?.forEach(({ bufferView }, i) => check(`accessors[${i}]`, 'bufferViews', [bufferView]));
  json.images?.forEach(({ bufferView }, i) => check(`images[${i}]`, 'bufferViews', [bufferView]));
  json.bufferViews?.forEach(({ buffer }, i) => check(`bufferViews[${i}]`, 'buffers', [buffer]));
}

function checkHierarchy({ nodes = [] }: GltfOutline, fileName: string): void {
  const roots = new Set(nodes.keys());
  for (const child of nodes.flatMap(({ children = [] }) => children)) {
    if (!roots.delete(child)) throw damagedModel(fileName, `nodes[${child}] has more than one parent`);
  }
  // A Set's iterator also visits what is added on the way.
  for (const node of roots) for (const child of nodes[node].children ?? []) roots.add(child);
  if (roots.size < nodes.length) throw damagedModel(fileName, 'a node is its own ancestor');
}

function checkByteRanges({ accessors = [], bufferViews = [], buffers = [] }: GltfOutline, fileName: string): void {
  bufferViews.forEach((view, i) => {
    const packed = view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression;
    const { buffer, byteOffset = 0, byteLength } = packed ?? view;
    if (!(byteOffset + byteLength <= buffers[buffer]?.byteLength)) {
      throw damagedModel(fileName, `bufferViews[${i}] runs past the end of its buffer`);
    }
    if (packed && Math.abs(packed.count * packed.byteStride - view.byteLength) > 3) {
      throw damagedModel(fileName, `bufferViews[${i}] would unpack to another size than it states`);
    }
    checkFileSize(fileName, view.byteLength);
  });
  let unpackedBytes = 0;
  accessors.forEach(({ bufferView, byteOffset = 0, componentType, count, type, sparse }, i) => {
    const elementBytes = COMPONENT_BYTES[componentType] * COMPONENT_COUNTS[type];
    if (!elementBytes) throw damagedModel(fileName, `accessors[${i}] has the unknown componentType ${componentType}`);
    if (sparse && sparse.count > count) throw damagedModel(fileName, `accessors[${i}] has too many sparse values`);
    unpackedBytes += count * elementBytes;
    const view = bufferView === undefined ? undefined : bufferViews[bufferView];
    if (view && byteOffset + (count - 1) * (view.byteStride || elementBytes) + elementBytes > view.byteLength) {
      throw damagedModel(fileName, `accessors[${i}] runs past the end of its buffer view`);
    }
  });
  checkFileSize(`${fileName}, unpacked`, unpackedBytes);
}
