import { aimRays } from './aim';
import { castPacket, createHits, createRays } from './cast';
import { FACE_NORMAL, fieldAt, HIT, MISSED, NORMAL, type Packet, REVERSED } from './packet';
import type { Surface } from './surface';
import { diagonalOf, type TriangleTree } from './triangle-tree';

export interface Sculpt {
  tree: TriangleTree;
  /** Per vertex. Zero where the file has none, which glTF draws flat. */
  normals: Float32Array;
}

export interface Projection {
  surface: Surface;
  sculpt: Sculpt;
  /** How far rays look, either way. */
  distance: number;
  /** How far from a hard edge rays begin to fan out. */
  fanWidth: number;
}

const rays = createRays();
const hits = createHits();
const neighbours = createHits();

/**
 * Fills the packet's values with the sculpt's normal, in the scene's axes, and its height along each ray.
 * The outermost surface wins, so that rivets and floating details show. A miss gets the simple mesh's own normal.
 */
export function traceSculpt(packet: Packet, { surface, sculpt, distance, fanWidth }: Projection): void {
  const query = { tree: sculpt.tree, from: -distance, to: distance, facing: 1 };
  const { count } = packet;
  aimRays(packet, surface, fanWidth, rays);
  rays.ceiling.fill(Infinity);
  castPacket(packet, rays, query, hits);

  // Of several layers, those past half-way to another part of the simple mesh are that part's: the next finger, say.
  let isLayered = false;
  for (let i = 0; i < count; i++) {
    const ray = packet.rays[i];
    rays.isLive[ray] = hits.isLayered[ray] && hits.distance[ray] > 0 ? 1 : 0;
    if (rays.isLive[ray]) isLayered = true;
  }
  if (isLayered) {
    findNeighbours(packet, surface, 2 * distance);
    for (let i = 0; i < count; i++) {
      const ray = packet.rays[i];
      rays.ceiling[ray] = neighbours.distance[ray] / 2;
      if (neighbours.triangle[ray] < 0) rays.isLive[ray] = 0;
    }
    castPacket(packet, rays, query, hits);
  }

  let isAnyMissed = false;
  for (let i = 0; i < count; i++) {
    const ray = packet.rays[i];
    rays.isLive[ray] = hits.triangle[ray] < 0 ? 1 : 0;
    packet.outcomes[ray] = HIT;
    if (rays.isLive[ray]) isAnyMissed = true;
  }
  if (isAnyMissed) {
    rays.ceiling.fill(0);
    castPacket(packet, rays, { ...query, facing: -1 }, hits);
  }
  readHits(packet, sculpt);
}

/** The nearest other part of the simple mesh along each live ray, within a signed reach. */
function findNeighbours(packet: Packet, { tree }: Surface, reach: number): void {
  const clearance = Math.sign(reach) * diagonalOf(tree) * 1e-5;
  rays.ceiling.fill(0);
  castPacket(
    packet,
    rays,
    { tree, from: Math.min(clearance, reach), to: Math.max(clearance, reach), facing: 0 },
    neighbours,
  );
}

/** After `traceSculpt` on a packet of ray 0 alone: whether its hit lies nearer to another part of the simple mesh. */
export function belongsElsewhere(packet: Packet, surface: Surface): boolean {
  rays.isLive[0] = 1;
  findNeighbours(packet, surface, 2 * packet.values[3]);
  return neighbours.triangle[0] >= 0;
}

function readHits(packet: Packet, { tree: { indices, positions: p }, normals: n }: Sculpt): void {
  const { values, outcomes, fields, axes } = packet;
  for (let i = 0; i < packet.count; i++) {
    const ray = packet.rays[i];
    const triangle = hits.triangle[ray];
    if (triangle < 0) {
      outcomes[ray] = MISSED;
      for (let k = 0; k < 3; k++)
        values[ray * 4 + k] = fieldAt(fields, NORMAL + k, packet.x + (ray & 15), packet.y + (ray >> 4));
      values[ray * 4 + 3] = 0;
      continue;
    }
    const a = indices[triangle * 3] * 3;
    const b = indices[triangle * 3 + 1] * 3;
    const c = indices[triangle * 3 + 2] * 3;
    const u = hits.u[ray];
    const v = hits.v[ray];
    const w = 1 - u - v;
    let x = w * n[a] + u * n[b] + v * n[c];
    let y = w * n[a + 1] + u * n[b + 1] + v * n[c + 1];
    let z = w * n[a + 2] + u * n[b + 2] + v * n[c + 2];
    if (!(x * x + y * y + z * z > 1e-12)) {
      x = (p[b + 1] - p[a + 1]) * (p[c + 2] - p[a + 2]) - (p[b + 2] - p[a + 2]) * (p[c + 1] - p[a + 1]);
      y = (p[b + 2] - p[a + 2]) * (p[c] - p[a]) - (p[b] - p[a]) * (p[c + 2] - p[a + 2]);
      z = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
    }
    // Only the rays that found nothing facing them are still live.
    const isInward =
      rays.isLive[ray] && x * axes[FACE_NORMAL] + y * axes[FACE_NORMAL + 1] + z * axes[FACE_NORMAL + 2] < 0;
    if (isInward) outcomes[ray] = REVERSED;
    const sign = isInward ? -1 : 1;
    values[ray * 4] = x * sign;
    values[ray * 4 + 1] = y * sign;
    values[ray * 4 + 2] = z * sign;
    values[ray * 4 + 3] = hits.distance[ray];
  }
}
