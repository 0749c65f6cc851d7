import { Document, type vec3, type vec4 } from '@gltf-transform/core';

/** A surface over 0..1 each way. Seen from outside, u runs to the right and v downwards, as in glTF. */
export type Shape = (u: number, v: number) => number[];

export interface Sheet {
  positions: Float32Array;
  indices?: Uint32Array;
  normals?: Float32Array;
  tangents?: Float32Array;
  uvs?: Float32Array;
}

export interface PlacedSheet extends Sheet {
  name?: string;
  material?: string;
  translation?: vec3;
  rotation?: vec4;
  scale?: vec3;
}

/** By central differences `step` wide. */
export function normalOf(shape: Shape, u: number, v: number, step = 1e-4): number[] {
  const [left, right, above, below] = [shape(u - step, v), shape(u + step, v), shape(u, v - step), shape(u, v + step)];
  const across = right.map((value, k) => value - left[k]);
  const up = above.map((value, k) => value - below[k]);
  const normal = [1, 2, 3].map((k) => across[k % 3] * up[(k + 1) % 3] - across[(k + 1) % 3] * up[k % 3]);
  return normal.map((value) => value / Math.hypot(...normal));
}

/** A grid of quads over a shape, with its smooth normals, and its parameters as UVs. */
export function sheetOf(
  shape: Shape,
  columns: number,
  rows: number,
  normalStep?: number,
): Required<Omit<Sheet, 'tangents'>> {
  const count = (columns + 1) * (rows + 1);
  const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float32Array(count * size));
  const indices = new Uint32Array(columns * rows * 6);
  for (let row = 0, vertex = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, vertex++) {
      const [u, v] = [column / columns, row / rows];
      positions.set(shape(u, v), vertex * 3);
      // A little inside, because a pole has no normal of its own.
      normals.set(normalOf(shape, u, Math.min(Math.max(v, 1e-3), 1 - 1e-3), normalStep), vertex * 3);
      uvs.set([u, v], vertex * 2);
      const below = vertex + columns + 1;
      if (row < rows && column < columns)
        indices.set([vertex, below, vertex + 1, vertex + 1, below, below + 1], (row * columns + column) * 6);
    }
  }
  return { positions, normals, uvs, indices };
}

const ATTRIBUTES = {
  positions: ['POSITION', 'VEC3'],
  normals: ['NORMAL', 'VEC3'],
  tangents: ['TANGENT', 'VEC4'],
  uvs: ['TEXCOORD_0', 'VEC2'],
} as const;

/** One node for each sheet. */
export function documentOf(sheets: PlacedSheet[]): Document {
  const gltf = new Document();
  const buffer = gltf.createBuffer();
  const scene = gltf.createScene();
  for (const sheet of sheets) {
    const primitive = gltf.createPrimitive();
    for (const [key, [semantic, type]] of Object.entries(ATTRIBUTES)) {
      const values = sheet[key as keyof typeof ATTRIBUTES];
      if (values)
        primitive.setAttribute(
          semantic,
          gltf.createAccessor('', buffer).setType(type).setArray(Float32Array.from(values)),
        );
    }
    if (sheet.indices) primitive.setIndices(gltf.createAccessor('', buffer).setArray(Uint32Array.from(sheet.indices)));
    if (sheet.material) primitive.setMaterial(gltf.createMaterial(sheet.material));
    const node = gltf.createNode(sheet.name).setMesh(gltf.createMesh(sheet.name).addPrimitive(primitive));
    scene.addChild(
      node
        .setTranslation(sheet.translation ?? [0, 0, 0])
        .setRotation(sheet.rotation ?? [0, 0, 0, 1])
        .setScale(sheet.scale ?? [1, 1, 1]),
    );
  }
  gltf.getRoot().setDefaultScene(scene);
  return gltf;
}
