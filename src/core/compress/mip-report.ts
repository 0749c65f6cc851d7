import { checkRaster } from '../image/check-raster';
import { createRaster, type Raster, toRgba8 } from '../image/raster';
import { checkDecoding } from '../normals/checked';
import { type Decoding, readNormalRow, writeNormalRow } from '../normals/layouts';
import { type MipLevel, mipChain, readMeanRow } from './mips';

export interface NormalMip {
  /** The level's renormalised normals, as 8-bit RGB with green up. */
  normals: Raster;
  /** How long each texel's mean was before renormalising, in one 16-bit channel. A shorter mean hides rougher detail. */
  lengths: Raster;
  meanLength: number;
}

function describeLevel(level: MipLevel): NormalMip {
  const { width, height } = level.map;
  const normals = createRaster(width, height, 3, 8);
  const lengths = createRaster(width, height, 1, 16);
  const row = new Float32Array(width * 4);
  let total = 0;
  for (let y = 0, to = 0; y < height; y++) {
    readMeanRow(level, y, row);
    for (let i = 0; i < row.length; i += 4) {
      const length = Math.min(1, Math.sqrt(row[i] * row[i] + row[i + 1] * row[i + 1] + row[i + 2] * row[i + 2]));
      lengths.data[to++] = length * 65535 + 0.5;
      total += length;
    }
    readNormalRow(level.map, y, level.decoding, row);
    writeNormalRow(normals, y, row, 'rgb');
  }
  return { normals, lengths, meanLength: total / (width * height) };
}

/** A map's mips down to 1×1, the map's own size first. */
export function buildNormalMips(map: Raster, from: Partial<Decoding> = {}): NormalMip[] {
  checkRaster(map, 'The normal map');
  return Array.from(mipChain(map, checkDecoding(from)), describeLevel);
}

export interface MipSummary {
  width: number;
  height: number;
  meanLength: number;
  /** The level itself, or for a large one the first that is small enough to stand for it. */
  thumbnail: Raster<Uint8Array>;
}

const THUMBNAIL_SIDE_PX = 128;

export function summariseMips(map: Raster, from: Decoding): MipSummary[] {
  const mips = buildNormalMips(map, from);
  const firstSmall = mips.findIndex(({ normals }) => Math.max(normals.width, normals.height) <= THUMBNAIL_SIDE_PX);
  return mips.map(({ normals: { width, height }, meanLength }, level) => ({
    width,
    height,
    meanLength,
    thumbnail: toRgba8(mips[Math.max(level, firstSmall)].normals),
  }));
}
