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

/** For each block: its mean squared leftover as stored with green up and down, the same two swapped, and its region. */
type Blocks = number[];
const BLOCK_SIZE = 5;
const [UP, DOWN, SWAPPED_UP, SWAPPED_DOWN, REGION] = [0, 1, 2, 3, 4];

export function fitSurface(patches: SlopePatch[]): SurfaceFit {
  const regionOf = regionFinder(patches);
  const scales = LOOP_SIDES_PX.map((): Blocks => []);
  for (const patch of patches) measureLoops(patch, scales, regionOf);
  const straight = decide(scales, UP, DOWN, MIN_MEAN);
  const crossed = decide(scales, SWAPPED_UP, SWAPPED_DOWN, MIN_MEAN);
  const swap = decide(
    scales,
    crossed.mean < 0 ? SWAPPED_DOWN : SWAPPED_UP,
    straight.mean < 0 ? DOWN : UP,
    MIN_SWAP_MEAN,
  );
  const swapped = swap.certain && swap.mean > 0;
  const { certain, mean } = swapped ? crossed : straight;
  return { swapped, swapVote: swap.mean, green: certain ? (mean > 0 ? 'up' : 'down') : 'unknown', greenVote: mean };
}

/** Polls reading `a` against reading `b`. It is certain when a loop size is convinced and none leans clearly the other way. */
function decide(scales: Blocks[], a: number, b: number, minMean: number): { certain: boolean; mean: number } {
  const polls = scales.map((blocks) => pollBlocks(blocks, a, b));
  const strength = (result: Poll): number => conviction(result, minMean);
  const best = polls.reduce((most, other) => (strength(other) > strength(most) ? other : most));
  const disputed = polls.some((other) => other.mean * best.mean < 0 && strength(other) > strength(best) / 2);
  return { certain: strength(best) >= 1 && !disputed, mean: best.mean };
}

/** Each block has one vote, however steep it is. That discounts island borders, which are steep but few. */
function pollBlocks(blocks: Blocks, a: number, b: number): Poll {
  const regions = new Float64Array(REGIONS_PER_SIDE ** 2);
  const votes = new Float64Array(blocks.length / BLOCK_SIZE);
  let voters = 0;
  for (let i = 0, at = 0; i < votes.length; i++, at += BLOCK_SIZE) {
    const total = blocks[at + a] + blocks[at + b];
    // Z's rounding moves both slopes at once, and would otherwise decide a map that has nothing else to say.
    if (total < (LEVEL * LEVEL) / 2) continue;
    votes[i] = (blocks[at + b] - blocks[at + a]) / (total + LEVEL * LEVEL);
    voters += total / (total + LEVEL * LEVEL);
    regions[blocks[at + REGION]] += votes[i];
  }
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

/** For each texel, the mean p and q along the loop edge that runs right from it, then along the one that runs down. */
const edges = new Float32Array(4 * (PATCH_SIDE_PX + 1) ** 2);

/** Adds the patch's blocks, of 4 × 4 loop sides, to each scale. */
function measureLoops(patch: SlopePatch, scales: Blocks[], regionOf: RegionOf): void {
  const { width, height, p, q } = patch;
  for (let i = 0; i < p.length; i++) {
    edges[4 * i] = edges[4 * i + 2] = p[i];
    edges[4 * i + 1] = edges[4 * i + 3] = q[i];
  }
  LOOP_SIDES_PX.forEach((side, scale) => {
    joinEdges(width, height, Math.ceil(side / 2));
    for (let top = 0; top + side < height; top += 4 * side) {
      for (let left = 0; left + side < width; left += 4 * side) {
        measureBlock(patch, left, top, side, regionOf(patch.left + left, patch.top + top), scales[scale]);
      }
    }
  });
}

/** Doubles the edges' length by joining each to the next. Only every `step`-th is kept up, since loops start no closer. */
function joinEdges(width: number, height: number, step: number): void {
  for (let y = 0; y < height; y += step) {
    const below = y + step < height ? 4 * step * width : 0;
    for (let x = 0, at = 4 * y * width; x < width; x += step, at += 4 * step) {
      const right = x + step < width ? 4 * step : 0;
      edges[at] = (edges[at] + edges[at + right]) / 2;
      edges[at + 1] = (edges[at + 1] + edges[at + right + 1]) / 2;
      edges[at + 2] = (edges[at + 2] + edges[at + below + 2]) / 2;
      edges[at + 3] = (edges[at + 3] + edges[at + below + 3]) / 2;
    }
  }
}

/** A loop that touches the background is left out. */
function measureBlock(
  { width, height }: SlopePatch,
  left: number,
  top: number,
  side: number,
  region: number,
  blocks: Blocks,
): void {
  const step = (side + 1) >> 1;
  const right = 4 * side;
  const below = right * width;
  let up = 0;
  let down = 0;
  let swappedUp = 0;
  let swappedDown = 0;
  let loops = 0;
  for (let y = top; y < top + 4 * side && y + side < height; y += step) {
    for (let x = left; x < left + 4 * side && x + side < width; x += step) {
      const at = 4 * (y * width + x);
      const pByV = edges[at] - edges[at + below];
      const qByV = edges[at + 1] - edges[at + below + 1];
      const pByU = edges[at + right + 2] - edges[at + 2];
      const qByU = edges[at + right + 3] - edges[at + 3];
      if (Number.isNaN(pByV + qByU)) continue;
      up += (pByV - qByU) * (pByV - qByU);
      down += (pByV + qByU) * (pByV + qByU);
      swappedUp += (qByV - pByU) * (qByV - pByU);
      swappedDown += (qByV + pByU) * (qByV + pByU);
      loops++;
    }
  }
  if (loops > 0) blocks.push(up / loops, down / loops, swappedUp / loops, swappedDown / loops, region);
}
