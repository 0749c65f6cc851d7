import { viewOf } from './image-file';
import { type Raster, toRgba8 } from './raster';
import { TGA_HEADER_BYTES, TGA_TYPE } from './tga';

/** Uncompressed and bottom row first, which every engine reads. Grey with alpha becomes RGBA for the same reason. */
export function writeTga(raster: Raster<Uint8Array>): Uint8Array {
  const { width, height, channels, data } = raster.channels === 2 ? toRgba8(raster) : raster;
  const file = new Uint8Array(TGA_HEADER_BYTES + data.length);
  file[2] = channels === 1 ? TGA_TYPE.grey : TGA_TYPE.colour;
  viewOf(file).setUint16(12, width, true);
  viewOf(file).setUint16(14, height, true);
  file.set([channels * 8, channels === 4 ? 8 : 0], 16);
  const rowBytes = width * channels;
  for (let y = 0; y < height; y++) {
    file.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), file.length - (y + 1) * rowBytes);
  }
  for (let i = TGA_HEADER_BYTES; channels > 1 && i < file.length; i += channels) {
    const red = file[i];
    file[i] = file[i + 2];
    file[i + 2] = red;
  }
  return file;
}
