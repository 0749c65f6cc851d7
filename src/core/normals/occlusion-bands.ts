import { createRaster, type Raster } from '../image/raster';
import type { Workers } from '../workers';
import type { OcclusionOptions } from './bake-schema';

/** Below this, starting another worker costs more than it saves. */
const MIN_BAND_TEXELS = 2 ** 19;

/** `bakeOcclusionMap`, with a band of rows for each worker. */
export async function bakeOcclusionOn(workers: Workers, heights: Raster, options: OcclusionOptions): Promise<Raster> {
  const { width, height } = heights;
  const count = Math.min(workers.size, height, Math.ceil((width * height) / MIN_BAND_TEXELS));
  const startOf = (band: number): number => Math.round((band * height) / count);
  const map = createRaster(width, height, 1, options.bits ?? 8);
  await Promise.all(
    Array.from({ length: count }, async (_, band) => {
      const rows: [number, number] = [startOf(band), startOf(band + 1)];
      map.data.set((await workers.run('bake', 'bakeOcclusionMap', [heights, options, rows])).data, rows[0] * width);
    }),
  );
  return map;
}
