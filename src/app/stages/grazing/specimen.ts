import { useMemo } from 'react';
import type { RecoveredRelief } from '../../../core/grazing/recover';
import type { Shape, ShapeMesh } from '../../../core/grazing/shapes';
import type { Raster } from '../../../core/image/raster';
import type { TextureSlot } from '../../../core/material/defaults';
import type { MaterialSettings } from '../../../core/material/schema';
import type { Texels } from '../../../core/material/texels';
import { readBakedTexels, readRaster, readTexels } from '../../assets/images';
import { rememberRecent } from '../../assets/recent';
import { workers } from '../../assets/workers';
import { useDerived } from '../../state/use-derived';

/** A material with a relief, on a shape. It is loaded as one, so no pane shows one material's colour on another's bumps. */
export interface Specimen {
  settings: MaterialSettings;
  texels: Partial<Record<TextureSlot, Texels>>;
  heights: Raster;
  depth: number;
  shape: Shape;
  smooth: ShapeMesh;
  displaced: ShapeMesh;
}

const SMOOTH_TRIANGLES = 6000;
const LEVEL = { width: 1, height: 1, channels: 1, data: Uint8Array.of(255) } as const;
const recentlyRecovered = rememberRecent<RecoveredRelief>(2);

async function reliefOf(settings: MaterialSettings): Promise<RecoveredRelief> {
  const { heightMap, normalMap, normalFormat: format, green } = settings;
  if (heightMap) {
    const [heights, texels] = await Promise.all([readRaster(heightMap), readTexels(heightMap, 'heightMap')]);
    return { heights, texels, depth: settings.depth };
  }
  if (!normalMap) return { heights: LEVEL, texels: LEVEL, depth: 0 };
  const isInverted = settings.normalScale < 0;
  return recentlyRecovered([normalMap, format, green, isInverted].join(), async () =>
    workers.run('grazing', 'recoverRelief', [await readRaster(normalMap), { format, green }, isInverted]),
  );
}

async function loadSpecimen(settings: MaterialSettings, shape: Shape, triangles: number): Promise<Specimen> {
  const { map, normalMap, heightMap } = settings;
  const [{ heights, texels, depth }, colours, normals] = await Promise.all([
    reliefOf(settings),
    map ? readTexels(map, 'map') : undefined,
    normalMap ? readTexels(normalMap, 'normalMap') : heightMap ? readBakedTexels(heightMap) : undefined,
  ]);
  const aspect = heights.width / heights.height;
  const [smooth, displaced] = await Promise.all([
    workers.run('grazing', 'buildShape', [shape, shape === 'wall' ? 2 : SMOOTH_TRIANGLES, aspect]),
    workers.run('grazing', 'buildShape', [shape, triangles, aspect, heights]),
  ]);
  return {
    settings,
    texels: { map: colours, normalMap: normals, heightMap: texels },
    heights,
    depth,
    shape,
    smooth,
    displaced,
  };
}

/** Settings apply at once. While other maps load, or if they fail, the last good specimen stays. */
export function useSpecimen(settings: MaterialSettings, shape: Shape, triangles: number): Specimen | undefined {
  const { map, normalMap, heightMap, normalFormat, green, normalScale } = settings;
  const decoding = heightMap ? '' : [normalFormat, green, normalScale < 0].join();
  const { value, isCurrent } = useDerived(
    () => loadSpecimen(settings, shape, triangles),
    [map, normalMap, heightMap, decoding, shape, triangles],
    { label: 'Building the true relief' },
  );
  const shown = isCurrent ? settings : value?.settings;
  return useMemo(() => {
    if (!value || !shown) return undefined;
    // Slopes are proportional to depth, so a stronger normal map is a deeper relief.
    const depth = shown.heightMap ? shown.depth : Math.min(1, value.depth * Math.abs(shown.normalScale));
    return { ...value, settings: shown, depth };
  }, [value, shown]);
}
