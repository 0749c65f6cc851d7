import {
  SECOND_OF_THREE_ANCHORS,
  SECOND_OF_TWO_ANCHORS,
  THIRD_OF_THREE_ANCHORS,
  THREE_SUBSETS,
  TWO_SUBSETS,
} from './bc7-tables';

/** Counts of bits, but for `subsets`, and `lowBits`: how many P-bits each subset has. */
const MODES = [
  { subsets: 3, partition: 4, rotation: 0, selector: 0, colour: 4, alpha: 0, lowBits: 2, index: 3, index2: 0 },
  { subsets: 2, partition: 6, rotation: 0, selector: 0, colour: 6, alpha: 0, lowBits: 1, index: 3, index2: 0 },
  { subsets: 3, partition: 6, rotation: 0, selector: 0, colour: 5, alpha: 0, lowBits: 0, index: 2, index2: 0 },
  { subsets: 2, partition: 6, rotation: 0, selector: 0, colour: 7, alpha: 0, lowBits: 2, index: 2, index2: 0 },
  { subsets: 1, partition: 0, rotation: 2, selector: 1, colour: 5, alpha: 6, lowBits: 0, index: 2, index2: 3 },
  { subsets: 1, partition: 0, rotation: 2, selector: 0, colour: 7, alpha: 8, lowBits: 0, index: 2, index2: 2 },
  { subsets: 1, partition: 0, rotation: 0, selector: 0, colour: 7, alpha: 7, lowBits: 2, index: 4, index2: 0 },
  { subsets: 2, partition: 6, rotation: 0, selector: 0, colour: 5, alpha: 5, lowBits: 2, index: 2, index2: 0 },
];
type Mode = (typeof MODES)[number];

/** The second end's share in 64ths, at 2^bits + index. */
const WEIGHTS = Uint8Array.from({ length: 32 }, (_, at) => {
  const count = 2 ** (31 - Math.clz32(at));
  return Math.round((64 * (at - count)) / (count - 1));
});

const ends = new Int32Array(6);
const firstWeights = new Int32Array(16);
const secondWeights = new Int32Array(16);

/** Up to 8 bits, starting `bit` bits into the block at byte `at`. */
function bitsAt(blocks: Uint8Array, at: number, bit: number, count: number): number {
  const byte = (bit >> 3) & 15;
  return ((blocks[at + byte] | (blocks[at + ((byte + 1) & 15)] << 8)) >> (bit & 7)) & ((1 << count) - 1);
}

export function decodeBc7Block(blocks: Uint8Array, at: number, texels: Int32Array): void {
  // The mode is the number of zeros before the first one. With none, the block is reserved and reads as clear black.
  if (blocks[at] === 0) return void texels.fill(0);
  let bit = 32 - Math.clz32(blocks[at] & -blocks[at]);
  const mode = MODES[bit - 1];
  const { subsets } = mode;
  const partition = bitsAt(blocks, at, bit, mode.partition);
  const rotation = bitsAt(blocks, at, bit, mode.rotation);
  const swapsIndices = bitsAt(blocks, at, bit + mode.rotation, mode.selector) === 1;
  bit = readEnds(blocks, at, bit + mode.partition + mode.rotation + mode.selector, mode);

  let anchors = 1;
  if (subsets === 2) anchors |= 1 << SECOND_OF_TWO_ANCHORS[partition];
  if (subsets === 3) anchors |= (1 << SECOND_OF_THREE_ANCHORS[partition]) | (1 << THIRD_OF_THREE_ANCHORS[partition]);
  bit = readWeights(blocks, at, bit, mode.index, anchors, firstWeights);
  if (mode.index2) readWeights(blocks, at, bit, mode.index2, anchors, secondWeights);
  const colourWeights = swapsIndices ? secondWeights : firstWeights;
  const alphaWeights = swapsIndices ? firstWeights : secondWeights;

  const layout = subsets === 1 ? 0 : subsets === 2 ? TWO_SUBSETS[partition] : THREE_SUBSETS[partition];
  const subsetBits = subsets - 1;
  for (let i = 0; i < 16; i++) {
    const end = 2 * ((layout >> (subsetBits * i)) & ((1 << subsetBits) - 1));
    let texel = mix(ends[end], ends[end + 1], colourWeights[i]);
    if (mode.index2) texel = (texel & 0xffffff) | (mix(ends[0], ends[1], alphaWeights[i]) & 0xff000000);
    if (rotation) {
      const shift = 8 * (rotation - 1);
      const difference = ((texel >> shift) ^ (texel >> 24)) & 255;
      texel ^= (difference << shift) | (difference << 24);
    }
    texels[i] = texel;
  }
}

/** Fills `ends` with packed RGBA, and returns the bit after them. */
function readEnds(blocks: Uint8Array, at: number, firstBit: number, mode: Mode): number {
  const count = 2 * mode.subsets;
  const lowBitsAt = firstBit + count * (3 * mode.colour + mode.alpha);
  const hasLowBit = mode.lowBits > 0 ? 1 : 0;
  for (let end = 0; end < count; end++) {
    const lowBit = bitsAt(blocks, at, lowBitsAt + (mode.lowBits === 2 ? end : end >> 1), hasLowBit);
    let packed = mode.alpha ? 0 : 0xff << 24;
    for (let channel = 0; channel < (mode.alpha ? 4 : 3); channel++) {
      const stored = channel === 3 ? mode.alpha : mode.colour;
      const bits = stored + hasLowBit;
      const high = bitsAt(blocks, at, firstBit + channel * count * mode.colour + end * stored, stored);
      const value = ((high << hasLowBit) | lowBit) << (8 - bits);
      packed |= (value | (value >> bits)) << (8 * channel);
    }
    ends[end] = packed;
  }
  return lowBitsAt + mode.subsets * mode.lowBits;
}

function readWeights(
  blocks: Uint8Array,
  at: number,
  firstBit: number,
  bits: number,
  anchors: number,
  out: Int32Array,
): number {
  let bit = firstBit;
  for (let i = 0; i < 16; i++) {
    const count = bits - ((anchors >> i) & 1);
    out[i] = WEIGHTS[(1 << bits) + bitsAt(blocks, at, bit, count)];
    bit += count;
  }
  return bit;
}

/** Interpolates two channels at a time, each in its own half of a word. */
function mix(first: number, second: number, weight: number): number {
  const HALVES = 0xff00ff;
  const ROUNDING = 0x200020;
  const even = Math.imul(first & HALVES, 64 - weight) + Math.imul(second & HALVES, weight) + ROUNDING;
  const odd = Math.imul((first >> 8) & HALVES, 64 - weight) + Math.imul((second >> 8) & HALVES, weight) + ROUNDING;
  return ((even >> 6) & HALVES) | (((odd >> 6) & HALVES) << 8);
}
