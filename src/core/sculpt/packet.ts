import type { Surface } from './surface';

export const PACKET_SIDE = 16;
export const PACKET_RAYS = PACKET_SIDE * PACKET_SIDE;

/** Where each vector starts in `Packet.fields`: its value at sample (0, 0), then its change per column and per row. */
export const POSITION = 0;
export const NORMAL = 9;
export const TANGENT = 18;
export const BITANGENT = 27;
export const CAGE_OFFSET = 36;

/** Where each vector starts in `Packet.axes`. */
export const COLUMN_AXIS = 0;
export const ROW_AXIS = 3;
export const FACE_NORMAL = 6;

/** What became of a sample, and of a texel. */
export const EMPTY = 0;
export const MISSED = 1;
export const HIT = 2;
/** Only the back of the sculpt was within reach. */
export const REVERSED = 3;

/** Up to 16 × 16 neighbouring samples of one triangle of the simple mesh. Ray `16 · row + column` starts at each. */
export interface Packet {
  triangle: number;
  /** Where ray 0 starts, in samples from the corner of the triangle's own UV tile. */
  x: number;
  y: number;
  /** The rays in use are the first `count` of these. */
  rays: Uint8Array;
  count: number;
  /** The triangle's vectors, each of which is linear across it. */
  fields: Float64Array;
  /** Dotted with an offset in the scene, these give its length in columns, in rows, and above the triangle. */
  axes: Float64Array;
  /** 1 where columns, rows and the face normal are right-handed, and otherwise -1. */
  handedness: number;
  /** Four per ray: a normal and a height. */
  values: Float64Array;
  outcomes: Uint8Array;
}

export function createPacket(): Packet {
  return {
    triangle: 0,
    x: 0.5,
    y: 0.5,
    rays: new Uint8Array(PACKET_RAYS),
    count: 0,
    fields: new Float64Array(45),
    axes: new Float64Array(9),
    handedness: 1,
    values: new Float64Array(PACKET_RAYS * 4),
    outcomes: new Uint8Array(PACKET_RAYS),
  };
}

/** Readies the packet for a triangle, on a grid of `width` × `height` samples. False if it has no area. */
export function enterTriangle(
  packet: Packet,
  surface: Surface,
  triangle: number,
  width: number,
  height: number,
): boolean {
  const { fields: f, axes } = packet;
  const { uvs } = surface;
  const x0 = uvs[triangle * 6] * width;
  const y0 = uvs[triangle * 6 + 1] * height;
  const x1 = uvs[triangle * 6 + 2] * width - x0;
  const y1 = uvs[triangle * 6 + 3] * height - y0;
  const x2 = uvs[triangle * 6 + 4] * width - x0;
  const y2 = uvs[triangle * 6 + 5] * height - y0;
  const scale = 1 / (x1 * y2 - x2 * y1);
  const fit = (field: number, corners?: Float32Array): void => {
    for (let k = 0, at = triangle * 9; corners && k < 3; k++, at++) {
      const first = corners[at + 3] - corners[at];
      const second = corners[at + 6] - corners[at];
      f[field + 3 + k] = (first * y2 - second * y1) * scale;
      f[field + 6 + k] = (second * x1 - first * x2) * scale;
      f[field + k] = corners[at] - x0 * f[field + 3 + k] - y0 * f[field + 6 + k];
    }
  };
  fit(POSITION, surface.positions);
  fit(NORMAL, surface.normals);
  fit(TANGENT, surface.tangents);
  fit(BITANGENT, surface.bitangents);
  fit(CAGE_OFFSET, surface.hardEdges?.cageOffsets);

  cross(axes, FACE_NORMAL, f, POSITION + 3, f, POSITION + 6, 1);
  const area = Math.sqrt(axes[6] * axes[6] + axes[7] * axes[7] + axes[8] * axes[8]);
  let facing = 0;
  for (let i = 0; i < 9; i++) facing += surface.normals[triangle * 9 + i] * axes[FACE_NORMAL + (i % 3)];
  packet.triangle = triangle;
  packet.handedness = facing < 0 ? -1 : 1;
  for (let k = 0; k < 3; k++) axes[FACE_NORMAL + k] *= packet.handedness / area;
  cross(axes, COLUMN_AXIS, f, POSITION + 6, axes, FACE_NORMAL, packet.handedness / area);
  cross(axes, ROW_AXIS, axes, FACE_NORMAL, f, POSITION + 3, packet.handedness / area);
  return area > 0 && area < Infinity;
}

function cross(
  out: Float64Array,
  at: number,
  a: Float64Array,
  i: number,
  b: Float64Array,
  j: number,
  scale: number,
): void {
  out[at] = (a[i + 1] * b[j + 2] - a[i + 2] * b[j + 1]) * scale;
  out[at + 1] = (a[i + 2] * b[j] - a[i] * b[j + 2]) * scale;
  out[at + 2] = (a[i] * b[j + 1] - a[i + 1] * b[j]) * scale;
}

/** One component of a field, such as `NORMAL + 1`, at a sample. */
export function fieldAt(fields: Float64Array, component: number, x: number, y: number): number {
  return fields[component] + x * fields[component + 3] + y * fields[component + 6];
}
