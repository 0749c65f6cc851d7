/** A per-corner attribute stored per vertex. Old vertices keep their numbers, and copies of them follow. */
export interface Welded {
  values: Float32Array;
  indices: Uint32Array;
  /** For each added vertex, the old vertex whose other attributes it takes. */
  copyOf: number[];
}

/** Far below what 8-bit shading shows, and above the rounding between triangles that agree. */
const SAME_VALUE = 1e-4;

/** Splits only those vertices whose corners disagree, so a mesh stays about as small as it came. */
export function weldCorners(
  corners: Float32Array,
  size: number,
  indices: ArrayLike<number>,
  vertexCount: number,
): Welded {
  const cornerCount = corners.length / size;
  const firstCorner = new Int32Array(vertexCount + cornerCount).fill(-1);
  const nextCopy = new Int32Array(vertexCount + cornerCount);
  const welded = new Uint32Array(cornerCount);
  const copyOf: number[] = [];

  const agree = (a: number, b: number): boolean => {
    for (let k = 0; k < size; k++)
      if (Math.abs(corners[a * size + k] - corners[b * size + k]) > SAME_VALUE) return false;
    return true;
  };

  for (let corner = 0; corner < cornerCount; corner++) {
    let vertex = indices[corner];
    // A fan of thousands of differing corners would make the search quadratic, so only recent copies are tried.
    for (let tries = 0; firstCorner[vertex] >= 0 && !agree(firstCorner[vertex], corner); tries++) {
      if (nextCopy[vertex] > 0 && tries < 16) {
        vertex = nextCopy[vertex];
      } else {
        const original = indices[corner];
        vertex = vertexCount + copyOf.push(original) - 1;
        nextCopy[vertex] = nextCopy[original];
        nextCopy[original] = vertex;
      }
    }
    if (firstCorner[vertex] < 0) firstCorner[vertex] = corner;
    welded[corner] = vertex;
  }

  const values = new Float32Array((vertexCount + copyOf.length) * size);
  for (let vertex = 0; vertex < values.length / size; vertex++) {
    // A vertex that no triangle uses still gets a valid value, which validators ask for.
    const from = Math.max(0, firstCorner[vertex]) * size;
    for (let k = 0; k < size; k++) values[vertex * size + k] = corners[from + k];
  }
  return { values, indices: welded, copyOf };
}
