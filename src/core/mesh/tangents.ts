import { generateTangents } from 'three/addons/libs/mikktspace.module.js';

/** Triangles as plain arrays. Without `indices`, every three vertices are a triangle. */
export interface TriangleMesh {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  uvs: ArrayLike<number>;
  indices?: ArrayLike<number>;
}

/** How a step in UV moves over the normal map: right = a·u + b·v, up = c·u + d·v. */
export type UvToImage = readonly [a: number, b: number, c: number, d: number];

/** In glTF, v runs down the image. */
export const GLTF_UV_TO_IMAGE: UvToImage = [1, 0, 0, -1];

/** Each triangle corner's own copy of a vertex attribute. */
export function perCorner(values: ArrayLike<number>, size: number, indices?: ArrayLike<number>): Float32Array {
  const count = indices?.length ?? values.length / size;
  const corners = new Float32Array((count - (count % 3)) * size);
  for (let to = 0, corner = 0; to < corners.length; corner++) {
    const from = (indices ? indices[corner] : corner) * size;
    for (let k = 0; k < size; k++) corners[to++] = values[from + k];
  }
  return corners;
}

/** MikkTSpace tangents, four numbers per triangle corner, such that `cross(N, T) * w` points up the image. */
export function cornerTangents(mesh: TriangleMesh, [a, b, c, d]: UvToImage = GLTF_UV_TO_IMAGE): Float32Array {
  const normals = perCorner(mesh.normals, 3, mesh.indices);
  const uvs = perCorner(mesh.uvs, 2, mesh.indices);
  for (let i = 0; i < uvs.length; i += 2) {
    const u = uvs[i];
    uvs[i] = a * u + b * uvs[i + 1];
    uvs[i + 1] = c * u + d * uvs[i + 1];
  }
  if (uvs.length === 0) return new Float32Array(0);
  const tangents: Float32Array = generateTangents(perCorner(mesh.positions, 3, mesh.indices), normals, uvs);
  for (let corner = 0; corner < uvs.length / 2; corner++) repairTangent(tangents, normals, corner);
  return tangents;
}

/** Where UVs have no area, MikkTSpace leaves zero or +X whatever the normal. Any direction along the surface serves. */
function repairTangent(tangents: Float32Array, normals: Float32Array, corner: number): void {
  const t = corner * 4;
  const nx = normals[corner * 3];
  const ny = normals[corner * 3 + 1];
  const nz = normals[corner * 3 + 2];
  const alongNormal = tangents[t] * nx + tangents[t + 1] * ny + tangents[t + 2] * nz;
  const lengthSquared = tangents[t] ** 2 + tangents[t + 1] ** 2 + tangents[t + 2] ** 2;
  if (Math.abs(alongNormal) < 0.05 && lengthSquared > 0.5) return;
  const [x, y, z] = Math.abs(nx) < 0.9 ? [1 - nx * nx, -nx * ny, -nx * nz] : [-nz * nx, -nz * ny, 1 - nz * nz];
  const length = Math.hypot(x, y, z);
  tangents.set([x / length, y / length, z / length, 1], t);
}
