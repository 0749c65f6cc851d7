import type { Raster } from '../image/raster';
import { readImage } from '../image/read';
import type { Layout } from '../normals/conventions';
import type { Decoding } from '../normals/layouts';
import { type AngleError, measureAngleError } from './angle-error';
import { drawHeatMap } from './heat-map';

export interface Assessment extends Omit<AngleError, 'angles'> {
  /** The file's top level, with its channels as stored. */
  decoded: Raster;
  heat: Raster;
}

/** Five heat maps of a 4096² map would take 320 MB, and show no more on a model. */
const HEAT_SIDE_PX = 2048;

/** Reads a compressed file back as any other file would be read, and compares it with the map that it was made from. */
export async function assessFile(
  file: Uint8Array,
  layout: Layout,
  map: Raster,
  decoding: Decoding,
): Promise<Assessment> {
  const decoded = await readImage(file, 'The compressed map', { rgba8: true });
  const { angles, ...error } = measureAngleError(map, decoded, { format: layout }, decoding);
  return { ...error, decoded, heat: drawHeatMap(angles, Math.ceil(Math.max(map.width, map.height) / HEAT_SIDE_PX)) };
}
