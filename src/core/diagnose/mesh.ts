import type { Placement } from '../gltf/placement';
import type { DrawnPrimitive } from '../gltf/scene';

/** Each is a share, 0..1, of the primitive's surface area. */
export interface MeshShares {
  /** The UVs have no area, so no tangent can be derived. */
  degenerate: number;
  /** The UVs are a mirror image. */
  mirrored: number;
  /** A stored tangent is zero, not a number, along the normal, or has a w other than ±1. */
  invalid: number;
  /** The corners of one triangle differ in w. */
  mixed: number;
  /** The stored bitangent points down the image. */
  flipped: number;
}

export function measureMesh(
  { positions: p, normals, tangents, indices }: DrawnPrimitive,
  uvs: Float32Array,
): MeshShares {
  const areas = { degenerate: 0, mirrored: 0, invalid: 0, mixed: 0, flipped: 0 };
  let total = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [indices[i], indices[i + 1], indices[i + 2]];
    const [ux, uy, uz] = [p[b * 3] - p[a * 3], p[b * 3 + 1] - p[a * 3 + 1], p[b * 3 + 2] - p[a * 3 + 2]];
    const [vx, vy, vz] = [p[c * 3] - p[a * 3], p[c * 3 + 1] - p[a * 3 + 1], p[c * 3 + 2] - p[a * 3 + 2]];
    const [nx, ny, nz] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const area = Math.sqrt(nx * nx + ny * ny + nz * nz);
    if (!(area > 0)) continue;
    total += area;
    const [du1, dv1] = [uvs[b * 2] - uvs[a * 2], uvs[b * 2 + 1] - uvs[a * 2 + 1]];
    const [du2, dv2] = [uvs[c * 2] - uvs[a * 2], uvs[c * 2 + 1] - uvs[a * 2 + 1]];
    // v runs down the image, so an unmirrored triangle has a negative determinant.
    const determinant = du1 * dv2 - du2 * dv1;
    // Against the edges' own size, so that a tiny triangle counts as sound and a collapsed one does not.
    const isDegenerate = !(Math.abs(determinant) > 1e-6 * (du1 * du1 + dv1 * dv1 + du2 * du2 + dv2 * dv2));
    if (isDegenerate) areas.degenerate += area;
    else if (determinant > 0) areas.mirrored += area;
    if (!tangents || !normals || isDegenerate) continue;

    if (!isSound(tangents, normals, a) || !isSound(tangents, normals, b) || !isSound(tangents, normals, c)) {
      areas.invalid += area;
    } else if (tangents[a * 4 + 3] * tangents[b * 4 + 3] < 0 || tangents[a * 4 + 3] * tangents[c * 4 + 3] < 0) {
      areas.mixed += area;
    } else {
      const [tx, ty, tz] = [tangents[a * 4], tangents[a * 4 + 1], tangents[a * 4 + 2]];
      const [mx, my, mz] = [normals[a * 3], normals[a * 3 + 1], normals[a * 3 + 2]];
      // N × T, along the surface's direction of growing v times the determinant.
      const downImage =
        (my * tz - mz * ty) * (du1 * vx - du2 * ux) +
        (mz * tx - mx * tz) * (du1 * vy - du2 * uy) +
        (mx * ty - my * tx) * (du1 * vz - du2 * uz);
      if (downImage * determinant * tangents[a * 4 + 3] > 0) areas.flipped += area;
    }
  }
  for (const key of Object.keys(areas) as (keyof MeshShares)[]) areas[key] /= total || 1;
  return areas;
}

function isSound(tangents: Float32Array, normals: Float32Array, vertex: number): boolean {
  const [x, y, z] = [tangents[vertex * 4], tangents[vertex * 4 + 1], tangents[vertex * 4 + 2]];
  const alongNormal = x * normals[vertex * 3] + y * normals[vertex * 3 + 1] + z * normals[vertex * 3 + 2];
  return (
    x * x + y * y + z * z - alongNormal * alongNormal > 1e-3 && Math.abs(Math.abs(tangents[vertex * 4 + 3]) - 1) < 0.1
  );
}

/** An atlas spans one tile, or two where a mirrored half is moved aside. Anything wider repeats its texture. */
export function repeatsTexture(uvs: Float32Array, { scale }: Placement): boolean {
  return [0, 1].some((axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (let i = axis; i < uvs.length; i += 2) {
      low = Math.min(low, uvs[i]);
      high = Math.max(high, uvs[i]);
    }
    return (high - low) * Math.abs(scale[axis]) >= 2;
  });
}
