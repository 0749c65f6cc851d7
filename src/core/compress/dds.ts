import type { BlockFormat } from './formats';

const FOUR_CC: Record<BlockFormat, string> = { bc1: 'DXT1', dxt5nm: 'DXT5', bc5: 'ATI2' };

const HAS_CAPS_SIZE_AND_FORMAT = 0x1007;
const HAS_MIP_COUNT = 0x20000;
const HAS_LINEAR_SIZE = 0x80000;
const FORMAT_IS_FOUR_CC = 0x4;
/** NVIDIA's flag, on which viewers rebuild Z. Not for BC1, where OpenImageIO would then look for X in alpha. */
const FORMAT_IS_NORMAL = 0x80000000;
const CAPS_TEXTURE = 0x1000;
const CAPS_MIPS = 0x400008;

/** The header that predates DX10, which every reader knows. */
export function ddsHeader(
  format: BlockFormat,
  width: number,
  height: number,
  topLevelBytes: number,
  levelCount: number,
): Uint8Array {
  const words = new Uint32Array(32);
  const hasMips = levelCount > 1;
  const flags = HAS_CAPS_SIZE_AND_FORMAT | HAS_LINEAR_SIZE | (hasMips ? HAS_MIP_COUNT : 0);
  words.set([124, flags, height, width, topLevelBytes, 0, levelCount], 1);
  words.set([32, FORMAT_IS_FOUR_CC | (format === 'bc1' ? 0 : FORMAT_IS_NORMAL)], 19);
  words[27] = CAPS_TEXTURE | (hasMips ? CAPS_MIPS : 0);
  const bytes = new Uint8Array(words.buffer);
  bytes.set(new TextEncoder().encode('DDS '));
  bytes.set(new TextEncoder().encode(FOUR_CC[format]), 84);
  return bytes;
}
