import { createRaster, type Raster, readRgbaRow } from '../image/raster';
import { type Decoding, readNormalRow, unpackRow, writeNormalRow } from '../normals/layouts';

/**
 * One level of a mip chain. Below the top, `map` is 16-bit RGB holding the plain mean of the top level's unit normals
 * under each texel. A mean is shorter the more they differ; `readNormalRow` gives it back renormalised.
 */
export interface MipLevel {
  map: Raster;
  decoding: Decoding;
  isTop: boolean;
}

/** Some rows of a level. `map` starts at row `top`, and holds one row more than `rowCount` where the level has one. */
export interface Band extends MipLevel {
  top: number;
  rowCount: number;
  levelHeight: number;
}

export const halfOf = (size: number): number => Math.max(1, size >> 1);

export function mipSizes(width: number, height: number): { width: number; height: number }[] {
  const below = width > 1 || height > 1 ? mipSizes(halfOf(width), halfOf(height)) : [];
  return [{ width, height }, ...below];
}

const asMeans = (map: Raster): MipLevel => ({ map, decoding: { format: 'rgb' }, isTop: false });

export const meansLevel = (width: number, height: number): MipLevel => asMeans(createRaster(width, height, 3, 16));

/** The shares that texels 2i, 2i + 1 and 2i + 2 have in texel i of the next level. An odd size needs all three. */
function boxWeights(size: number, i: number): number[] {
  if (size === 1) return [1];
  if (size % 2 === 0) return [0.5, 0.5];
  const half = size >> 1;
  return [(half - i) / size, half / size, (i + 1) / size];
}

/** One row as vectors that keep the length lost so far. */
export function readMeanRow({ map, decoding, isTop }: MipLevel, y: number, out: Float32Array): void {
  if (isTop) return readNormalRow(map, y, decoding, out);
  readRgbaRow(map, y, out);
  unpackRow(out, decoding);
}

export interface Halver {
  /** Takes the band's next row, for a caller that has read it anyway. */
  take: (row: Float32Array) => void;
  /** Reads the rows not yet taken, and returns the rows of the next level that the band covers. */
  finish(): Raster;
}

/** Averages a band that starts on an even row. */
export function createHalver(band: Band): Halver {
  const { top, rowCount, levelHeight } = band;
  const { width, height } = band.map;
  const half = meansLevel(halfOf(width), levelHeight === 1 ? 1 : rowCount >> 1).map;
  const taps = boxWeights(width, 0).length;
  const across = new Float32Array(half.width * taps);
  for (let x = 0; x < half.width; x++) across.set(boxWeights(width, x), x * taps);
  const means = new Float32Array(half.width * 4);
  let y = 0;
  let halfY = 0;

  function take(row: Float32Array): void {
    // At an odd height, the row that ends one mean also starts the next.
    while (halfY < half.height && y >= 2 * halfY) {
      const down = boxWeights(levelHeight, top / 2 + halfY);
      addRow(row, down[y - 2 * halfY], across, taps, means);
      if (y - 2 * halfY < down.length - 1) break;
      writeNormalRow(half, halfY++, means, 'rgb');
      means.fill(0);
    }
    y++;
  }

  function finish(): Raster {
    const row = new Float32Array(width * 4);
    while (y < height) {
      readMeanRow(band, y, row);
      take(row);
    }
    return half;
  }

  return { take, finish };
}

function addRow(row: Float32Array, rowWeight: number, across: Float32Array, taps: number, means: Float32Array): void {
  for (let to = 0, tap = 0; to < means.length; to += 4) {
    let x = 0;
    let y = 0;
    let z = 0;
    for (let from = 2 * to, end = tap + taps; tap < end; tap++, from += 4) {
      x += row[from] * across[tap];
      y += row[from + 1] * across[tap];
      z += row[from + 2] * across[tap];
    }
    means[to] += x * rowWeight;
    means[to + 1] += y * rowWeight;
    means[to + 2] += z * rowWeight;
  }
}

function halveLevel(level: MipLevel): MipLevel {
  const { height } = level.map;
  return asMeans(createHalver({ ...level, top: 0, rowCount: height, levelHeight: height }).finish());
}

/** Every level down to 1×1, the map itself first. */
export function* mipChain(map: Raster, decoding: Decoding): Generator<MipLevel> {
  let level: MipLevel = { map, decoding, isTop: true };
  yield level;
  while (level.map.width > 1 || level.map.height > 1) yield (level = halveLevel(level));
}

export function largestMipWithin(map: Raster, decoding: Decoding, maxTexels: number): MipLevel {
  let level: MipLevel = { map, decoding, isTop: true };
  while (level.map.width * level.map.height > maxTexels) level = halveLevel(level);
  return level;
}
