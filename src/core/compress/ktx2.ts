import * as ktx from 'ktx-parse';
import { blockBytes, type CompressedFormat, type Encoding, levelBytes } from './formats';

export interface Ktx2Level {
  width: number;
  height: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Vulkan's name for each format, the Khronos Data Format's, and how the levels are packed further. */
const DESCRIPTIONS = {
  bc1: [ktx.VK_FORMAT_BC1_RGB_UNORM_BLOCK, 128, ktx.KHR_SUPERCOMPRESSION_NONE],
  dxt5nm: [ktx.VK_FORMAT_BC3_UNORM_BLOCK, 130, ktx.KHR_SUPERCOMPRESSION_NONE],
  bc5: [ktx.VK_FORMAT_BC5_UNORM_BLOCK, 132, ktx.KHR_SUPERCOMPRESSION_NONE],
  uastc: [ktx.VK_FORMAT_UNDEFINED, ktx.KHR_DF_MODEL_UASTC, ktx.KHR_SUPERCOMPRESSION_ZSTD],
  etc1s: [ktx.VK_FORMAT_UNDEFINED, ktx.KHR_DF_MODEL_ETC1S, ktx.KHR_SUPERCOMPRESSION_BASISLZ],
} as const satisfies Record<CompressedFormat, unknown>;

/** The Khronos Data Format's channel for each part of a block. 0 is colour or red, and 15 is alpha. */
function channelsOf({ format, layout }: Encoding): number[] {
  if (format === 'dxt5nm') return [15, 0];
  if (format === 'bc5') return [0, 1];
  if (layout === 'rgb') return [0];
  // UASTC's RRRG; ETC1S's RRR and GGG.
  return format === 'uastc' ? [5] : [3, 4];
}

/** Tagged as linear data with no primaries, which is what glTF asks of a normal map. */
export function writeKtx2(
  encoding: Encoding,
  levels: Ktx2Level[],
  globalData: ktx.KTX2GlobalDataBasisLZ | null = null,
): Uint8Array {
  const [vkFormat, colorModel, supercompressionScheme] = DESCRIPTIONS[encoding.format];
  const isEtc1s = encoding.format === 'etc1s';
  const channels = channelsOf(encoding);
  const size = blockBytes(encoding.format, encoding.layout);
  const bits = (8 * size) / channels.length;
  const container = ktx.createDefaultContainer();
  const descriptor: ktx.KTX2DataFormatDescriptorBasicFormat = {
    ...container.dataFormatDescriptor[0],
    colorModel,
    colorPrimaries: ktx.KHR_DF_PRIMARIES_UNSPECIFIED,
    transferFunction: ktx.KHR_DF_TRANSFER_LINEAR,
    texelBlockDimension: [3, 3, 0, 0],
    bytesPlane: [isEtc1s ? 8 : size, isEtc1s ? size - 8 : 0, 0, 0, 0, 0, 0, 0],
    samples: channels.map((channelType, part) => ({
      channelType,
      bitOffset: part * bits,
      bitLength: bits - 1,
      samplePosition: [0, 0, 0, 0],
      sampleLower: 0,
      sampleUpper: 0xffffffff,
    })),
  };
  return ktx.write({
    ...container,
    vkFormat,
    supercompressionScheme,
    globalData,
    pixelWidth: levels[0].width,
    pixelHeight: levels[0].height,
    levelCount: levels.length,
    dataFormatDescriptor: [descriptor],
    levels: levels.map((level) => ({
      levelData: level.bytes,
      uncompressedByteLength: isEtc1s ? 0 : levelBytes(encoding, level),
    })),
  });
}
