import { BufferAttribute, type BufferGeometry, type InterleavedBufferAttribute, type TypedArray } from 'three';
import { boxUvs, flatNormals } from './fallbacks';
import { cornerTangents, perCorner, type UvToImage } from './tangents';
import { weldCorners } from './weld';

type Attribute = BufferAttribute | InterleavedBufferAttribute;

interface TangentNeeds {
  uvSet: number;
  uvToImage: UvToImage;
}

/** What a material needs of a mesh, besides normals. */
export interface GeometryNeeds {
  uvSets: number[];
  tangents?: TangentNeeds;
}

/** Tangents that served another material, kept so that two materials can share a mesh without redoing them. */
const SPARE_TANGENT = 'spareTangent';
/** An attribute's name survives cloning, so it records which tangents are ours and what they were made for. */
const GENERATED = 'MikkTSpace ';

const uvName = (uvSet: number): string => (uvSet === 0 ? 'uv' : `uv${uvSet}`);

export function hasGeneratedTangents(geometry: BufferGeometry): boolean {
  return geometry.attributes.tangent?.name.startsWith(GENERATED) ?? false;
}

/** Adds what is missing, in place, and says whether it added anything. A file's own tangents are kept. */
export function prepareGeometry(geometry: BufferGeometry, { uvSets, tangents }: GeometryNeeds): boolean {
  if (!geometry.hasAttribute('position')) return false;
  const cornerPositions = (): Float32Array =>
    perCorner(floatsOf(geometry.attributes.position), 3, geometry.index?.array);
  let added = false;
  if (!geometry.hasAttribute('normal')) {
    // glTF: tangents without normals are to be ignored.
    geometry.deleteAttribute('tangent');
    setFromCorners(geometry, 'normal', flatNormals(cornerPositions()), 3);
    added = true;
  }
  for (const uvSet of uvSets) {
    if (geometry.hasAttribute(uvName(uvSet))) continue;
    if (!geometry.hasAttribute('uv')) {
      geometry.deleteAttribute('tangent');
      setFromCorners(geometry, 'uv', boxUvs(cornerPositions()), 2);
    }
    geometry.setAttribute(uvName(uvSet), geometry.attributes.uv);
    added = true;
  }
  return (tangents && prepareTangents(geometry, tangents)) || added;
}

function prepareTangents(geometry: BufferGeometry, wanted: TangentNeeds): boolean {
  const { uvSet, uvToImage } = wanted;
  const { tangent, [SPARE_TANGENT]: spare, position, normal } = geometry.attributes;
  if (tangent && !hasGeneratedTangents(geometry)) return false;
  const name = generatedName(wanted);
  if (tangent?.name === name) return false;
  if (spare?.name === name) {
    geometry.setAttribute('tangent', spare).setAttribute(SPARE_TANGENT, tangent);
    return false;
  }
  // Frees the GPU's copy of the spare that is about to be dropped.
  if (spare) geometry.dispose();
  if (tangent) geometry.setAttribute(SPARE_TANGENT, tangent).deleteAttribute('tangent');
  const mesh = {
    positions: floatsOf(position),
    normals: floatsOf(normal),
    uvs: floatsOf(geometry.attributes[uvName(uvSet)]),
    indices: geometry.index?.array,
  };
  setFromCorners(geometry, 'tangent', cornerTangents(mesh, uvToImage), 4).name = name;
  return true;
}

/** Every mesh of a material asks in every frame, and writing the name out costs more than drawing a small one. */
const names = new WeakMap<TangentNeeds, string>();

/** Stretching the image along its own axes leaves tangents as they are, so only each row's direction counts. */
function generatedName(wanted: TangentNeeds): string {
  let name = names.get(wanted);
  if (name) return name;
  const [a, b, c, d] = wanted.uvToImage;
  name = `${GENERATED}${wanted.uvSet} ${Math.atan2(b + 0, a).toFixed(3)} ${Math.atan2(d, c + 0).toFixed(3)}`;
  names.set(wanted, name);
  return name;
}

/** Quantised and interleaved attributes only read rightly through their accessors. */
function floatsOf(attribute: Attribute): Float32Array {
  if (attribute instanceof BufferAttribute && attribute.array instanceof Float32Array) return attribute.array;
  const { count, itemSize } = attribute;
  const values = new Float32Array(count * itemSize);
  for (let vertex = 0, to = 0; vertex < count; vertex++) {
    for (let k = 0; k < itemSize; k++) values[to++] = attribute.getComponent(vertex, k);
  }
  return values;
}

function setFromCorners(geometry: BufferGeometry, name: string, corners: Float32Array, size: number): Attribute {
  let values = corners;
  if (geometry.index) {
    const welded = weldCorners(corners, size, geometry.index.array, geometry.attributes.position.count);
    values = welded.values;
    if (welded.copyOf.length > 0) appendVertices(geometry, welded.copyOf, welded.indices);
  }
  return geometry.setAttribute(name, new BufferAttribute(values, size)).attributes[name];
}

function appendVertices(geometry: BufferGeometry, copyOf: number[], indices: Uint32Array): void {
  // Frees the GPU's copies of the attributes that are about to be replaced.
  geometry.dispose();
  for (const [name, attribute] of Object.entries(geometry.attributes)) {
    if (!('isInstancedBufferAttribute' in attribute)) geometry.setAttribute(name, withCopies(attribute, copyOf));
  }
  const morphs: Record<string, Attribute[] | undefined> = geometry.morphAttributes;
  for (const name of Object.keys(morphs)) morphs[name] = morphs[name]?.map((target) => withCopies(target, copyOf));
  geometry.setIndex(new BufferAttribute(indices, 1));
}

function withCopies(attribute: Attribute, copyOf: number[]): BufferAttribute {
  const { array, count, itemSize } = attribute;
  const [stride, offset] = 'data' in attribute ? [attribute.data.stride, attribute.offset] : [itemSize, 0];
  const grown = new (array.constructor as new (length: number) => TypedArray)((count + copyOf.length) * itemSize);
  for (let vertex = 0, to = 0; to < grown.length; vertex++) {
    const from = (vertex < count ? vertex : copyOf[vertex - count]) * stride + offset;
    for (let k = 0; k < itemSize; k++) grown[to++] = array[from + k];
  }
  return Object.assign(new BufferAttribute(grown, itemSize, attribute.normalized), { name: attribute.name });
}
