import { COLUMN_AXIS, FACE_NORMAL, fieldAt, PACKET_RAYS, PACKET_SIDE, type Packet, POSITION, ROW_AXIS } from './packet';
import { MAX_TREE_DEPTH, type TriangleTree } from './triangle-tree';

/** A packet is halved while its rays can stray further than this from their mean, in samples. */
const MAX_STRAY = 6;
/** In samples. Far above rounding error, so that a ray through an edge is never culled on both sides of it. */
const SLACK = 1e-4;

/** A packet's rays in its own space, where ray (column, row) is at `(column + h · slopeX, row + h · slopeY, h)`. */
export interface Rays {
  slopeX: Float64Array;
  slopeY: Float64Array;
  /** Distance along the ray for each unit of `h`. */
  stretch: Float64Array;
  /** The outermost hit up to this distance wins; past it, the nearest does. */
  ceiling: Float64Array;
  /** Which rays a cast uses. */
  isLive: Uint8Array;
}

export interface Hits {
  /** -1 for none. */
  triangle: Int32Array;
  /** Along the ray, positive outside the simple mesh. */
  distance: Float64Array;
  /** The weights of the triangle's second and third corners. */
  u: Float64Array;
  v: Float64Array;
  /** Whether the ray also met another layer. */
  isLayered: Uint8Array;
}

export interface Query {
  tree: TriangleTree;
  from: number;
  to: number;
  /** 1 for triangles that face the way the ray leaves the simple mesh, -1 for the others, 0 for both. */
  facing: number;
}

const perRay = (): Float64Array => new Float64Array(PACKET_RAYS);

export function createRays(): Rays {
  return {
    slopeX: perRay(),
    slopeY: perRay(),
    stretch: perRay(),
    ceiling: perRay(),
    isLive: new Uint8Array(PACKET_RAYS),
  };
}

export function createHits(): Hits {
  return {
    triangle: new Int32Array(PACKET_RAYS),
    distance: perRay(),
    u: perRay(),
    v: perRay(),
    isLayered: new Uint8Array(PACKET_RAYS),
  };
}

/** The part of a packet being cast, sheared so that its mean ray is upright. */
const beam = {
  left: 0,
  right: 0,
  top: 0,
  bottom: 0,
  meanX: 0.5,
  meanY: 0.5,
  /** The most that a ray strays from upright, in samples for each unit of height. */
  strayX: 0.5,
  strayY: 0.5,
  /** From the scene to the beam: three rows of an affine matrix. */
  matrix: new Float64Array(12),
};
const stack = new Uint32Array(MAX_TREE_DEPTH + 1);

/**
 * Casts the packet's live rays. The tree is walked once for all of them, and each triangle it yields is tried only
 * on the few rays that its outline can reach. The result is exactly that of casting each ray alone.
 */
export function castPacket(packet: Packet, rays: Rays, query: Query, hits: Hits): void {
  for (let i = 0; i < packet.count; i++) {
    const ray = packet.rays[i];
    if (!rays.isLive[ray]) continue;
    hits.triangle[ray] = -1;
    hits.isLayered[ray] = 0;
  }
  const first = packet.rays[0];
  if (packet.count === 1) castPart(packet, rays, query, hits, first & 15, first & 15, first >> 4, first >> 4);
  else castPart(packet, rays, query, hits, 0, PACKET_SIDE - 1, first >> 4, packet.rays[packet.count - 1] >> 4);
}

function castPart(
  packet: Packet,
  rays: Rays,
  query: Query,
  hits: Hits,
  left: number,
  right: number,
  top: number,
  bottom: number,
): void {
  if (!fitBeam(rays, left, right, top, bottom)) return;
  ({ left, right, top, bottom } = beam);
  const stray = Math.max(beam.strayX, beam.strayY) * Math.max(-query.from, query.to);
  if (!(stray > MAX_STRAY)) {
    aimBeam(packet);
    walkTree(rays, query, hits, query.facing * packet.handedness);
  } else if (right - left > bottom - top) {
    castPart(packet, rays, query, hits, left, (left + right) >> 1, top, bottom);
    castPart(packet, rays, query, hits, ((left + right) >> 1) + 1, right, top, bottom);
  } else {
    castPart(packet, rays, query, hits, left, right, top, (top + bottom) >> 1);
    castPart(packet, rays, query, hits, left, right, ((top + bottom) >> 1) + 1, bottom);
  }
}

/** Fits the beam round the live rays of a rectangle. False if there are none. */
function fitBeam({ slopeX, slopeY, isLive }: Rays, left: number, right: number, top: number, bottom: number): boolean {
  let lowX = Infinity;
  let highX = -Infinity;
  let lowY = Infinity;
  let highY = -Infinity;
  let columns = 0;
  let rows = 0;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const ray = row * PACKET_SIDE + column;
      if (!isLive[ray]) continue;
      columns |= 1 << column;
      rows |= 1 << row;
      if (slopeX[ray] < lowX) lowX = slopeX[ray];
      if (slopeX[ray] > highX) highX = slopeX[ray];
      if (slopeY[ray] < lowY) lowY = slopeY[ray];
      if (slopeY[ray] > highY) highY = slopeY[ray];
    }
  }
  beam.left = 31 - Math.clz32(columns & -columns);
  beam.right = 31 - Math.clz32(columns);
  beam.top = 31 - Math.clz32(rows & -rows);
  beam.bottom = 31 - Math.clz32(rows);
  beam.meanX = (lowX + highX) / 2;
  beam.meanY = (lowY + highY) / 2;
  beam.strayX = (highX - lowX) / 2;
  beam.strayY = (highY - lowY) / 2;
  return lowX <= highX && lowY <= highY;
}

function aimBeam({ axes, fields, x, y }: Packet): void {
  const m = beam.matrix;
  m[3] = m[7] = m[11] = 0;
  for (let k = 0; k < 3; k++) {
    const origin = fieldAt(fields, POSITION + k, x, y);
    m[k] = axes[COLUMN_AXIS + k] - beam.meanX * axes[FACE_NORMAL + k];
    m[4 + k] = axes[ROW_AXIS + k] - beam.meanY * axes[FACE_NORMAL + k];
    m[8 + k] = axes[FACE_NORMAL + k];
    m[3] -= m[k] * origin;
    m[7] -= m[4 + k] * origin;
    m[11] -= m[8 + k] * origin;
  }
}

function walkTree(rays: Rays, query: Query, hits: Hits, winding: number): void {
  const { boxes, links } = query.tree;
  const { matrix: m, strayX, strayY } = beam;
  // A ray climbs no faster than it travels.
  const lowest = Math.min(query.from, 0);
  const highest = Math.max(query.to, 0);
  const reach = Math.max(-lowest, highest);
  const middleX = (beam.left + beam.right) / 2 - m[3];
  const middleY = (beam.top + beam.bottom) / 2 - m[7];
  const halfWidth = (beam.right - beam.left) / 2 + SLACK;
  const halfHeight = (beam.bottom - beam.top) / 2 + SLACK;
  let depth = 0;
  stack[depth++] = 0;
  while (depth > 0) {
    const node = stack[--depth];
    const at = node * 6;
    const sizeX = (boxes[at + 3] - boxes[at]) / 2;
    const sizeY = (boxes[at + 4] - boxes[at + 1]) / 2;
    const sizeZ = (boxes[at + 5] - boxes[at + 2]) / 2;
    const x = boxes[at] + sizeX;
    const y = boxes[at + 1] + sizeY;
    const z = boxes[at + 2] + sizeZ;
    const h = m[8] * x + m[9] * y + m[10] * z + m[11];
    const sizeH = Math.abs(m[8]) * sizeX + Math.abs(m[9]) * sizeY + Math.abs(m[10]) * sizeZ;
    if (h - sizeH > highest || h + sizeH < lowest) continue;
    const farthest = Math.min(reach, Math.abs(h) + sizeH);
    const spanX = Math.abs(m[0]) * sizeX + Math.abs(m[1]) * sizeY + Math.abs(m[2]) * sizeZ;
    if (Math.abs(m[0] * x + m[1] * y + m[2] * z - middleX) > spanX + halfWidth + farthest * strayX) continue;
    const spanY = Math.abs(m[4]) * sizeX + Math.abs(m[5]) * sizeY + Math.abs(m[6]) * sizeZ;
    if (Math.abs(m[4] * x + m[5] * y + m[6] * z - middleY) > spanY + halfHeight + farthest * strayY) continue;
    const link = links[node * 2];
    const count = links[node * 2 + 1];
    if (count > 0) {
      castOnLeaf(link, count, rays, query, hits, winding);
    } else {
      stack[depth++] = link;
      stack[depth++] = node + 1;
    }
  }
}

// One long function with no calls in it, because a bake spends most of its time here.
function castOnLeaf(first: number, count: number, rays: Rays, query: Query, hits: Hits, winding: number): void {
  const { positions: p, indices } = query.tree;
  const { from, to } = query;
  const { matrix: m, meanX, meanY, strayX, strayY } = beam;
  const { slopeX, slopeY, stretch, ceiling, isLive } = rays;
  const reach = Math.max(-from, to);
  for (let triangle = first; triangle < first + count; triangle++) {
    const a = indices[triangle * 3] * 3;
    const b = indices[triangle * 3 + 1] * 3;
    const c = indices[triangle * 3 + 2] * 3;
    const ah = m[8] * p[a] + m[9] * p[a + 1] + m[10] * p[a + 2] + m[11];
    const bh = m[8] * p[b] + m[9] * p[b + 1] + m[10] * p[b + 2] + m[11];
    const ch = m[8] * p[c] + m[9] * p[c + 1] + m[10] * p[c + 2] + m[11];
    const farthest = Math.min(reach, Math.max(Math.abs(ah), Math.abs(bh), Math.abs(ch)));

    const ax = m[0] * p[a] + m[1] * p[a + 1] + m[2] * p[a + 2] + m[3];
    const bx = m[0] * p[b] + m[1] * p[b + 1] + m[2] * p[b + 2] + m[3];
    const cx = m[0] * p[c] + m[1] * p[c + 1] + m[2] * p[c + 2] + m[3];
    const left = Math.max(beam.left, Math.ceil(Math.min(ax, bx, cx) - farthest * strayX - SLACK));
    const right = Math.min(beam.right, Math.floor(Math.max(ax, bx, cx) + farthest * strayX + SLACK));
    if (left > right) continue;
    const ay = m[4] * p[a] + m[5] * p[a + 1] + m[6] * p[a + 2] + m[7];
    const by = m[4] * p[b] + m[5] * p[b + 1] + m[6] * p[b + 2] + m[7];
    const cy = m[4] * p[c] + m[5] * p[c + 1] + m[6] * p[c + 2] + m[7];
    const top = Math.max(beam.top, Math.ceil(Math.min(ay, by, cy) - farthest * strayY - SLACK));
    const bottom = Math.min(beam.bottom, Math.floor(Math.max(ay, by, cy) + farthest * strayY + SLACK));
    if (top > bottom) continue;

    // The area that a ray sees is linear in its slopes, so a triangle that faces away from all of them shows at once.
    const uprightArea = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    const perSlopeX = (by - ay) * (ch - ah) - (bh - ah) * (cy - ay);
    const perSlopeY = (bh - ah) * (cx - ax) - (bx - ax) * (ch - ah);
    if (winding * uprightArea + Math.abs(perSlopeX) * strayX + Math.abs(perSlopeY) * strayY < 0) continue;

    for (let row = top | 0; row <= (bottom | 0); row++) {
      for (let column = left | 0; column <= (right | 0); column++) {
        const ray = row * PACKET_SIDE + column;
        if (!isLive[ray]) continue;
        // Edge functions round the ray, as in Woop's test: two triangles get the same number for a shared edge.
        const sx = slopeX[ray] - meanX;
        const sy = slopeY[ray] - meanY;
        const x0 = ax - column - ah * sx;
        const y0 = ay - row - ah * sy;
        const x1 = bx - column - bh * sx;
        const y1 = by - row - bh * sy;
        const x2 = cx - column - ch * sx;
        const y2 = cy - row - ch * sy;
        const w0 = x1 * y2 - y1 * x2;
        const w1 = x2 * y0 - y2 * x0;
        const w2 = x0 * y1 - y0 * x1;
        if (w0 * w1 < 0 || w1 * w2 < 0 || w2 * w0 < 0) continue;
        const area = w0 + w1 + w2;
        if (area * winding < 0) continue;
        const scale = 1 / area;
        const distance = (w0 * ah + w1 * bh + w2 * ch) * scale * stretch[ray];
        if (!(distance >= from && distance <= to)) continue;
        if (hits.triangle[ray] >= 0) {
          const held = hits.distance[ray];
          if (Math.abs(distance - held) > reach * 1e-6) hits.isLayered[ray] = 1;
          if ((distance > ceiling[ray] ? -distance : distance) <= (held > ceiling[ray] ? -held : held)) continue;
        }
        hits.triangle[ray] = triangle;
        hits.distance[ray] = distance;
        hits.u[ray] = w1 * scale;
        hits.v[ray] = w2 * scale;
      }
    }
  }
}
