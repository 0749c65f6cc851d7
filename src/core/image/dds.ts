import { decodeLevel, GPU_FORMAT_ADVICE, GPU_FORMATS, type GpuFormat, levelByteCount } from './gpu-formats';
import { type ImageFile, textAt, unsupported, viewOf } from './image-file';
import type { MaskedTexels } from './texels';

const HEADER_BYTES = 128;
const DX10_HEADER_BYTES = 20;
const PIXEL_FLAGS = { alphaPixels: 0x1, alphaOnly: 0x2, fourCc: 0x4, rgb: 0x40, luminance: 0x20000, signed: 0x80000 };
const IS_NORMAL_MAP = 0x80000000;
const HAS_MIP_COUNT = 0x20000;

/** Reads the largest level of the first face or layer. */
export function open(bytes: Uint8Array, fileName: string): ImageFile {
  if (bytes.length < HEADER_BYTES) throw new Error('its header is incomplete');
  const view = viewOf(bytes);
  const word = (at: number): number => view.getUint32(at, true);
  const [height, width] = [word(12), word(16)];
  const hasFourCc = (word(80) & PIXEL_FLAGS.fourCc) !== 0;
  const fourCc = word(84) < 256 ? word(84) : textAt(bytes, 84, 4);
  const isDx10 = hasFourCc && fourCc === 'DX10';

  const named = hasFourCc
    ? GPU_FORMATS.find((codes) => (isDx10 ? codes.dxgi?.includes(word(128)) : codes.fourCc?.includes(fourCc)))?.format
    : maskedFormat(word(80), word(88), [92, 96, 100, 104].map(word));
  if (!named) {
    const name = isDx10
      ? `DXGI format ${word(128)}`
      : hasFourCc
        ? `format ${JSON.stringify(fourCc)}`
        : 'a palette or YUV texels';
    throw unsupported(fileName, `a DDS file with ${name}`, GPU_FORMAT_ADVICE);
  }
  // NVIDIA's encoder uses BC1's clear black as a colour in what it marks as a normal map.
  const format = named === 'bc1' && word(80) & IS_NORMAL_MAP ? 'bc1rgb' : named;
  const texelsAt = HEADER_BYTES + (isDx10 ? DX10_HEADER_BYTES : 0);
  const levelCount = word(8) & HAS_MIP_COUNT ? word(28) : 1;
  return {
    width,
    height,
    neededBytes: texelsAt + chainByteCount(width, height, format, levelCount),
    decode: (wantRgba) => decodeLevel(bytes.subarray(texelsAt), width, height, format, wantRgba),
  };
}

function maskedFormat(flags: number, bits: number, [red, green, blue, alpha]: number[]): MaskedTexels | undefined {
  const { alphaPixels, alphaOnly, rgb, luminance, signed } = PIXEL_FLAGS;
  if (![8, 16, 24, 32].includes(bits) || !(flags & (alphaOnly | rgb | luminance | signed))) return undefined;
  const texelBytes = bits / 8;
  if (red === 0 && green === 0 && blue === 0) return { texelBytes, masks: [alpha] };
  const colour = flags & luminance || (green === 0 && blue === 0) ? [red] : [red, green, blue];
  const masks = alpha !== 0 && flags & (alphaPixels | signed) ? [...colour, alpha] : colour;
  return { texelBytes, masks, signed: (flags & signed) !== 0 };
}

/** Leaves out levels smaller than a block, which some old writers count but do not write whole. */
function chainByteCount(width: number, height: number, format: GpuFormat, levelCount: number): number {
  let total = levelByteCount(width, height, format);
  for (let level = 1; level < levelCount && Math.min(width, height) >> level >= 4; level++) {
    total += levelByteCount(width >> level, height >> level, format);
  }
  return total;
}
