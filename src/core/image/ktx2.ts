import {
  KHR_DF_MODEL_ETC1S,
  KHR_DF_MODEL_UASTC,
  KHR_SUPERCOMPRESSION_NONE,
  KHR_SUPERCOMPRESSION_ZLIB,
  KHR_SUPERCOMPRESSION_ZSTD,
  type KTX2Container,
  read,
} from 'ktx-parse';
import { checkFileSize } from '../limits';
import { decodeLevel, GPU_FORMAT_ADVICE, GPU_FORMATS, levelByteCount } from './gpu-formats';
import { type ImageFile, unsupported } from './image-file';
import { inflate } from './inflate';
import { flipInPlace, keepChannels, type Raster } from './raster';

/** Reads the largest level of the first face or layer. */
export function open(bytes: Uint8Array, fileName: string): ImageFile {
  // The parser takes its views from the whole buffer, so only a file that has its own is known to be complete.
  const file = read(bytes.byteLength === bytes.buffer.byteLength ? bytes : bytes.slice());
  const [width, height] = [file.pixelWidth, file.pixelHeight || 1];
  const { colorModel } = file.dataFormatDescriptor[0];
  const format = GPU_FORMATS.find((codes) => codes.vulkan?.includes(file.vkFormat))?.format;
  if (!format && colorModel !== KHR_DF_MODEL_ETC1S && colorModel !== KHR_DF_MODEL_UASTC) {
    throw unsupported(
      fileName,
      `a KTX2 file with Vulkan format ${file.vkFormat}`,
      `${GPU_FORMAT_ADVICE} UASTC and ETC1S work too.`,
    );
  }
  checkFileSize(fileName, file.levels[0].uncompressedByteLength);
  const isPlain = format && file.supercompressionScheme === KHR_SUPERCOMPRESSION_NONE;
  const { levelData } = file.levels[0];

  async function transcode(wantRgba: boolean): Promise<Raster> {
    const data = await (await import('./basis')).transcodeBasis(bytes);
    return keepChannels({ width, height, channels: 4, data }, wantRgba || basisHasAlpha(file) ? 4 : 3);
  }

  return {
    width,
    height,
    neededBytes: levelData.byteOffset + (isPlain ? levelByteCount(width, height, format) : levelData.length),
    async decode(wantRgba) {
      const raster = format
        ? decodeLevel(await largestLevel(file), width, height, format, wantRgba)
        : await transcode(wantRgba);
      const orientation = file.keyValue.KTXorientation;
      if (typeof orientation === 'string')
        flipInPlace(raster, { x: orientation[0] === 'l', y: orientation[1] === 'u' });
      return raster;
    },
  };
}

function basisHasAlpha(file: KTX2Container): boolean {
  const UASTC_WITH_ALPHA = [3, 5];
  const { colorModel, samples } = file.dataFormatDescriptor[0];
  return colorModel === KHR_DF_MODEL_ETC1S
    ? samples.length > 1
    : UASTC_WITH_ALPHA.includes(samples[0].channelType & 15);
}

async function largestLevel({ levels, supercompressionScheme }: KTX2Container): Promise<Uint8Array> {
  const { levelData, uncompressedByteLength } = levels[0];
  if (supercompressionScheme === KHR_SUPERCOMPRESSION_NONE) return levelData;
  if (supercompressionScheme === KHR_SUPERCOMPRESSION_ZLIB) return inflate(levelData, uncompressedByteLength);
  if (supercompressionScheme !== KHR_SUPERCOMPRESSION_ZSTD) throw new Error('its supercompression is unknown');
  return (await import('./zstd')).unzstd(levelData, uncompressedByteLength);
}
