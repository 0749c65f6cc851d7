import createDecoder from '@jsquash/webp/codec/dec/webp_dec.js';
import wasmUrl from '@jsquash/webp/codec/dec/webp_dec.wasm?url';
import { type RgbaDecoder, startCodec } from './emscripten';
import { type ImageFile, textAt, unsupported, viewOf } from './image-file';
import { keepChannels } from './raster';

export function open(bytes: Uint8Array, fileName: string): ImageFile {
  const { width, height, hasAlpha } = readHeader(bytes, fileName);
  return {
    width,
    height,
    neededBytes: 8 + viewOf(bytes).getUint32(4, true),
    async decode(wantRgba) {
      const image = (await startCodec<RgbaDecoder>(createDecoder, wasmUrl)).decode(bytes);
      if (!image) throw new Error('it does not decode');
      const data = new Uint8Array(image.data.buffer);
      return keepChannels({ width, height, channels: 4, data }, wantRgba || hasAlpha ? 4 : 3);
    },
  };
}

function readHeader(bytes: Uint8Array, fileName: string): { width: number; height: number; hasAlpha: boolean } {
  const view = viewOf(bytes);
  const word = (at: number): number => view.getUint32(at, true);
  switch (textAt(bytes, 12, 4)) {
    case 'VP8 ':
      return { width: word(26) & 0x3fff, height: (word(26) >> 16) & 0x3fff, hasAlpha: false };
    case 'VP8L':
      return {
        width: (word(21) & 0x3fff) + 1,
        height: ((word(21) >> 14) & 0x3fff) + 1,
        hasAlpha: !!(bytes[24] & 0x10),
      };
    case 'VP8X':
      if (bytes[20] & 2) throw unsupported(fileName, 'an animated WebP', 'Save one frame of it.');
      return { width: (word(23) >>> 8) + 1, height: (word(26) >>> 8) + 1, hasAlpha: !!(bytes[20] & 0x10) };
    default:
      throw new Error('it has no picture');
  }
}
