import { PATCH_SIDE_PX } from './samples';
import type { SlopePatch } from './slopes';
import { conviction, type Poll, poll } from './statistics';

// A walk round any loop on a real surface ends at the height where it began. With slopes p and q, and v up the image,
// that says ∬ ∂p/∂v = ∬ ∂q/∂u over the loop. Each way of reading the channels predicts its own such equation, and
// the one that leaves the least over is the right one. Loops are summed at full resolution, so no weave can alias.

/** Small loops see crisp detail; large ones see through JPEG's half-resolution colour and through enlargement. */
const LOOP_SIDES_PX = [1, 2, 4, 8, 16];
/** The slope that one 8-bit level stands for. A block that varies less than this abstains. */
const LEVEL = 2 / 255;
/** JPEG and block compression alone can bias the vote by a few hundredths. */
const MIN_MEAN = 0.1;
/** Swapping is rare, so it must at least halve what is left over: (2 - 1) / (2 + 1). */
const MIN_SWAP_MEAN = 1 / 3;
/** Blocks along one island border vote alike, so they are polled by region, unless they fit almost perfectly. */
const REGIONS_PER_SIDE = 8;
const PERFECT_MEAN = 0.8;

export interface SurfaceFit {
  /** Whether the slopes fit a surface better with X and Y exchanged. The other fields then describe that reading. */
  swapped: boolean;
  /** The mean vote for the exchange, -1..1. */
  swapVote: number;
  green: 'up' | 'down' | 'unknown';
  /** The correlation of ∂p/∂v with ∂q/∂u, -1..1, at the loop size that speaks most clearly. */
  greenVote: number;
}

interface Block {
  region: number;
  /** Mean squares under each reading: as stored with green up and down, then swapped with the same two. */
  leftovers: [number, number, number, number];
}

export function fitSurface(patches: SlopePatch[]): SurfaceFit {
  const regionOf = regionFinder(patches);
  const scales = LOOP_SIDES_PX.map((): Block[] => []);
  for (const patch of patches) measureLoops(patch, scales, regionOf);
  const straight = decide(scales, 0, 1, MIN_MEAN);
  const crossed = decide(scales, 2, 3, MIN_MEAN);
  const swap = decide(scales, crossed.mean < 0 ? 3 : 2, straight.mean < 0 ? 1 : 0, MIN_SWAP_MEAN);
  const swapped = swap.certain && swap.mean > 0;
  const { certain, mean } = swapped ? crossed : straight;
  return { swapped, swapVote: swap.mean, green: certain ? (mean > 0 ? 'up' : 'down') : 'unknown', greenVote: mean };
}

/** Polls reading `a` against reading `b`. It is certain when a loop size is convinced and none leans clearly the other way. */
function decide(scales: Block[][], a: number, b: number, minMean: number): { certain: boolean; mean: number } {
  const polls = scales.map((blocks) => pollBlocks(blocks, a, b));
  const strength = (result: Poll): number => conviction(result, minMean);
  const best = polls.reduce((most, other) => (strength(other) > strength(most) ? other : most));
  const disputed = polls.some((other) => other.mean * best.mean < 0 && strength(other) > strength(best) / 2);
  return { certain: strength(best) >= 1 && !disputed, mean: best.mean };
}

/** Each block has one vote, however steep it is. That discounts island borders, which are steep but few. */
function pollBlocks(blocks: Block[], a: number, b: number): Poll {
  const regions = Array.from({ length: REGIONS_PER_SIDE ** 2 }, () => 0);
  let voters = 0;
  const votes = blocks.map(({ region, leftovers }) => {
    const total = leftovers[a] + leftovers[b];
    // Z's rounding moves both slopes at once, and would otherwise decide a map that has nothing else to say.
    if (total < (LEVEL * LEVEL) / 2) return 0;
    const vote = (leftovers[b] - leftovers[a]) / (total + LEVEL * LEVEL);
    voters += total / (total + LEVEL * LEVEL);
    regions[region] += vote;
    return vote;
  });
  const byBlock = poll(votes, voters);
  return Math.abs(byBlock.mean) > PERFECT_MEAN ? byBlock : poll(regions, voters);
}

type RegionOf = (x: number, y: number) => number;

/** A grid over the part of the image that has detail. */
function regionFinder(patches: SlopePatch[]): RegionOf {
  const left = Math.min(...patches.map((patch) => patch.left));
  const top = Math.min(...patches.map((patch) => patch.top));
  const width = Math.max(...patches.map((patch) => patch.left + patch.width)) - left;
  const height = Math.max(...patches.map((patch) => patch.top + patch.height)) - top;
  return (x, y) =>
    Math.floor(((y - top) / height) * REGIONS_PER_SIDE) * REGIONS_PER_SIDE +
    Math.floor(((x - left) / width) * REGIONS_PER_SIDE);
}

/** Adds the patch's blocks to each scale. A loop that touches the background is left out. */
function measureLoops(patch: SlopePatch, scales: Block[][], regionOf: RegionOf): void {
  const { width, height, p, q } = patch;
  // The mean of each slope along the edge that starts at a texel and runs right, or down, for one loop side.
  const [pRight, qRight, pDown, qDown] = [p.slice(), q.slice(), p.slice(), q.slice()];
  LOOP_SIDES_PX.forEach((side, scale) => {
    const half = Math.ceil(side / 2);
    for (const edges of [pRight, qRight]) joinEdges(edges, half);
    for (const edges of [pDown, qDown]) joinEdges(edges, half * width);
    const blockSide = Math.min(PATCH_SIDE_PX, 4 * side);
    for (let top = 0; top + side < height; top += blockSide) {
      for (let left = 0; left + side < width; left += blockSide) {
        let [up, down, swappedUp, swappedDown, loops] = [0, 0, 0, 0, 0];
        for (let y = top; y < top + blockSide && y + side < height; y += half) {
          for (let x = left; x < left + blockSide && x + side < width; x += half) {
            const at = y * width + x;
            const pByV = pRight[at] - pRight[at + side * width];
            const qByU = qDown[at + side] - qDown[at];
            const qByV = qRight[at] - qRight[at + side * width];
            const pByU = pDown[at + side] - pDown[at];
            if (Number.isNaN(pByV + qByU)) continue;
            up += (pByV - qByU) * (pByV - qByU);
            down += (pByV + qByU) * (pByV + qByU);
            swappedUp += (qByV - pByU) * (qByV - pByU);
            swappedDown += (qByV + pByU) * (qByV + pByU);
            loops++;
          }
        }
        if (loops === 0) continue;
        scales[scale].push({
          region: regionOf(patch.left + left, patch.top + top),
          leftovers: [up / loops, down / loops, swappedUp / loops, swappedDown / loops],
        });
      }
    }
  });
}

/** Doubles the edges' length by joining each to the one `step` further on. Those that run off the patch are never read. */
function joinEdges(edges: Float32Array, step: number): void {
  for (let i = 0; i + step < edges.length; i++) edges[i] = (edges[i] + edges[i + step]) / 2;
}
