import jpegUrl from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url';
import pngUrl from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import webpUrl from '@jsquash/webp/codec/dec/webp_dec.wasm?url';
import { InputError, reading } from '../errors';
import { refuseImpostor } from '../impostors';
import { fetchWasm } from '../wasm';
import { sniffImageFormat } from './formats';
import { type Raster, toRgba8 } from './raster';

export interface ReadOptions {
  /** Gives 8-bit RGBA whatever the file holds, which is faster than converting afterwards. */
  rgba8?: boolean;
}

const CODECS = {
  png: [() => import('@jsquash/png/decode.js'), pngUrl],
  jpeg: [() => import('@jsquash/jpeg/decode.js'), jpegUrl],
  webp: [() => import('@jsquash/webp/decode.js'), webpUrl],
} as const;

export async function readImage(bytes: Uint8Array, fileName: string, options: ReadOptions = {}): Promise<Raster> {
  refuseImpostor(bytes, fileName);
  const format = sniffImageFormat(bytes);
  if (format !== 'png' && format !== 'jpeg' && format !== 'webp') {
    throw new InputError(`${fileName}: this is not a PNG, JPEG or WebP image.`);
  }
  return reading(fileName, 'image', async () => {
    const [load, url] = CODECS[format];
    const codec = await load();
    await (codec.init as (module: unknown) => unknown)(await WebAssembly.compile(await fetchWasm(url)));
    const decode = codec.default as (bytes: unknown, options: object) => Promise<ImageData>;
    const deep = format === 'png' && bytes[24] === 16;
    const { width, height, data } = await decode(bytes, deep ? { bitDepth: 16 } : {});
    const raster: Raster = { width, height, channels: 4, data: new (deep ? Uint16Array : Uint8Array)(data) };
    return options.rgba8 ? toRgba8(raster) : raster;
  });
}
