// What a mesh gets when its file has no normals or no UVs. Both take and give values per triangle corner.

export function flatNormals(cornerPositions: Float32Array): Float32Array {
  const p = cornerPositions;
  const normals = new Float32Array(p.length);
  for (let i = 0; i < p.length; i += 9) {
    const [ax, ay, az] = [p[i + 3] - p[i], p[i + 4] - p[i + 1], p[i + 5] - p[i + 2]];
    const [bx, by, bz] = [p[i + 6] - p[i], p[i + 7] - p[i + 1], p[i + 8] - p[i + 2]];
    const [x, y, z] = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
    const length = Math.sqrt(x * x + y * y + z * z);
    for (let to = i; to < i + 9; to += 3) {
      normals[to] = length > 0 ? x / length : 0;
      normals[to + 1] = length > 0 ? y / length : 0;
      normals[to + 2] = length > 0 ? z / length : 1;
    }
  }
  return normals;
}

/** Projects each triangle along its nearest axis, upright and unmirrored with v down. One tile spans the mesh. */
export function boxUvs(cornerPositions: Float32Array): Float32Array {
  const p = cornerPositions;
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < p.length; i++) {
    min[i % 3] = Math.min(min[i % 3], p[i]);
    max[i % 3] = Math.max(max[i % 3], p[i]);
  }
  const tileSize = Math.max(max[0] - min[0], max[1] - min[1], max[2] - min[2]) || 1;
  const normals = flatNormals(p);
  const uvs = new Float32Array((p.length / 3) * 2);
  for (let i = 0, to = 0; i < p.length; i += 3, to += 2) {
    const [x, y, z] = [(p[i] - min[0]) / tileSize, (p[i + 1] - min[1]) / tileSize, (p[i + 2] - min[2]) / tileSize];
    const [nx, ny, nz] = [normals[i], normals[i + 1], normals[i + 2]];
    const facesUpOrDown = Math.abs(ny) > Math.max(Math.abs(nx), Math.abs(nz));
    const sideU = Math.abs(nx) > Math.abs(nz) ? -Math.sign(nx) * z : Math.sign(nz) * x;
    uvs[to] = facesUpOrDown ? x : sideU;
    uvs[to + 1] = facesUpOrDown ? Math.sign(ny) * z : 1 - y;
  }
  return uvs;
}
