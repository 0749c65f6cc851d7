import { InputError } from '../errors';
import type { NamedBytes, ReadRelative } from '../files';
import { placementOf, placeUvs } from '../gltf/placement';
import { readGltf } from '../gltf/read';
import { type DrawnPrimitive, drawnPrimitives } from '../gltf/scene';
import { determinant, invertLinear, type Matrix, transformVertices } from '../gltf/transform';
import { flatNormals } from '../mesh/fallbacks';
import { cornerTangents, perCorner } from '../mesh/tangents';
import { findHardEdges } from './hard-edges';
import { sharedArray } from '../shared-memory';
import { listStamps } from './stamps';
import type { Surface } from './surface';
import type { Sculpt } from './trace';
import { buildTriangleTree, type TriangleTree } from './triangle-tree';

export interface SimpleMesh {
  surface: Surface;
  triangles: number;
  /** The names of the materials on the faces being baked. */
  materials: string[];
  notes: string[];
}

export async function readSculpt(file: NamedBytes, readRelative?: ReadRelative): Promise<Sculpt> {
  const parts = await readParts(file, readRelative);
  const normals = joined(parts.map((part) => part.normals ?? new Float32Array(part.positions.length)));
  return { tree: treeOf(parts, file.name), normals };
}

export async function readSimpleMesh(
  file: NamedBytes,
  readRelative?: ReadRelative,
  material?: string,
): Promise<SimpleMesh> {
  const all = await readParts(file, readRelative);
  const materialsOf = (list: DrawnPrimitive[]): string[] =>
    [...new Set(list.map((part) => part.material?.getName() ?? ''))].filter(Boolean);
  const chosen = all.filter((part) => material === undefined || part.material?.getName() === material);
  if (chosen.length === 0) {
    const names = materialsOf(all).map((name) => `"${name}"`);
    throw new InputError(
      `${file.name}: no face has the material "${material}"; it has ${names.join(', ') || 'no named material'}.`,
    );
  }
  const parts = chosen.flatMap((part) => framedCorners(part) ?? []);
  if (parts.length === 0) {
    throw new InputError(
      `${file.name}: the simple mesh has no UVs. Unwrap it, and export it with its texture coordinates.`,
    );
  }
  const bare = [...new Set(chosen.filter((part) => part.uvs.length === 0).map(({ name }) => `"${name}"`))];
  const [positions, normals, tangents, bitangents, uvs] = (
    ['positions', 'normals', 'tangents', 'bitangents', 'uvs'] as const
  ).map((key) => joined(parts.map((part) => part[key])));
  const stamps = listStamps(uvs);
  if (stamps.length === 0)
    throw new InputError(`${file.name}: the simple mesh has no usable UVs: they cover no area. Unwrap it.`);
  const surface: Surface = {
    positions,
    normals,
    tangents,
    bitangents,
    uvs,
    stamps,
    parts: joinedIndices(parts.map((part, index) => new Uint32Array(part.uvs.length / 6).fill(index))),
    toObject: Float64Array.from(parts.flatMap(({ matrix }) => transposedRows(matrix))),
    fromObject: Float64Array.from(parts.flatMap(({ matrix }) => transposedRows(invertLinear(matrix)))),
    hardEdges: findHardEdges(positions, normals),
    tree: treeOf(all, file.name),
  };
  const more = bare.length > 5 ? ` and ${bare.length - 5} more` : '';
  return {
    surface,
    triangles: uvs.length / 6,
    materials: materialsOf(chosen),
    notes: bare.length > 0 ? [`Left out for having no UVs: ${bare.slice(0, 5).join(', ')}${more}.`] : [],
  };
}

async function readParts({ name, bytes }: NamedBytes, readRelative?: ReadRelative): Promise<DrawnPrimitive[]> {
  const parts = drawnPrimitives(await readGltf(bytes, name, readRelative, { geometryOnly: true }));
  if (parts.length === 0) throw new InputError(`${name}: its default scene draws no triangles.`);
  return parts;
}

function treeOf(parts: DrawnPrimitive[], fileName: string): TriangleTree {
  const indices = new Uint32Array(parts.reduce((sum, part) => sum + part.indices.length, 0));
  let [to, firstVertex] = [0, 0];
  for (const part of parts) {
    for (let i = 0; i < part.indices.length; i++) indices[to++] = part.indices[i] + firstVertex;
    firstVertex += part.positions.length / 3;
  }
  const tree = buildTriangleTree({ positions: joined(parts.map((part) => part.positions)), indices });
  if (tree.indices.length === 0) throw new InputError(`${fileName}: none of its positions are finite numbers.`);
  return tree;
}

function joinInto<T extends Float32Array | Uint32Array>(out: T, arrays: T[]): T {
  let at = 0;
  for (const array of arrays) {
    out.set(array, at);
    at += array.length;
  }
  return out;
}

const lengthOf = (arrays: ArrayLike<number>[]): number => arrays.reduce((sum, { length }) => sum + length, 0);
const joined = (arrays: Float32Array[]): Float32Array =>
  joinInto<Float32Array>(sharedArray<Float32Array>(Float32Array, lengthOf(arrays)), arrays);
const joinedIndices = (arrays: Uint32Array[]): Uint32Array =>
  joinInto<Uint32Array>(sharedArray<Uint32Array>(Uint32Array, lengthOf(arrays)), arrays);
const transposedRows = (m: Matrix): number[] => [0, 1, 2, 4, 5, 6, 8, 9, 10].map((i) => m[i]);

type Corners = Pick<Surface, 'positions' | 'normals' | 'tangents' | 'bitangents' | 'uvs'> & { matrix: Matrix };

/** A part's corners with the frame that the shader gives them, or nothing if it has no UVs. */
function framedCorners(part: DrawnPrimitive): Corners | undefined {
  const uvs = mapUvs(part);
  if (!uvs) return undefined;
  const positions = perCorner(part.positions, 3, part.indices);
  const normals = part.normals ? perCorner(part.normals, 3, part.indices) : flatNormals(positions);
  // glTF: tangents without normals are to be ignored.
  const frames =
    part.tangents && part.normals
      ? perCorner(part.tangents, 4, part.indices)
      : mikkTangents(positions, normals, uvs, part.matrix);
  const tangents = new Float32Array(normals.length);
  const bitangents = new Float32Array(normals.length);
  for (let at = 0, from = 0; at < normals.length; at += 3, from += 4) {
    const sign = frames[from + 3] < 0 ? -1 : 1;
    for (let k = 0; k < 3; k++) {
      const [i, j] = [(k + 1) % 3, (k + 2) % 3];
      tangents[at + k] = frames[from + k];
      bitangents[at + k] = sign * (normals[at + i] * frames[from + j] - normals[at + j] * frames[from + i]);
    }
  }
  return { positions, normals, tangents, bitangents, uvs, matrix: part.matrix };
}

/** Made in the mesh's own space, as a renderer makes them, which matters under an uneven scale. */
function mikkTangents(positions: Float32Array, normals: Float32Array, uvs: Float32Array, matrix: Matrix): Float32Array {
  // The corners are already wound for the world, so a mirror is left in place.
  const toWorld = Array.from(matrix, (value) => (determinant(matrix) < 0 ? -value : value));
  const toMesh = invertLinear(toWorld);
  if (!Array.from(toMesh).every(Number.isFinite)) return cornerTangents({ positions, normals, uvs });
  const local = transformVertices({ positions, normals }, () => toMesh);
  const tangents = cornerTangents({ positions: local.positions, normals: local.normals ?? normals, uvs });
  return transformVertices({ positions, tangents }, () => toWorld).tangents ?? tangents;
}

/** Per corner, the UVs that the material's normal map is read with, or else those of its base colour. */
function mapUvs({ material, uvs: sets, indices }: DrawnPrimitive): Float32Array | undefined {
  const placement = placementOf(material?.getNormalTextureInfo() ?? material?.getBaseColorTextureInfo());
  const set = sets[placement.uvSet] ?? sets[0];
  return set && perCorner(placeUvs(set, placement), 2, indices);
}
