import { BufferGeometry, Float32BufferAttribute, type Vector3 } from 'three';

export interface Vertex {
  position: Vector3;
  normal: Vector3;
  uv: [number, number];
}

/**
 * Joins rows of vertices into a sheet. Seen from outside, rows run left to right and follow each other downwards.
 * Where a row shrinks to a pole, the triangles with no area are left out.
 */
export function gridGeometry(rows: Vertex[][]): BufferGeometry {
  const vertices = rows.flat();
  const stride = rows[0].length;
  const apart = (a: number, b: number): boolean => vertices[a].position.distanceTo(vertices[b].position) > 1e-6;
  const indices: number[] = [];
  for (let above = 0; above < vertices.length - stride; above++) {
    if (above % stride === stride - 1) continue;
    const below = above + stride;
    if (apart(above, above + 1)) indices.push(above, below, above + 1);
    if (apart(below, below + 1)) indices.push(above + 1, below, below + 1);
  }
  const attribute = (size: number, read: (vertex: Vertex) => number[]): Float32BufferAttribute =>
    new Float32BufferAttribute(vertices.flatMap(read), size);
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute(
      'position',
      attribute(3, ({ position }) => position.toArray()),
    )
    .setAttribute(
      'normal',
      attribute(3, ({ normal }) => normal.toArray()),
    )
    .setAttribute(
      'uv',
      attribute(2, ({ uv }) => uv),
    );
}

/** `count` + 1 evenly spaced values, both ends included. */
export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, i) => from + ((to - from) * i) / count);
}
