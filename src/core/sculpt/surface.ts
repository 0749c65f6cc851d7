import type { HardEdges } from './hard-edges';
import type { TriangleTree } from './triangle-tree';

/** The faces of the simple mesh that are being baked, corner by corner, in the scene's axes. */
export interface Surface {
  positions: Float32Array;
  normals: Float32Array;
  tangents: Float32Array;
  bitangents: Float32Array;
  /** As they fall on the map, after any texture transform. */
  uvs: Float32Array;
  /** Triples of a triangle and a UV tile, across and down, that it reaches. Where they overlap, the earlier wins. */
  stamps: Int32Array;
  /** Per triangle: the drawn primitive that it belongs to. */
  parts: Uint32Array;
  /** Per part: the rows of the 3 × 3 matrices that take a normal to its mesh's own axes, and back. */
  toObject: Float64Array;
  fromObject: Float64Array;
  hardEdges?: HardEdges;
  /** Every face of the simple mesh, baked or not. */
  tree: TriangleTree;
}

/** Signed, in tiles. */
export function uvArea(uvs: Float32Array, triangle: number): number {
  const at = triangle * 6;
  return (
    ((uvs[at + 2] - uvs[at]) * (uvs[at + 5] - uvs[at + 1]) - (uvs[at + 4] - uvs[at]) * (uvs[at + 3] - uvs[at + 1])) / 2
  );
}
