import type { Rays } from './cast';
import {
  CAGE_OFFSET,
  COLUMN_AXIS,
  FACE_NORMAL,
  fieldAt,
  NORMAL,
  PACKET_RAYS,
  type Packet,
  POSITION,
  ROW_AXIS,
} from './packet';
import type { Surface } from './surface';

/** A ray leaves its triangle by at least this sine, whatever the normals say. */
const MIN_CLIMB = 0.1;

/** Per ray: the squared distance to the nearest hard edge. */
const edgeGaps = new Float64Array(PACKET_RAYS);

/**
 * Points the packet's rays along the interpolated normal, and makes them live. Within `fanWidth` of a hard edge they
 * turn towards the mean of both sides, which they reach on the edge itself.
 */
export function aimRays(packet: Packet, surface: Surface, fanWidth: number, rays: Rays): void {
  const { fields: f, axes } = packet;
  const isFanned = fanWidth > 0 && measureEdgeGaps(packet, surface, fanWidth);
  rays.isLive.fill(0);
  for (let i = 0; i < packet.count; i++) {
    const ray = packet.rays[i];
    const x = packet.x + (ray & 15);
    const y = packet.y + (ray >> 4);
    let dx = fieldAt(f, NORMAL, x, y);
    let dy = fieldAt(f, NORMAL + 1, x, y);
    let dz = fieldAt(f, NORMAL + 2, x, y);
    const turn = isFanned ? 1 - Math.sqrt(edgeGaps[ray]) / fanWidth : 0;
    if (turn > 0) {
      dx += turn * fieldAt(f, CAGE_OFFSET, x, y);
      dy += turn * fieldAt(f, CAGE_OFFSET + 1, x, y);
      dz += turn * fieldAt(f, CAGE_OFFSET + 2, x, y);
    }
    const squared = dx * dx + dy * dy + dz * dz;
    const rise = dx * axes[FACE_NORMAL] + dy * axes[FACE_NORMAL + 1] + dz * axes[FACE_NORMAL + 2];
    const climb =
      rise > 0 && rise * rise > MIN_CLIMB * MIN_CLIMB * squared ? rise : MIN_CLIMB * Math.sqrt(squared) || 1;
    const scale = 1 / climb;
    rays.slopeX[ray] = (dx * axes[COLUMN_AXIS] + dy * axes[COLUMN_AXIS + 1] + dz * axes[COLUMN_AXIS + 2]) * scale;
    rays.slopeY[ray] = (dx * axes[ROW_AXIS] + dy * axes[ROW_AXIS + 1] + dz * axes[ROW_AXIS + 2]) * scale;
    rays.stretch[ray] = Math.sqrt(squared - rise * rise + climb * climb) * scale;
    rays.isLive[ray] = 1;
  }
}

/** Fills `edgeGaps`. False if no hard edge is within `fanWidth` of the packet. */
function measureEdgeGaps(packet: Packet, { hardEdges, positions: p }: Surface, fanWidth: number): boolean {
  if (!hardEdges) return false;
  const { starts, ends } = hardEdges;
  const { fields: f, triangle } = packet;
  let radius = 0;
  for (let k = 3; k < 9; k++) radius += 8 * Math.abs(f[POSITION + k]);
  let isNear = false;
  for (let edge = starts[triangle]; edge < starts[triangle + 1]; edge += 2) {
    const [a, b] = [ends[edge] * 3, ends[edge + 1] * 3];
    if (!(gapToEdge(f, packet.x + 8, packet.y + 8, p, a, b) < (fanWidth + radius) ** 2)) continue;
    if (!isNear) edgeGaps.fill(Infinity);
    isNear = true;
    for (let i = 0; i < packet.count; i++) {
      const ray = packet.rays[i];
      const gap = gapToEdge(f, packet.x + (ray & 15), packet.y + (ray >> 4), p, a, b);
      if (gap < edgeGaps[ray]) edgeGaps[ray] = gap;
    }
  }
  return isNear;
}

/** The squared distance from a sample to the segment between two of `p`. */
function gapToEdge(fields: Float64Array, x: number, y: number, p: Float32Array, a: number, b: number): number {
  const ex = p[b] - p[a];
  const ey = p[b + 1] - p[a + 1];
  const ez = p[b + 2] - p[a + 2];
  const px = fieldAt(fields, POSITION, x, y) - p[a];
  const py = fieldAt(fields, POSITION + 1, x, y) - p[a + 1];
  const pz = fieldAt(fields, POSITION + 2, x, y) - p[a + 2];
  const t = Math.max(0, Math.min(1, (px * ex + py * ey + pz * ez) / (ex * ex + ey * ey + ez * ez)));
  return (px - t * ex) ** 2 + (py - t * ey) ** 2 + (pz - t * ez) ** 2;
}
