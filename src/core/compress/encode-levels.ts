import type { Raster } from '../image/raster';
import type { Decoding } from '../normals/layouts';
import type { Workers } from '../workers';
import { type Encoding, isBlockFormat } from './formats';
import { type Band, halfOf, type MipLevel, meansLevel, mipSizes } from './mips';

export interface EncodedLevel {
  width: number;
  height: number;
  /** From the top row down, as `encodeBand` gives them. */
  bands: Uint8Array[];
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Called with the share done, 0 to 1. */
  onProgress?: (share: number) => void;
}

/** A fraction of a second's work each, so that progress moves and the workers finish together. */
const BLOCK_BAND_TEXELS = 2 ** 19;
const BASIS_BAND_TEXELS = 2 ** 16;

function cutBand(level: MipLevel, top: number, rowCount: number): Band {
  const { width, height, channels, data } = level.map;
  const end = Math.min(height, top + rowCount + 1);
  const map = { ...level.map, height: end - top, data: data.slice(top * width * channels, end * width * channels) };
  return { ...level, map, top, rowCount, levelHeight: height };
}

/** Encodes a map and its mips in bands, shared among the workers. Only the bands at work are held as copies. */
export async function encodeLevels(
  map: Raster,
  decoding: Decoding,
  encoding: Encoding,
  mips: boolean,
  workers: Workers,
  { signal, onProgress }: RunOptions,
): Promise<EncodedLevel[]> {
  const sizes = mipSizes(map.width, map.height).slice(0, mips ? undefined : 1);
  const totalTexels = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  const bandTexels = isBlockFormat(encoding.format) ? BLOCK_BAND_TEXELS : BASIS_BAND_TEXELS;
  const encoded: EncodedLevel[] = [];
  let doneTexels = 0;
  let level: MipLevel | undefined = { map, decoding, isTop: true };
  while (level) {
    const current: MipLevel = level;
    const { width, height } = current.map;
    const next: MipLevel | undefined =
      encoded.length + 1 < sizes.length ? meansLevel(halfOf(width), halfOf(height)) : undefined;
    const bandRows = 4 * Math.ceil(bandTexels / width / 4);
    const bands: Uint8Array[] = [];
    let nextTop = 0;
    const work = async (): Promise<void> => {
      while (nextTop < height) {
        const band = cutBand(current, nextTop, Math.min(bandRows, height - nextTop));
        nextTop += bandRows;
        const transfer = [band.map.data.buffer as ArrayBuffer];
        const { bytes, half } = await workers.run('compress', 'encodeBand', [band, encoding, Boolean(next)], {
          signal,
          transfer,
        });
        bands[band.top / bandRows] = bytes;
        if (half) next?.map.data.set(half.data, (band.top / 2) * half.width * half.channels);
        doneTexels += width * band.rowCount;
        onProgress?.(doneTexels / totalTexels);
      }
    };
    await Promise.all(Array.from({ length: workers.size }, work));
    encoded.push({ width, height, bands });
    level = next;
  }
  return encoded;
}
