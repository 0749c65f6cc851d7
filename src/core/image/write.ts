import { encode } from 'fast-png';
import { type Raster, toRgba8 } from './raster';

export async function writeImage(raster: Raster, format: 'png' | 'tga'): Promise<Uint8Array> {
  const { width, height, channels, data } =
    format === 'tga' || raster.data instanceof Float32Array ? toRgba8(raster) : raster;
  if (format === 'png') {
    return encode({ width, height, channels, data: data as Uint8Array, depth: data instanceof Uint16Array ? 16 : 8 });
  }
  const file = new Uint8Array(18 + data.length);
  file.set([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, width >> 8, height, height >> 8, 32, 0x28]);
  for (let i = 0; i < data.length; i++) file[18 + i] = data[i & 1 ? i : i ^ 2];
  return file;
}
