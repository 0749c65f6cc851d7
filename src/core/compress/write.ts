import { InputError } from '../errors';
import { checkRaster } from '../image/check-raster';
import { concatBytes } from '../image/image-file';
import type { Raster } from '../image/raster';
import { checkDecoding } from '../normals/checked';
import type { Decoding } from '../normals/layouts';
import { inlineWorkers, type Workers } from '../workers';
import { ddsHeader } from './dds';
import { encodeLevels, type RunOptions } from './encode-levels';
import { isBlockFormat, levelBytes } from './formats';
import { type CompressOptions, resolveOptions } from './options';

/** The encoder takes 12 × 2²⁰ texels, mips included, to stay within WebAssembly's memory. */
const ETC1S_MAX_TEXELS = 3000 * 3000;
/** The share of an ETC1S file's time that goes on making its levels. */
const ETC1S_LEVELS_SHARE = 0.05;

/** A normal map as a DDS or KTX2 file. Every level is renormalised before it is encoded. */
export async function writeCompressed(
  map: Raster,
  decoding: Decoding,
  options: CompressOptions,
  workers: Workers = inlineWorkers,
  { fileName = 'The normal map', signal, onProgress }: RunOptions & { fileName?: string } = {},
): Promise<Uint8Array> {
  const { container, format, layout, green, mips } = resolveOptions(options, fileName);
  checkRaster(map, fileName);
  const { width, height } = map;
  const isEtc1s = format === 'etc1s';
  if (isEtc1s && width * height > ETC1S_MAX_TEXELS) {
    throw new InputError(
      `${fileName}: it is ${width} × ${height}; ETC1S takes up to 9 million texels (3000 × 3000). Use UASTC or a smaller map.`,
    );
  }
  const encoding = { format, layout };
  // The encoders write what they read, so a map is flipped by reading it the other way up.
  const from: Decoding = { format: decoding.format, green: (decoding.green ?? 'up') === green ? 'up' : 'down' };
  const report = (share: number): void => onProgress?.(isEtc1s ? share * ETC1S_LEVELS_SHARE : share);
  const levels = await encodeLevels(map, from, encoding, mips, workers, { signal, onProgress: report });

  if (container === 'dds' && isBlockFormat(format)) {
    const header = ddsHeader(format, width, height, levelBytes(encoding, map), levels.length);
    return concatBytes([header, ...levels.flatMap((level) => level.bands)]);
  }
  const joined = levels.map(({ bands, ...size }) => ({ ...size, bytes: concatBytes(bands) }));
  if (format === 'uastc') {
    for (const level of joined) {
      level.bytes = await workers.run('compress', 'packZstd', [level.bytes], {
        signal,
        transfer: [level.bytes.buffer],
      });
    }
  }
  if (!isEtc1s) return (await import('./ktx2')).writeKtx2(encoding, joined);
  const images = joined.map(({ bytes, ...size }) => ({ ...size, channels: 4 as const, data: bytes }));
  const transfer = images.map((image) => image.data.buffer);
  const file = await workers.run('compress', 'encodeEtc1s', [images, layout], { signal, transfer });
  onProgress?.(1);
  return file;
}

/** The library's way in: on the calling thread, and for a plain green-up map unless `from` says otherwise. */
export async function compressNormalMap(
  map: Raster,
  options: CompressOptions = {},
  from: Partial<Decoding> = {},
): Promise<Uint8Array> {
  return writeCompressed(map, checkDecoding(from), options);
}
