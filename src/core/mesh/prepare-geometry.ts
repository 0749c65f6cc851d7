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

/** Where tangents go that three's own materials must not see. */
export const PRIVATE_TANGENT = 'privateTangent';
/** Tangents that served other materials, newest first, kept so that materials can share a mesh without redoing them. */
const SPARE_TANGENTS = [0, 1, 2, 3, 4, 5].map((age) => `spareTangent${age}`);
/** An attribute's name survives cloning, so it records which tangents are ours and what they were made for. */
const GENERATED = 'MikkTSpace ';

const uvName = (uvSet: number): string => (uvSet === 0 ? 'uv' : `uv${uvSet}`);

export function hasGeneratedTangents(geometry: BufferGeometry): boolean {
  return geometry.attributes.tangent?.name.startsWith(GENERATED) ?? false;
}

/**
 * Adds what is missing, in place, and says whether it added anything. A file's own tangents are kept, and ours go in the
 * attribute `slot`.
 */
export function prepareGeometry(
  geometry: BufferGeometry,
  { uvSets, tangents }: GeometryNeeds,
  slot = 'tangent',
): boolean {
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
  return (tangents && prepareTangents(geometry, tangents, slot)) || added;
}

function prepareTangents(geometry: BufferGeometry, wanted: TangentNeeds, slot: string): boolean {
  const { attributes } = geometry;
  if (attributes.tangent && !hasGeneratedTangents(geometry)) return false;
  const name = generatedName(wanted);
  const uv = uvName(wanted.uvSet);
  if (attributes[slot]?.name !== name) bringForward(geometry, slot, name);
  const current: Attribute | undefined = attributes[slot];
  if (current && !isOutdated(current, geometry, uv)) return false;

  geometry.deleteAttribute(slot);
  // Spares of an edited mesh are as old, and may have too few vertices to be split.
  if (current) for (const spare of SPARE_TANGENTS) geometry.deleteAttribute(spare);
  const mesh = {
    positions: floatsOf(attributes.position),
    normals: floatsOf(attributes.normal),
    uvs: floatsOf(attributes[uv]),
    indices: geometry.index?.array,
  };
  const made = setFromCorners(geometry, slot, cornerTangents(mesh, wanted.uvToImage), 4);
  made.name = name;
  if (current?.count === made.count) {
    // A mesh that is edited in every frame keeps one buffer on the GPU.
    current.array.set(made.array);
    current.needsUpdate = true;
    geometry.setAttribute(slot, current);
  } else if (current) geometry.dispose();
  recordSources(attributes[slot], geometry, uv);
  return true;
}

/** Puts the tangents called `name` in `slot` if the mesh has had them, and those that it held among the spares. */
function bringForward(geometry: BufferGeometry, slot: string, name: string): void {
  const slots = [...new Set([slot, PRIVATE_TANGENT, ...SPARE_TANGENTS])];
  const held = slots.flatMap((each) => geometry.attributes[each] ?? []);
  for (const each of slots) geometry.deleteAttribute(each);
  const spares = held.filter((tangents) => tangents.name !== name);
  // Frees the GPU's copy of the one that is about to be dropped.
  if (spares.length > SPARE_TANGENTS.length) geometry.dispose();
  for (const [age, each] of SPARE_TANGENTS.entries()) if (spares[age]) geometry.setAttribute(each, spares[age]);
  for (const tangents of held) if (tangents.name === name) geometry.setAttribute(slot, tangents);
}

/** Moved points count only once their normals follow: three shades with the old ones until then, too. */
interface Sources {
  position: Attribute;
  normal: Attribute;
  normalVersion: number;
  uvs: Attribute;
  uvVersion: number;
  index: BufferAttribute | null;
}

const madeFrom = new WeakMap<Attribute, Sources>();
const versionOf = (attribute: Attribute): number => ('data' in attribute ? attribute.data : attribute).version;

function recordSources(tangents: Attribute, { attributes, index }: BufferGeometry, uv: string): Sources {
  const { position, normal, [uv]: uvs } = attributes;
  const sources = { position, normal, normalVersion: versionOf(normal), uvs, uvVersion: versionOf(uvs), index };
  madeFrom.set(tangents, sources);
  return sources;
}

/** Asked of every mesh in every frame, so it allocates nothing. */
function isOutdated(tangents: Attribute, geometry: BufferGeometry, uv: string): boolean {
  // Those of a cloned mesh come with no record.
  const before = madeFrom.get(tangents) ?? recordSources(tangents, geometry, uv);
  const { position, normal, [uv]: uvs } = geometry.attributes;
  const isReplaced =
    before.position !== position || before.normal !== normal || before.uvs !== uvs || before.index !== geometry.index;
  return isReplaced || before.normalVersion !== versionOf(normal) || before.uvVersion !== versionOf(uvs);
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
  // A BatchedMesh has by now worked out this frame's byte offsets for the type that it had.
  const staysShort = geometry.index?.array instanceof Uint16Array && geometry.attributes.position.count < 0xffff;
  geometry.setIndex(new BufferAttribute(staysShort ? new Uint16Array(indices) : indices, 1));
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
