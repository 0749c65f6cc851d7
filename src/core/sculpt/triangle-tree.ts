import { sharedArray, sharedCopy } from '../shared-memory';

const LEAF_TRIANGLES = 8;
/** Below this depth, halves go by count, so that no mesh can make the tree deeper than `MAX_TREE_DEPTH`. */
const SPATIAL_DEPTH = 60;
export const MAX_TREE_DEPTH = SPATIAL_DEPTH + 32;

export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** A bounding-volume hierarchy in flat arrays. Node 0 is the root, and a node's first child follows it. */
export interface TriangleTree extends Triangles {
  /** Six per node: the low corner, then the high. */
  boxes: Float32Array;
  /** Two per node: a leaf's first triangle and count, or else the second child and 0. */
  links: Uint32Array;
}

/**
 * Splits at the middle of the longest side. Packets of rays visit so few nodes each that a costlier split, such as
 * the surface-area heuristic, would never pay for itself. Triangles that are not finite are left out.
 */
export function buildTriangleTree({ positions, indices }: Triangles): TriangleTree {
  // Four words per triangle, which move together: three times its centre, and its number.
  const centres = new Float32Array((indices.length / 3) * 4);
  const words = new Uint32Array(centres.buffer);
  let count = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const a = indices[i] * 3;
    const b = indices[i + 1] * 3;
    const c = indices[i + 2] * 3;
    const at = count * 4;
    for (let k = 0; k < 3; k++) centres[at + k] = positions[a + k] + positions[b + k] + positions[c + k];
    words[at + 3] = i;
    if (Number.isFinite(centres[at] + centres[at + 1] + centres[at + 2])) count++;
  }
  const links = sharedCopy(Uint32Array, splitAll(centres, words, count));
  const sorted = sharedArray(Uint32Array, count * 3);
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < 3; k++) sorted[i * 3 + k] = indices[words[i * 4 + 3] + k];
  }
  return { positions, indices: sorted, links, boxes: fitBoxes(positions, sorted, links) };
}

function splitAll(centres: Float32Array, words: Uint32Array, count: number): Uint32Array {
  const links = new Uint32Array(Math.max(1, count) * 4);
  // The cell of the node being split. Halving it is far cheaper than measuring each child.
  const cells = new Float64Array(6 * (MAX_TREE_DEPTH + 1));
  let nodeCount = 0;

  function measure(cell: number, start: number, end: number): void {
    for (let k = 0; k < 3; k++) {
      let low = Infinity;
      let high = -Infinity;
      for (let i = start * 4 + k; i < end * 4; i += 4) {
        if (centres[i] < low) low = centres[i];
        if (centres[i] > high) high = centres[i];
      }
      cells[cell + k] = low;
      cells[cell + 3 + k] = high;
    }
  }

  function split(start: number, end: number, depth: number, isMeasured: boolean): void {
    const cell = depth * 6;
    if (end - start <= LEAF_TRIANGLES) {
      links[nodeCount * 2] = start;
      links[nodeCount++ * 2 + 1] = end - start;
      return;
    }
    const x = cells[cell + 3] - cells[cell];
    const y = cells[cell + 4] - cells[cell + 1];
    const z = cells[cell + 5] - cells[cell + 2];
    const axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
    const plane = (cells[cell + axis] + cells[cell + 3 + axis]) / 2;
    let middle = depth < SPATIAL_DEPTH ? partition(centres, words, start, end, axis, plane) : start;
    if (middle === start || middle === end) {
      if (!isMeasured) {
        measure(cell, start, end);
        split(start, end, depth, true);
        return;
      }
      middle = (start + end) >> 1;
    }
    const node = nodeCount++;
    for (let k = 0; k < 6; k++) cells[cell + 6 + k] = k === axis + 3 ? plane : cells[cell + k];
    split(start, middle, depth + 1, false);
    links[node * 2] = nodeCount;
    for (let k = 0; k < 6; k++) cells[cell + 6 + k] = k === axis ? plane : cells[cell + k];
    split(middle, end, depth + 1, false);
  }

  measure(0, 0, count);
  if (count > 0) split(0, count, 0, true);
  return links.subarray(0, nodeCount * 2);
}

function partition(
  centres: Float32Array,
  words: Uint32Array,
  start: number,
  end: number,
  axis: number,
  plane: number,
): number {
  let low = start * 4;
  let high = end * 4 - 4;
  for (;;) {
    while (low <= high && centres[low + axis] < plane) low += 4;
    while (low <= high && centres[high + axis] >= plane) high -= 4;
    if (low > high) return low >> 2;
    for (let k = 0; k < 4; k++) {
      const word = words[low + k];
      words[low + k] = words[high + k];
      words[high + k] = word;
    }
  }
}

function fitBoxes(positions: Float32Array, indices: Uint32Array, links: Uint32Array): Float32Array {
  const boxes = sharedArray(Float32Array, links.length * 3);
  for (let node = links.length / 2 - 1; node >= 0; node--) {
    const link = links[node * 2];
    const count = links[node * 2 + 1];
    for (let k = 0; k < 3; k++) {
      let low = count > 0 ? Infinity : Math.min(boxes[node * 6 + 6 + k], boxes[link * 6 + k]);
      let high = count > 0 ? -Infinity : Math.max(boxes[node * 6 + 9 + k], boxes[link * 6 + 3 + k]);
      for (let i = link * 3; i < (link + count) * 3; i++) {
        const value = positions[indices[i] * 3 + k];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      boxes[node * 6 + k] = low;
      boxes[node * 6 + 3 + k] = high;
    }
  }
  return boxes;
}

export function diagonalOf({ boxes }: TriangleTree): number {
  return Math.hypot(boxes[3] - boxes[0], boxes[4] - boxes[1], boxes[5] - boxes[2]);
}
