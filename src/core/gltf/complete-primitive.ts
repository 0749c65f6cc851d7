import { Accessor, type GLTF, type Primitive } from '@gltf-transform/core';
import { BufferAttribute, BufferGeometry, type TypedArray } from 'three';
import { TRIANGLES } from './container';
import { triangleIndices } from './scene';
import { type GeometryNeeds, prepareGeometry } from '../mesh/prepare-geometry';
import { addView, type Draft } from './draft';

export const DRACO = 'KHR_draco_mesh_compression';
const ARRAY_BUFFER = 34962;
const ELEMENT_ARRAY_BUFFER = 34963;

/** three's names for what `prepareGeometry` reads and adds. Other attributes keep glTF's. */
const THREE_NAMES: Record<string, string | undefined> = {
  POSITION: 'position',
  NORMAL: 'normal',
  TANGENT: 'tangent',
  ...Object.fromEntries([0, 1, 2, 3].map((set) => [`TEXCOORD_${set}`, `uv${set || ''}`])),
};

/**
 * Gives a primitive the normals, UVs and tangents that the material would give it on screen. `decoded` is the same
 * primitive with its data in hand. An attribute that does not change keeps its accessor, and so its compression.
 */
export function completePrimitive(
  draft: Draft,
  primitive: GLTF.IMeshPrimitive,
  decoded: Primitive,
  needs: GeometryNeeds,
): void {
  const stored = new Map<unknown, number>();
  const isDraco = !!primitive.extensions?.[DRACO];
  const attributeOf = (accessor: Accessor | null, index: number): BufferAttribute => {
    const attribute = new BufferAttribute(
      accessor?.getArray() ?? new Float32Array(),
      accessor?.getElementSize() ?? 1,
      accessor?.getNormalized(),
    );
    // Draco holds all of a primitive's data in one block, so none of it outlasts a change.
    if (!isDraco) stored.set(attribute, index);
    return attribute;
  };

  const geometry = new BufferGeometry();
  for (const [semantic, index] of Object.entries(primitive.attributes)) {
    geometry.setAttribute(THREE_NAMES[semantic] ?? semantic, attributeOf(decoded.getAttribute(semantic), index));
  }
  const morphs: Record<string, BufferAttribute[]> = {};
  primitive.targets?.forEach((target, at) => {
    const accessors = decoded.listTargets()[at];
    morphs[at] = Object.entries(target).map(([name, index]) => attributeOf(accessors.getAttribute(name), index));
  });
  geometry.morphAttributes = morphs;
  const isList = decoded.getMode() === TRIANGLES;
  if (primitive.indices !== undefined || decoded.getIndices() || !isList) {
    geometry.setIndex(new BufferAttribute(triangleIndices(decoded, geometry.attributes.position.count), 1));
    if (isList && !isDraco && primitive.indices !== undefined) stored.set(geometry.index, primitive.indices);
  }
  if ((geometry.index ?? geometry.attributes.position).count < 3) return;
  prepareGeometry(geometry, needs);

  const store = (attribute: BufferAttribute, semantic: string): number => {
    if (!stored.has(attribute)) stored.set(attribute, addAttribute(draft, attribute, semantic === 'POSITION'));
    return stored.get(attribute) as number;
  };
  primitive.attributes = {};
  for (const [name, attribute] of Object.entries(geometry.attributes)) {
    const semantic = Object.keys(THREE_NAMES).find((key) => THREE_NAMES[key] === name) ?? name;
    primitive.attributes[semantic] = store(attribute as BufferAttribute, semantic);
  }
  primitive.targets?.forEach((target, at) => {
    Object.keys(target).forEach((semantic, k) => (target[semantic] = store(morphs[at][k], semantic)));
  });
  if (geometry.index) {
    primitive.indices =
      stored.get(geometry.index) ?? addIndices(draft, geometry.index, geometry.attributes.position.count);
  }
  if (!isList) primitive.mode = TRIANGLES;
  delete primitive.extensions?.[DRACO];
}

const COMPONENT_TYPES = [Int8Array, Uint8Array, Int16Array, Uint16Array, undefined, Uint32Array, Float32Array];
const bytesOf = ({ buffer, byteOffset, byteLength }: TypedArray): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

function addAccessor(draft: Draft, array: TypedArray, view: Partial<GLTF.IBufferView>, fields: object): number {
  const componentType = Accessor.ComponentType.BYTE + COMPONENT_TYPES.findIndex((type) => type === array.constructor);
  const accessor = { bufferView: addView(draft, bytesOf(array), view), componentType, ...fields };
  return (draft.json.accessors ??= []).push(accessor as GLTF.IAccessor) - 1;
}

function addIndices(draft: Draft, { array, count }: BufferAttribute, vertexCount: number): number {
  const indices = vertexCount < 0xffff ? new Uint16Array(array) : array;
  return addAccessor(draft, indices, { target: ELEMENT_ARRAY_BUFFER }, { type: 'SCALAR', count });
}

export function addAttribute(draft: Draft, attribute: BufferAttribute, withBounds: boolean): number {
  const { array, count, itemSize, normalized } = attribute;
  // Each vertex must start on a multiple of four bytes, which three quantised components do not fill.
  const byteStride = Math.ceil((itemSize * array.BYTES_PER_ELEMENT) / 4) * 4;
  const stride = byteStride / array.BYTES_PER_ELEMENT;
  const spaced = new (array.constructor as Float32ArrayConstructor)(count * stride);
  const [min, max] = [Infinity, -Infinity].map((start) => Array.from({ length: itemSize }, () => start));
  for (let vertex = 0; vertex < count; vertex++) {
    for (let k = 0; k < itemSize; k++) {
      const value = array[vertex * itemSize + k];
      spaced[vertex * stride + k] = value;
      if (value < min[k]) min[k] = value;
      if (value > max[k]) max[k] = value;
    }
  }
  const type = itemSize === 1 ? 'SCALAR' : `VEC${itemSize}`;
  const fields = { type, count, ...(normalized && { normalized }), ...(withBounds && { min, max }) };
  return addAccessor(draft, spaced, { byteStride, target: ARRAY_BUFFER }, fields);
}
