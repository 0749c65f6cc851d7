import { InputError } from '../errors';
import { checkRaster } from './check-raster';
import { writePng } from './png-write';
import { type Raster, toBits } from './raster';
import { writeTga } from './tga-write';

/** A PNG has 8 bits for an 8-bit raster and 16 for any other. A TGA always has 8. */
export async function writeImage(raster: Raster, format: 'png' | 'tga'): Promise<Uint8Array> {
  checkRaster(raster, 'writeImage');
  if (format === 'tga') return writeTga(toBits(raster, 8));
  if (format !== 'png') throw new InputError(`Images are written as "png" or "tga", not ${JSON.stringify(format)}.`);
  return writePng(raster.data.BYTES_PER_ELEMENT === 1 ? toBits(raster, 8) : toBits(raster, 16));
}
