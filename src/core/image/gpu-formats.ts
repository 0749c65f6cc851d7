import { type BlockFormat, blockByteCount, decodeBlocks } from './bcn';
import type { Raster } from './raster';
import {
  BGR_MASKS,
  BGR555_MASKS,
  BGRA_MASKS,
  type MaskedTexels,
  unpackMasked,
  unpackWide,
  type WideTexels,
  wideTexelBytes,
} from './texels';

/** How the texels of a DDS or KTX2 file are stored. */
export type GpuFormat = BlockFormat | MaskedTexels | WideTexels;

interface FormatCodes {
  format: GpuFormat;
  /** DXGI_FORMAT, with its typeless and sRGB twins. */
  dxgi?: number[];
  /** VkFormat, with its sRGB twin. */
  vulkan?: number[];
  /** What an older DDS header holds: four letters, or a D3DFORMAT number. */
  fourCc?: (string | number)[];
}

const RGBA_MASKS = [0xff, 0xff00, 0xff0000, 0xff000000];

export const GPU_FORMATS: FormatCodes[] = [
  { format: 'bc1', dxgi: [70, 71, 72], vulkan: [133, 134], fourCc: ['DXT1'] },
  { format: 'bc1rgb', vulkan: [131, 132] },
  { format: 'bc2', dxgi: [73, 74, 75], vulkan: [135, 136], fourCc: ['DXT2', 'DXT3'] },
  { format: 'bc3', dxgi: [76, 77, 78], vulkan: [137, 138], fourCc: ['DXT4', 'DXT5', 'RXGB'] },
  { format: 'bc4', dxgi: [79, 80], vulkan: [139], fourCc: ['ATI1', 'BC4U'] },
  { format: 'bc4s', dxgi: [81], vulkan: [140], fourCc: ['BC4S'] },
  { format: 'bc5', dxgi: [82, 83], vulkan: [141], fourCc: ['ATI2', 'BC5U'] },
  { format: 'bc5s', dxgi: [84], vulkan: [142], fourCc: ['BC5S'] },
  { format: 'bc7', dxgi: [97, 98, 99], vulkan: [145, 146] },
  { format: { texelBytes: 1, masks: [0xff] }, dxgi: [60, 61, 65], vulkan: [9, 15] },
  { format: { texelBytes: 1, masks: [0xff], signed: true }, dxgi: [63], vulkan: [10] },
  { format: { texelBytes: 2, masks: [0xff, 0xff00, 0] }, dxgi: [48, 49], vulkan: [16, 22] },
  { format: { texelBytes: 2, masks: [0xff, 0xff00, 0], signed: true }, dxgi: [51], vulkan: [17], fourCc: [117] },
  { format: { texelBytes: 2, masks: [0xf800, 0x7e0, 0x1f] }, dxgi: [85], vulkan: [4] },
  { format: { texelBytes: 2, masks: [...BGR555_MASKS, 0x8000] }, dxgi: [86], vulkan: [8] },
  { format: { texelBytes: 2, masks: [0xf00, 0xf0, 0xf, 0xf000] }, dxgi: [115] },
  { format: { texelBytes: 3, masks: RGBA_MASKS.slice(0, 3) }, vulkan: [23, 29] },
  { format: { texelBytes: 3, masks: BGR_MASKS }, vulkan: [30, 36] },
  { format: { texelBytes: 4, masks: RGBA_MASKS }, dxgi: [27, 28, 29], vulkan: [37, 43] },
  { format: { texelBytes: 4, masks: RGBA_MASKS, signed: true }, dxgi: [31], vulkan: [38] },
  { format: { texelBytes: 4, masks: BGRA_MASKS }, dxgi: [87, 90, 91], vulkan: [44, 50] },
  { format: { texelBytes: 4, masks: BGR_MASKS }, dxgi: [88, 92, 93] },
  { format: { texelBytes: 4, masks: [0x3ff, 0xffc00, 0x3ff00000, 0xc0000000] }, dxgi: [23, 24], vulkan: [64] },
  { format: { samples: 1, type: 'unorm16' }, dxgi: [55, 56], vulkan: [70] },
  { format: { samples: 2, type: 'unorm16' }, dxgi: [35], vulkan: [77] },
  { format: { samples: 3, type: 'unorm16' }, vulkan: [84] },
  { format: { samples: 4, type: 'unorm16' }, dxgi: [11], vulkan: [91], fourCc: [36] },
  { format: { samples: 1, type: 'snorm16' }, dxgi: [58], vulkan: [71] },
  { format: { samples: 2, type: 'snorm16' }, dxgi: [37], vulkan: [78] },
  { format: { samples: 4, type: 'snorm16' }, dxgi: [13], vulkan: [92], fourCc: [110] },
  { format: { samples: 1, type: 'half' }, dxgi: [54], vulkan: [76], fourCc: [111] },
  { format: { samples: 2, type: 'half' }, dxgi: [34], vulkan: [83], fourCc: [112] },
  { format: { samples: 3, type: 'half' }, vulkan: [90] },
  { format: { samples: 4, type: 'half' }, dxgi: [10], vulkan: [97], fourCc: [113] },
  { format: { samples: 1, type: 'float' }, dxgi: [40, 41], vulkan: [100], fourCc: [114] },
  { format: { samples: 2, type: 'float' }, dxgi: [16], vulkan: [103], fourCc: [115] },
  { format: { samples: 3, type: 'float' }, dxgi: [6], vulkan: [106] },
  { format: { samples: 4, type: 'float' }, dxgi: [2], vulkan: [109], fourCc: [116] },
];

export const GPU_FORMAT_ADVICE = 'Save it uncompressed, or as BC1 to BC5 or BC7.';

export function levelByteCount(width: number, height: number, format: GpuFormat): number {
  if (typeof format === 'string') return blockByteCount(width, height, format);
  return width * height * ('masks' in format ? format.texelBytes : wideTexelBytes(format));
}

export function decodeLevel(
  bytes: Uint8Array,
  width: number,
  height: number,
  format: GpuFormat,
  wantRgba: boolean,
): Raster {
  if (bytes.length < levelByteCount(width, height, format)) throw new Error('its last rows are missing');
  if (typeof format === 'string') return decodeBlocks(bytes, width, height, format, wantRgba);
  return 'masks' in format ? unpackMasked(bytes, width, height, format) : unpackWide(bytes, width, height, format);
}
