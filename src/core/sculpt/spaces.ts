import { BITANGENT, fieldAt, NORMAL, type Packet, TANGENT } from './packet';
import type { SculptSettings } from './schema';
import type { Surface } from './surface';

export type Space = SculptSettings['space'];

/** Turns the packet's normals from the scene's axes into a map's, at unit length. */
export function toMapSpace(packet: Packet, surface: Surface, space: Space): void {
  if (space === 'tangent') return toTangentSpace(packet);
  if (space === 'object') transformNormals(packet, surface.toObject, surface.parts[packet.triangle] * 9);
  for (let i = 0; i < packet.count; i++) {
    const at = packet.rays[i] * 4;
    setUnit(packet.values, at, packet.values[at], packet.values[at + 1], packet.values[at + 2]);
  }
}

/** The reverse, as a shader does it, at any length. */
export function toWorldSpace(packet: Packet, surface: Surface, space: Space): void {
  if (space === 'object') transformNormals(packet, surface.fromObject, surface.parts[packet.triangle] * 9);
  const { values, fields: f } = packet;
  for (let i = 0; space === 'tangent' && i < packet.count; i++) {
    const ray = packet.rays[i];
    const x = packet.x + (ray & 15);
    const y = packet.y + (ray >> 4);
    const t = values[ray * 4];
    const b = values[ray * 4 + 1];
    const n = values[ray * 4 + 2];
    for (let k = 0; k < 3; k++) {
      values[ray * 4 + k] =
        t * fieldAt(f, TANGENT + k, x, y) + b * fieldAt(f, BITANGENT + k, x, y) + n * fieldAt(f, NORMAL + k, x, y);
    }
  }
}

/** Interpolated T, B and N are neither unit nor square to each other, so this solves x·T + y·B + z·N = normal. */
function toTangentSpace(packet: Packet): void {
  const { values, fields: f } = packet;
  for (let i = 0; i < packet.count; i++) {
    const ray = packet.rays[i];
    const x = packet.x + (ray & 15);
    const y = packet.y + (ray >> 4);
    const tx = fieldAt(f, TANGENT, x, y);
    const ty = fieldAt(f, TANGENT + 1, x, y);
    const tz = fieldAt(f, TANGENT + 2, x, y);
    const bx = fieldAt(f, BITANGENT, x, y);
    const by = fieldAt(f, BITANGENT + 1, x, y);
    const bz = fieldAt(f, BITANGENT + 2, x, y);
    const nx = fieldAt(f, NORMAL, x, y);
    const ny = fieldAt(f, NORMAL + 1, x, y);
    const nz = fieldAt(f, NORMAL + 2, x, y);
    const vx = values[ray * 4];
    const vy = values[ray * 4 + 1];
    const vz = values[ray * 4 + 2];
    // Cramer's rule, from T × B and N × v. Only the determinant's sign outlives normalising.
    const px = ty * bz - tz * by;
    const py = tz * bx - tx * bz;
    const pz = tx * by - ty * bx;
    const qx = ny * vz - nz * vy;
    const qy = nz * vx - nx * vz;
    const qz = nx * vy - ny * vx;
    const sign = px * nx + py * ny + pz * nz < 0 ? -1 : 1;
    setUnit(
      values,
      ray * 4,
      sign * (bx * qx + by * qy + bz * qz),
      -sign * (tx * qx + ty * qy + tz * qz),
      sign * (px * vx + py * vy + pz * vz),
    );
  }
}

/** By the 3 × 3 matrix whose rows start at `m[at]`. */
function transformNormals({ values, rays, count }: Packet, m: Float64Array, at: number): void {
  for (let i = 0; i < count; i++) {
    const to = rays[i] * 4;
    const x = values[to];
    const y = values[to + 1];
    const z = values[to + 2];
    for (let k = 0; k < 3; k++) values[to + k] = m[at + k * 3] * x + m[at + k * 3 + 1] * y + m[at + k * 3 + 2] * z;
  }
}

/** Stores a vector at unit length, or flat if it has none. */
export function setUnit(out: Float64Array | Float32Array, at: number, x: number, y: number, z: number): void {
  const squared = x * x + y * y + z * z;
  const scale = 1 / Math.sqrt(squared);
  out[at] = squared > 0 ? x * scale : 0;
  out[at + 1] = squared > 0 ? y * scale : 0;
  out[at + 2] = squared > 0 ? z * scale : 1;
}
