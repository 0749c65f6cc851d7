import { isOpaque, type Raster } from '../image/raster';
import { writeImage } from '../image/write';

/** A derived map as a file, with no alpha channel if that is opaque throughout. It overwrites `map`, to spare a copy. */
export function writeMapFile(map: Raster, format: 'png' | 'tga'): Promise<Uint8Array> {
  return writeImage(map.channels === 4 && isOpaque(map) ? dropAlpha(map) : map, format);
}

function dropAlpha({ width, height, data }: Raster): Raster {
  for (let from = 0, to = 0; from < data.length; from += 4, to += 3) {
    data[to] = data[from];
    data[to + 1] = data[from + 1];
    data[to + 2] = data[from + 2];
  }
  return { width, height, channels: 3, data: data.subarray(0, width * height * 3) };
}
