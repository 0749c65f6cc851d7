import { sharedArray, sharedCopy } from '../shared-memory';

/** Normals closer than about a degree are one normal. */
const SAME_COSINE = 0.9998;
/** Faces that lie almost back to back have no direction in common. */
const MIN_SHARED_COSINE = 0.2;

/** What lets rays fan out round the simple mesh's hard edges, so that no wedge of the sculpt is skipped. */
export interface HardEdges {
  /** Per corner: from its normal to the mean of all the normals at its position. */
  cageOffsets: Float32Array;
  /** The hard edges that touch triangle `t` are the pairs of corners in `ends` from `starts[t]` up to `starts[t + 1]`. */
  starts: Uint32Array;
  ends: Uint32Array;
}

const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

/** Takes three numbers per corner. Undefined for a mesh that is smooth everywhere. */
export function findHardEdges(positions: Float32Array, normals: Float32Array): HardEdges | undefined {
  const points = weld(positions);
  const cosine = (a: number, b: number): number =>
    normals[a * 3] * normals[b * 3] + normals[a * 3 + 1] * normals[b * 3 + 1] + normals[a * 3 + 2] * normals[b * 3 + 2];
  const isSplit = new Uint8Array(points.length);
  points.forEach((point, corner) => {
    if (cosine(point, corner) < SAME_COSINE) isSplit[point] = 1;
  });
  if (!isSplit.includes(1)) return undefined;

  const seen = new Map<number, number>();
  const edgesAt = new Map<number, number[]>();
  for (let a = 0; a < points.length; a++) {
    const b = nextCorner(a);
    if (!isSplit[points[a]] && !isSplit[points[b]]) continue;
    const key = Math.min(points[a], points[b]) * points.length + Math.max(points[a], points[b]);
    const c = seen.get(key);
    if (c === undefined) {
      seen.set(key, a);
      continue;
    }
    seen.delete(key);
    const [atA, atB] = points[c] === points[a] ? [c, nextCorner(c)] : [nextCorner(c), c];
    if (Math.min(cosine(a, atA), cosine(b, atB)) >= SAME_COSINE) continue;
    for (const point of [points[a], points[b]]) {
      const edges = edgesAt.get(point) ?? [];
      edgesAt.set(point, edges);
      // The tip of a faceted cone has hundreds, and each triangle there would list them all.
      if (edges.length < 8) edges.push(a);
    }
  }

  const starts = sharedArray(Uint32Array, points.length / 3 + 1);
  const ends: number[] = [];
  for (let corner = 0; corner < points.length; corner += 3) {
    const edges = new Set([0, 1, 2].flatMap((k) => edgesAt.get(points[corner + k]) ?? []));
    for (const edge of edges) ends.push(edge, nextCorner(edge));
    starts[corner / 3 + 1] = ends.length;
  }
  return { cageOffsets: cageOffsets(positions, normals, points, isSplit), starts, ends: sharedCopy(Uint32Array, ends) };
}

/** For each corner, the first corner at the same position. */
function weld(positions: Float32Array): Uint32Array {
  // Adding zero turns -0 into 0.
  const bits = new Uint32Array(positions.map((value) => value + 0).buffer);
  const points = new Uint32Array(positions.length / 3);
  const shift = Math.clz32(points.length) - 1;
  const table = new Int32Array(2 ** (32 - shift)).fill(-1);
  for (let corner = 0, at = 0; corner < points.length; corner++, at += 3) {
    let hash = 0;
    for (let k = 0; k < 3; k++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ bits[at + k] ^ (bits[at + k] >>> 16), 0x9e3779b1);
    for (let slot = hash >>> shift; ; slot = (slot + 1) % table.length) {
      if (table[slot] < 0) table[slot] = corner;
      const other = table[slot] * 3;
      points[corner] = table[slot];
      if (bits[other] === bits[at] && bits[other + 1] === bits[at + 1] && bits[other + 2] === bits[at + 2]) break;
    }
  }
  return points;
}

function cageOffsets(
  positions: Float32Array,
  normals: Float32Array,
  points: Uint32Array,
  isSplit: Uint8Array,
): Float32Array {
  // Weighted by angle, so that how a face is cut into triangles does not matter.
  const sums = new Float32Array(normals.length);
  points.forEach((point, corner) => {
    if (!isSplit[point]) return;
    const angle = cornerAngle(positions, corner);
    for (let k = 0; k < 3; k++) sums[point * 3 + k] += angle * normals[corner * 3 + k];
  });
  const offsets = sharedArray(Float32Array, normals.length);
  points.forEach((point, corner) => {
    const [sum, own] = [point * 3, corner * 3];
    const length = Math.hypot(sums[sum], sums[sum + 1], sums[sum + 2]);
    const along = sums[sum] * normals[own] + sums[sum + 1] * normals[own + 1] + sums[sum + 2] * normals[own + 2];
    if (length < 1e-3 || along < MIN_SHARED_COSINE * length) return;
    for (let k = 0; k < 3; k++) offsets[own + k] = sums[sum + k] / length - normals[own + k];
  });
  return offsets;
}

function cornerAngle(positions: Float32Array, corner: number): number {
  let [dot, first, second] = [0, 0, 0];
  for (let k = 0; k < 3; k++) {
    const a = positions[nextCorner(corner) * 3 + k] - positions[corner * 3 + k];
    const b = positions[nextCorner(nextCorner(corner)) * 3 + k] - positions[corner * 3 + k];
    dot += a * b;
    first += a * a;
    second += b * b;
  }
  return Math.acos(Math.max(-1, Math.min(1, dot / Math.sqrt(first * second)))) || 0;
}
