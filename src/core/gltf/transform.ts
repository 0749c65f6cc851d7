/** An affine 4 × 4 matrix, by columns. */
export type Matrix = ArrayLike<number>;

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export interface Vertices {
  /** XYZ. */
  positions: Float32Array;
  /** XYZ, of unit length. */
  normals?: Float32Array;
  /** XYZW, with `B = w · cross(N, T)` up the image. */
  tangents?: Float32Array;
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  return Float64Array.from({ length: 16 }, (_, i) => {
    const [row, column] = [i & 3, i & 12];
    return a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
  });
}

export function determinant(m: Matrix): number {
  return m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]);
}

function writeUnit(out: Float32Array, at: number, x: number, y: number, z: number, sign: number): void {
  const scale = sign / (Math.sqrt(x * x + y * y + z * z) || 1);
  out[at] = x * scale;
  out[at + 1] = y * scale;
  out[at + 2] = z * scale;
}

/** New arrays, each vertex moved by its matrix. A mirror flips the tangent's W, so that B still points up the image. */
export function transformVertices(source: Vertices, matrixAt: (vertex: number) => Matrix): Vertices {
  const { positions: p, normals: n, tangents: t } = source;
  const positions = new Float32Array(p.length);
  const normals = n && new Float32Array(p.length);
  const tangents = t && new Float32Array((p.length / 3) * 4);
  for (let vertex = 0, i = 0, j = 0; i < p.length; vertex++, i += 3, j += 4) {
    const m = matrixAt(vertex);
    for (let k = 0; k < 3; k++) positions[i + k] = m[k] * p[i] + m[4 + k] * p[i + 1] + m[8 + k] * p[i + 2] + m[12 + k];
    const sign = determinant(m) < 0 ? -1 : 1;
    if (n && normals) {
      // The cofactors: the inverse transpose, times the determinant.
      const [x, y, z] = [n[i], n[i + 1], n[i + 2]];
      writeUnit(
        normals,
        i,
        x * (m[5] * m[10] - m[6] * m[9]) + y * (m[9] * m[2] - m[10] * m[1]) + z * (m[1] * m[6] - m[2] * m[5]),
        x * (m[6] * m[8] - m[4] * m[10]) + y * (m[10] * m[0] - m[8] * m[2]) + z * (m[2] * m[4] - m[0] * m[6]),
        x * (m[4] * m[9] - m[5] * m[8]) + y * (m[8] * m[1] - m[9] * m[0]) + z * (m[0] * m[5] - m[1] * m[4]),
        sign,
      );
    }
    if (t && tangents) {
      const [x, y, z] = [t[j], t[j + 1], t[j + 2]];
      writeUnit(
        tangents,
        j,
        m[0] * x + m[4] * y + m[8] * z,
        m[1] * x + m[5] * y + m[9] * z,
        m[2] * x + m[6] * y + m[10] * z,
        1,
      );
      tangents[j + 3] = t[j + 3] * sign;
    }
  }
  return { positions, normals, tangents };
}

/** The inverse of a matrix's 3 × 3 part, with no translation. */
export function invertLinear(m: Matrix): Matrix {
  const at = (row: number, column: number): number => m[(column % 3) * 4 + (row % 3)];
  return Float64Array.from(IDENTITY, (rest, i) => {
    const [row, column] = [i & 3, i >> 2];
    if (row === 3 || column === 3) return rest;
    const cofactor =
      at(column + 1, row + 1) * at(column + 2, row + 2) - at(column + 1, row + 2) * at(column + 2, row + 1);
    return cofactor / determinant(m);
  });
}
