import { MISSED } from './packet';
import { forEachProbe } from './probe';
import type { Surface } from './surface';
import { belongsElsewhere, type Sculpt, traceSculpt } from './trace';
import { diagonalOf, type TriangleTree } from './triangle-tree';

const PROBES = 3000;
// These are shares of the simple mesh's diagonal.
const PROBE_REACH = 0.5;
/** Anything this near is detail, even with empty space under it. */
const DETAIL_REACH = 0.15;
/** Covers details too small for a probe to land on. */
const MIN_DISTANCE = 0.02;
/** A simple mesh that was made for its sculpt lies much nearer than this, on the whole. */
const LOOSE_FIT = 0.04;

export interface Separation {
  /** The farthest that the sculpt lies from the simple mesh, stray parts aside. */
  offset: number;
  /** A ray distance that reaches it with room to spare. */
  distance: number;
  /** False where the two were plainly not exported in the same place or at the same scale. */
  overlaps: boolean;
  /** Whether they overlap, but most of the sculpt is far from the simple mesh. */
  isLoose: boolean;
}

export function measureSeparation(surface: Surface, sculpt: Sculpt): Separation {
  const diagonal = diagonalOf(surface.tree);
  const projection = { surface, sculpt, distance: PROBE_REACH * diagonal, fanWidth: 0 };
  const offsets: number[] = [];
  forEachProbe(surface, PROBES, (packet) => {
    traceSculpt(packet, projection);
    if (packet.outcomes[0] !== MISSED && !belongsElsewhere(packet, surface)) offsets.push(Math.abs(packet.values[3]));
  });
  // Relief rises without a break, so what lies beyond a wide gap in the distances is something else.
  const sorted = Float64Array.from(offsets).sort();
  const median = sorted[sorted.length >> 1] ?? 0;
  let offset = median;
  for (const next of sorted)
    if (next <= Math.max(1.5 * offset, DETAIL_REACH * diagonal)) offset = Math.max(offset, next);
  return {
    offset,
    isLoose: median > LOOSE_FIT * diagonal,
    distance: Number(Math.max(2 * offset, MIN_DISTANCE * diagonal).toPrecision(2)),
    overlaps: offsets.length > PROBES / 2 || boxesMeet(surface.tree, sculpt.tree, DETAIL_REACH * diagonal),
  };
}

/** Whether the boxes intersect, or the second one's centre hovers within `reach` of the first. */
function boxesMeet({ boxes: a }: TriangleTree, { boxes: b }: TriangleTree, reach: number): boolean {
  const intersect = [0, 1, 2].every((k) => a[k] <= b[k + 3] && b[k] <= a[k + 3]);
  return (
    intersect || [0, 1, 2].every((k) => Math.abs(b[k] + b[k + 3] - a[k] - a[k + 3]) <= a[k + 3] - a[k] + 2 * reach)
  );
}

/** For messages: "2.8 × 0.76 × 2.8 around (0, 0, 0)". */
export function describeBounds(tree: TriangleTree): string {
  const { boxes } = tree;
  const round = (value: number): number =>
    Math.abs(value) < diagonalOf(tree) / 500 ? 0 : Number(value.toPrecision(3));
  const sizes = [0, 1, 2].map((k) => round(boxes[k + 3] - boxes[k]));
  const centre = [0, 1, 2].map((k) => round((boxes[k + 3] + boxes[k]) / 2));
  return `${sizes.join(' × ')} around (${centre.join(', ')})`;
}
