import type { GLTF } from '@gltf-transform/core';

/** A place in the JSON that holds an index. */
type Reference = [holder: Record<string, number>, key: string];
type Json = Record<string, unknown>;

/** Extensions that hold no index, or hold them only where this file looks. */
const UNDERSTOOD =
  /^(KHR_(materials_\w+|texture_(transform|basisu)|mesh_quantization|draco_mesh_compression|meshopt_compression|lights_punctual|xmp_json_ld|node_visibility)|EXT_(texture_(webp|avif)|mesh_gpu_instancing|meshopt_compression))$/;

/** Every object under `value`, with its key. What is in `extras` is the author's own, and means nothing to glTF. */
function objectsUnder(value: unknown, key = '', found: [key: string, object: Json][] = []): [string, Json][] {
  if (typeof value !== 'object' || value === null || key === 'extras') return found;
  found.push([key, value as Json]);
  for (const [name, child] of Object.entries(value)) objectsUnder(child, name, found);
  return found;
}

function referencesIn(holders: unknown[], ...keys: string[]): Reference[] {
  return (holders as (Reference[0] | undefined)[]).flatMap((holder) =>
    keys.flatMap((key): Reference[] => (typeof holder?.[key] === 'number' ? [[holder, key]] : [])),
  );
}

const named = (value: unknown, ...keys: string[]): Reference[] =>
  referencesIn(
    objectsUnder(value).map(([, object]) => object),
    ...keys,
  );

/** Each use of a texture by a material or by one of its extensions. */
export function textureInfosOf(materials: unknown, slots = /Texture$/): GLTF.ITextureInfo[] {
  return objectsUnder(materials).flatMap(([key, info]) =>
    slots.test(key) ? [info as unknown as GLTF.ITextureInfo] : [],
  );
}

/** The materials that a primitive can wear: its own, and those of its variants. */
export const materialsOf = (primitive: GLTF.IMeshPrimitive): number[] =>
  named(primitive, 'material').map(([holder]) => holder.material);

/** Each list comes after those that refer to it. */
const REFERENCES = {
  materials: ({ meshes }) => named(meshes, 'material'),
  textures: ({ materials = [] }) => [
    ...referencesIn(textureInfosOf(materials), 'index'),
    ...referencesIn(
      materials.map(({ extras }) => extras?.normalLab),
      'heightTexture',
    ),
  ],
  samplers: ({ textures }) => named(textures, 'sampler'),
  images: ({ textures }) => named(textures, 'source'),
  accessors: ({ meshes = [], nodes = [], skins, animations }) => {
    const primitives = meshes.flatMap((mesh) => mesh.primitives);
    const attributeLists = [
      ...primitives.flatMap(({ attributes, targets = [] }) => [attributes, ...targets]),
      ...nodes.map(({ extensions }) => (extensions?.EXT_mesh_gpu_instancing as Json | undefined)?.attributes ?? {}),
    ];
    return [
      ...attributeLists.flatMap((list) => referencesIn([list], ...Object.keys(list))),
      ...referencesIn(primitives, 'indices'),
      ...named([skins, animations], 'inverseBindMatrices', 'input', 'output'),
    ];
  },
  bufferViews: ({ meshes, accessors, images }) => named([meshes, accessors, images], 'bufferView'),
} satisfies Record<string, (json: GLTF.IGLTF) => Reference[]>;
type List = keyof typeof REFERENCES;

const indicesUsed = (json: GLTF.IGLTF, list: List): Set<number> =>
  new Set(REFERENCES[list](json).map(([holder, key]) => holder[key]));

/** Keeps the entries in `order`. Nothing moves in a file whose extensions may hold indices that we cannot see. */
export function reorder(json: GLTF.IGLTF, list: List, order: number[]): void {
  if (json.extensionsUsed?.some((name) => !UNDERSTOOD.test(name))) return;
  const places = new Map(order.map((from, to) => [from, to]));
  for (const [holder, key] of REFERENCES[list](json)) holder[key] = places.get(holder[key]) ?? holder[key];
  Object.assign(json, { [list]: order.map((from) => json[list]?.[from]) });
}

/** Call before editing. The function that it gives removes the textures and data whose last use an edit took away. */
export function watchForOrphans(json: GLTF.IGLTF): () => void {
  const lists = (Object.keys(REFERENCES) as List[]).filter((list) => list !== 'materials');
  const usedBefore = lists.map((list) => indicesUsed(json, list));
  return () =>
    lists.forEach((list, at) => {
      const used = indicesUsed(json, list);
      const kept = [...(json[list] ?? []).keys()].filter((index) => used.has(index) || !usedBefore[at].has(index));
      reorder(json, list, kept);
    });
}
