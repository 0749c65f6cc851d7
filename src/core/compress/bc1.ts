import { type BlockEncoder, writeColourBlock } from './block-bits';
import { createTrials, fitRamp, SUBSTEPS } from './ramp-fit';
import { createEndCodes } from './ramp-format';
import { chooseLevels } from './ramp-search';

const FIVE_BITS = createEndCodes(5);
const CHANNELS = [FIVE_BITS, createEndCodes(6), FIVE_BITS];
const SHIFTS = [11, 5, 0];
const TRIALS = createTrials(3, [0, 0.3]);
/** Two steps of a five-bit end. In a narrower block, the levels between the ends can be placed better than the ends. */
const NARROW_RANGE = 16 * SUBSTEPS;

const normals = new Float32Array(64);
const axis = new Float64Array(3);
const along = new Int32Array(16);
const fitted = new Float64Array(2);
const levels = new Int32Array(16);
const bestLevels = new Int32Array(16);
/** The two ends, as bytes. */
const ends = new Int32Array(6);
const palette = new Float64Array(12);

/** The direction in which a block's normals spread most, by power iteration. */
function findAxis(): void {
  // biome-ignore format: the sums of a covariance matrix
  let sx = 0, sy = 0, sz = 0, xx = 0, xy = 0, xz = 0, yy = 0, yz = 0, zz = 0;
  for (let i = 0; i < 64; i += 4) {
    const x = normals[i];
    const y = normals[i + 1];
    const z = normals[i + 2];
    sx += x;
    sy += y;
    sz += z;
    xx += x * x;
    xy += x * y;
    xz += x * z;
    yy += y * y;
    yz += y * z;
    zz += z * z;
  }
  xx -= (sx * sx) / 16;
  xy -= (sx * sy) / 16;
  xz -= (sx * sz) / 16;
  yy -= (sy * sy) / 16;
  yz -= (sy * sz) / 16;
  zz -= (sz * sz) / 16;
  let x = xx >= yy ? 1 : 0;
  let y = 1 - x;
  let z = zz > xx + yy ? 1 : 0;
  for (let round = 0; round < 6; round++) {
    const nextX = xx * x + xy * y + xz * z;
    const nextY = xy * x + yy * y + yz * z;
    z = xz * x + yz * y + zz * z;
    x = nextX;
    y = nextY;
  }
  const scale = 1 / (Math.sqrt(x * x + y * y + z * z) || 1);
  axis[0] = x * scale;
  axis[1] = y * scale;
  axis[2] = z * scale;
}

/** The stored ends that fit `levels` best, channel by channel: into `ends`, and returned as two 5:6:5 colours. */
function fitEnds(): number {
  // A slight pull between the ends keeps the system solvable when every texel has the same level.
  const PULL = 0.01;
  // biome-ignore format: the normal equations
  let fromFrom = PULL, fromTo = -PULL, toTo = PULL;
  for (let i = 0; i < 16; i++) {
    const share = levels[i] * (1 / 3);
    fromFrom += (1 - share) * (1 - share);
    fromTo += (1 - share) * share;
    toTo += share * share;
  }
  let colours = 0;
  for (let channel = 0; channel < 3; channel++) {
    const { byteOfCode, codeBelow } = CHANNELS[channel];
    let sum = 0;
    let toSum = 0;
    for (let i = 0; i < 16; i++) {
      const byte = (normals[4 * i + channel] + 1) * 127.5;
      sum += byte;
      toSum += byte * levels[i];
    }
    toSum /= 3;
    const fromSum = sum - toSum;
    const idealFrom = (fromSum * toTo - toSum * fromTo) / (fromFrom * toTo - fromTo * fromTo);
    const topCode = byteOfCode.length - 1;
    const nearCode = codeBelow[Math.min(255, Math.max(0, idealFrom | 0))];
    let leastCost = Number.POSITIVE_INFINITY;
    let codes = 0;
    for (let fromCode = Math.max(0, nearCode - 1); fromCode <= Math.min(topCode, nearCode + 2); fromCode++) {
      const from = byteOfCode[fromCode];
      const idealTo = (toSum - fromTo * from) / toTo;
      const toCode = Math.min(topCode, Math.max(0, (idealTo * (topCode / 255) + 0.5) | 0));
      const to = byteOfCode[toCode];
      const cost = from * (fromFrom * from + 2 * (fromTo * to - fromSum)) + to * (toTo * to - 2 * toSum);
      if (cost < leastCost) {
        leastCost = cost;
        codes = fromCode | (toCode << 16);
      }
    }
    ends[channel] = byteOfCode[codes & 255];
    ends[channel + 3] = byteOfCode[codes >> 16];
    colours |= codes << SHIFTS[channel];
  }
  return colours;
}

/** Gives each texel the level nearest in angle, since a shader normalises what it reads. Returns the total cost. */
function assignByAngle(): number {
  for (let level = 0; level < 4; level++) {
    const x = ends[0] + ((ends[3] - ends[0]) * level) / 3 - 127.5;
    const y = ends[1] + ((ends[4] - ends[1]) * level) / 3 - 127.5;
    const z = ends[2] + ((ends[5] - ends[2]) * level) / 3 - 127.5;
    const scale = 2 ** 26 / (Math.sqrt(x * x + y * y + z * z) || 1);
    palette[3 * level] = x * scale;
    palette[3 * level + 1] = y * scale;
    palette[3 * level + 2] = z * scale;
  }
  let cost = 0;
  for (let i = 0, at = 0; i < 16; i++, at += 4) {
    // The greatest cosine, with its level in the low bits.
    let best = -(2 ** 29);
    for (let level = 0; level < 4; level++) {
      const cosine =
        normals[at] * palette[3 * level] +
        normals[at + 1] * palette[3 * level + 1] +
        normals[at + 2] * palette[3 * level + 2];
      const lead = (((cosine << 2) | level) - best) | 0;
      best = (best + (lead & ~(lead >> 31))) | 0;
    }
    levels[i] = best & 3;
    cost += Math.sqrt(Math.abs(2 ** 26 - (best >> 2)));
  }
  return cost;
}

/** BC1 puts all of a block's normals on one line, which is why it suits normal maps badly. */
export const encodeBc1: BlockEncoder = (rows, first, stride, out, at) => {
  for (let i = 0; i < 64; i++) normals[i] = rows[first + (i >> 4) * stride + (i & 15)];
  findAxis();
  let min = 255 * SUBSTEPS;
  let max = 0;
  for (let i = 0, from = 0; i < 16; i++, from += 4) {
    const distance = normals[from] * axis[0] + normals[from + 1] * axis[1] + normals[from + 2] * axis[2];
    along[i] = (distance + 1) * 127.5 * SUBSTEPS;
    min = Math.min(min, along[i]);
    max = Math.max(max, along[i]);
  }
  let leastCost = Number.POSITIVE_INFINITY;
  let best = 0;
  const attempts = max - min < NARROW_RANGE ? 3 : 2;
  for (let attempt = max > min ? 0 : 2; attempt < attempts; attempt++) {
    if (attempt === 0) {
      fitRamp(along, min, max, TRIALS, fitted);
      chooseLevels(along, fitted[0] | 0, (fitted[1] | 0) + 1, 3, levels);
    } else if (attempt === 2) levels.fill(1);
    else if (attempts === 3) for (let i = 0; i < 16; i++) levels[i] = 2 * along[i] > min + max ? 2 : 1;
    // Otherwise the second attempt refits the ends to the levels that the first one chose.
    const colours = fitEnds();
    const cost = assignByAngle();
    if (cost < leastCost) {
      leastCost = cost;
      best = colours;
      bestLevels.set(levels);
    }
  }
  writeColourBlock(best & 0xffff, best >>> 16, bestLevels, out, at);
};
