import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Raster } from '../../src/core/image/raster';

export const NVCOMPRESS_FLAGS = { bc1: '-bc1n', dxt5nm: '-bc3n', bc5: '-bc5' };

/** An uncompressed 24-bit TGA, top row first: the format that nvcompress reads fastest, and with no library of ours. */
export function plainTga({ width, height, channels, data }: Raster) {
  const file = Buffer.alloc(18 + width * height * 3);
  file[2] = 2;
  file.writeUInt16LE(width, 12);
  file.writeUInt16LE(height, 14);
  file.set([24, 0x20], 16);
  for (let i = 0; i < width * height; i++)
    for (let c = 0; c < 3; c++) file[18 + 3 * i + c] = data[i * channels + 2 - c];
  return file;
}

/** The top level of an 8-bit map as `nvcompress -normal` writes it. */
export function nvcompress(map: Raster, format: keyof typeof NVCOMPRESS_FLAGS, folder: string) {
  const [input, output] = [join(folder, 'in.tga'), join(folder, 'nv.dds')];
  writeFileSync(input, plainTga(map));
  execFileSync('nvcompress', ['-normal', '-nomips', NVCOMPRESS_FLAGS[format], input, output], { stdio: 'ignore' });
  return new Uint8Array(readFileSync(output));
}

/** One mip level of a DDS file as OpenImageIO decodes it: X, Y and Z in 8-bit RGB. */
export function decodeWithOiio(file: Uint8Array, folder: string, level = 0): Raster {
  const [input, output] = [join(folder, 'file.dds'), join(folder, 'level.ppm')];
  writeFileSync(input, file);
  execFileSync('oiiotool', [input, '--selectmip', `${level}`, '--ch', '0,1,2', '-d', 'uint8', '-o', output]);
  const ppm = readFileSync(output);
  const [, width, height] = ppm.toString('latin1', 0, 32).split(/\s+/).map(Number);
  return { width, height, channels: 3, data: new Uint8Array(ppm.subarray(-width * height * 3)) };
}

/** The corpus maps for which nvcompress's errors are on record. */
export const NVCOMPRESS_MAPS = [
  'RoofingTiles012C_NormalGL.jpg',
  'Rock058_normal.jpg',
  'dutch_ship_medium_hull_nor_gl.jpg',
  'Lantern_normal.png',
  'BarramundiFish_normal.png',
].map((name) => `textures/normal/${name}`);
