import { decodeBc7Block } from './bc7';
import { keepChannels, type Raster } from './raster';

export type BlockFormat = 'bc1' | 'bc1rgb' | 'bc2' | 'bc3' | 'bc4' | 'bc4s' | 'bc5' | 'bc5s' | 'bc7';

/** Writes the 4 × 4 texels of the block at byte `at` as packed RGBA, red in the low byte. */
type DecodeBlock = (blocks: Uint8Array, at: number, texels: Int32Array) => void;

const OPAQUE = 0xff000000 | 0;
const [RED, GREEN, ALPHA] = [0, 8, 24];

const CODECS: Record<BlockFormat, { blockBytes: number; channels: Raster['channels']; decode: DecodeBlock }> = {
  bc1: { blockBytes: 8, channels: 4, decode: (blocks, at, texels) => decodeColours(blocks, at, texels, true) },
  bc1rgb: {
    blockBytes: 8,
    channels: 3,
    decode(blocks, at, texels) {
      decodeColours(blocks, at, texels, true);
      for (let i = 0; i < 16; i++) texels[i] |= OPAQUE;
    },
  },
  bc2: {
    blockBytes: 16,
    channels: 4,
    decode(blocks, at, texels) {
      decodeColours(blocks, at + 8, texels, false);
      for (let i = 0; i < 16; i++) texels[i] |= (((blocks[at + (i >> 1)] >> (4 * (i & 1))) & 15) * 17) << ALPHA;
    },
  },
  bc3: {
    blockBytes: 16,
    channels: 4,
    decode(blocks, at, texels) {
      decodeColours(blocks, at + 8, texels, false);
      addRamp(blocks, at, texels, ALPHA, false);
    },
  },
  bc4: { blockBytes: 8, channels: 1, decode: rampsDecoder(false, false) },
  bc4s: { blockBytes: 8, channels: 1, decode: rampsDecoder(false, true) },
  bc5: { blockBytes: 16, channels: 3, decode: rampsDecoder(true, false) },
  bc5s: { blockBytes: 16, channels: 3, decode: rampsDecoder(true, true) },
  bc7: { blockBytes: 16, channels: 4, decode: decodeBc7Block },
};

export function blockByteCount(width: number, height: number, format: BlockFormat): number {
  return Math.ceil(width / 4) * Math.ceil(height / 4) * CODECS[format].blockBytes;
}

/** BC4 gives one channel and BC5 three, with blue 0; `wantRgba` lets three channels stay four. Signed values arrive as 0..255. */
export function decodeBlocks(
  blocks: Uint8Array,
  width: number,
  height: number,
  format: BlockFormat,
  wantRgba = false,
): Raster<Uint8Array> {
  const { blockBytes, channels, decode } = CODECS[format];
  const out = new Int32Array(width * height);
  const texels = new Int32Array(16);
  for (let y = 0, at = 0; y < height; y += 4) {
    const rows = Math.min(4, height - y);
    for (let x = 0; x < width; x += 4, at += blockBytes) {
      decode(blocks, at, texels);
      const columns = Math.min(4, width - x);
      for (let row = 0, to = y * width + x; row < rows; row++, to += width) {
        for (let column = 0; column < columns; column++) out[to + column] = texels[4 * row + column];
      }
    }
  }
  const rgba: Raster = { width, height, channels: 4, data: new Uint8Array(out.buffer) };
  return keepChannels(rgba, wantRgba && channels === 3 ? 4 : channels) as Raster<Uint8Array>;
}

const palette = new Int32Array(8);

function expand565(colour: number): number {
  const [red, green, blue] = [colour >> 11, (colour >> 5) & 63, colour & 31];
  return (red << 3) | (red >> 2) | (((green << 2) | (green >> 4)) << 8) | (((blue << 3) | (blue >> 2)) << 16);
}

function twoThirdsOfFirst(first: number, second: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    mixed |= ((2 * ((first >> shift) & 255) + ((second >> shift) & 255) + 1) / 3) << shift;
  }
  return mixed;
}

/** Only in BC1 does the order of the ends select three colours and clear black. Elsewhere alpha is left 0. */
function decodeColours(blocks: Uint8Array, at: number, texels: Int32Array, isBc1: boolean): void {
  const firstStored = blocks[at] | (blocks[at + 1] << 8);
  const secondStored = blocks[at + 2] | (blocks[at + 3] << 8);
  const first = expand565(firstStored);
  const second = expand565(secondStored);
  const alpha = isBc1 ? OPAQUE : 0;
  palette[0] = first | alpha;
  palette[1] = second | alpha;
  if (firstStored > secondStored || !isBc1) {
    palette[2] = twoThirdsOfFirst(first, second) | alpha;
    palette[3] = twoThirdsOfFirst(second, first) | alpha;
  } else {
    // The mean of each byte, rounded up.
    palette[2] = ((first | second) - (((first ^ second) & 0xfefefe) >> 1)) | alpha;
    palette[3] = 0;
  }
  const indices = blocks[at + 4] | (blocks[at + 5] << 8) | (blocks[at + 6] << 16) | (blocks[at + 7] << 24);
  for (let i = 0; i < 16; i++) texels[i] = palette[(indices >> (2 * i)) & 3];
}

function rampsDecoder(hasGreen: boolean, signed: boolean): DecodeBlock {
  return (blocks, at, texels) => {
    for (let i = 0; i < 16; i++) texels[i] = OPAQUE;
    addRamp(blocks, at, texels, RED, signed);
    if (hasGreen) addRamp(blocks, at + 8, texels, GREEN, signed);
  };
}

/** A BC4 block, into the channel at bit `shift`. */
function addRamp(blocks: Uint8Array, at: number, texels: Int32Array, shift: number, signed: boolean): void {
  const firstStored = signed ? (blocks[at] << 24) >> 24 : blocks[at];
  const secondStored = signed ? (blocks[at + 1] << 24) >> 24 : blocks[at + 1];
  // Both -128 and -127 stand for -1.
  const first = signed ? ((Math.max(firstStored, -127) + 127) * 255) / 254 : firstStored;
  const second = signed ? ((Math.max(secondStored, -127) + 127) * 255) / 254 : secondStored;
  const steps = firstStored > secondStored ? 7 : 5;
  const step = (second - first) / steps;
  palette[0] = (first + 0.5) << shift;
  palette[1] = (second + 0.5) << shift;
  palette[6] = 0;
  palette[7] = 255 << shift;
  for (let i = 1; i < steps; i++) palette[i + 1] = (first + i * step + 0.5) << shift;
  for (let to = 0, from = at + 2; to < 16; to += 8, from += 3) {
    const indices = blocks[from] | (blocks[from + 1] << 8) | (blocks[from + 2] << 16);
    for (let i = 0; i < 8; i++) texels[to + i] |= palette[(indices >> (3 * i)) & 7];
  }
}
