import type { Raster } from '../../core/image/raster';
import type { MaterialBundle } from '../../core/material/bundle';
import { SHADING_DEFAULTS, TEXTURE_SLOTS, type TextureSlot } from '../../core/material/defaults';
import type { MaterialSettings } from '../../core/material/schema';
import type { Texels } from '../../core/material/texels';
import type { AssetId } from './asset-ids';
import { readAsset } from './assets';
import { rememberRecent } from './recent';
import { workers } from './workers';

// Decoded forms of image assets. They are shared: copy one before changing it or transferring it to a worker.

const recentPixels = rememberRecent<Raster | Texels>(192 * 2 ** 20, ({ data }) => data.byteLength);

export function readRaster(id: AssetId): Promise<Raster> {
  return recentPixels(`raster ${id}`, async () => {
    const { bytes, name } = await readAsset(id);
    return workers.run('image', 'readImage', [bytes, name]);
  });
}

export function readTexels(id: AssetId, slot: TextureSlot): Promise<Texels> {
  const load = async (): Promise<Texels> => workers.run('texture', 'readTexels', [await readAsset(id), slot]);
  return recentPixels(`${slot} ${id}`, load) as Promise<Texels>;
}

/** One bake serves every depth, so that the depth slider uploads nothing. */
export const BAKED_DEPTH = SHADING_DEFAULTS.depth;

export function readBakedTexels(heightMap: AssetId): Promise<Texels> {
  const load = async (): Promise<Texels> =>
    workers.run('texture', 'bakeTexels', [await readAsset(heightMap), BAKED_DEPTH]);
  return recentPixels(`baked ${heightMap}`, load) as Promise<Texels>;
}

/** A material of the document with its files, as the exporters take it. */
export async function bundleOf(settings: MaterialSettings): Promise<MaterialBundle> {
  const textures: MaterialBundle['textures'] = {};
  for (const slot of TEXTURE_SLOTS) if (settings[slot]) textures[slot] = await readAsset(settings[slot]);
  return { settings, textures };
}
