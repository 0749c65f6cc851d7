import { useMemo } from 'react';
import type { RecoveredRelief } from '../../../core/grazing/recover';
import type { Raster } from '../../../core/image/raster';
import type { MaterialSettings } from '../../../core/material/schema';
import { readRaster } from '../../assets/images';
import { rememberRecent } from '../../assets/recent';
import { workers } from '../../assets/workers';
import { useDerived } from '../../state/use-derived';

/** A material with its heights: its own, or those recovered from its normals. All that the measurement needs. */
export interface MaterialRelief {
  settings: MaterialSettings;
  heights: Raster;
  /** Equal for equal heights. */
  source: string;
  depth: number;
}

const LEVEL: Raster = { width: 1, height: 1, channels: 1, data: Uint8Array.of(255) };
const recentlyRecovered = rememberRecent<RecoveredRelief>(2);

async function loadRelief(settings: MaterialSettings, source: string): Promise<MaterialRelief> {
  const { heightMap, normalMap, normalFormat: format, green, depth } = settings;
  if (heightMap) return { settings, source, heights: await readRaster(heightMap), depth };
  if (!normalMap) return { settings, source, heights: LEVEL, depth: 0 };
  const isInverted = settings.normalScale < 0;
  const recovered = await recentlyRecovered(source, async () =>
    workers.run('grazing', 'recoverRelief', [await readRaster(normalMap), { format, green }, isInverted]),
  );
  return { settings, source, ...recovered };
}

/** Settings apply at once. While other heights load, or if they fail, the last good relief stays. */
export function useRelief(settings: MaterialSettings): MaterialRelief | undefined {
  const { normalMap, heightMap, normalFormat, green, normalScale } = settings;
  const source = heightMap ?? [normalMap, normalFormat, green, normalScale < 0].join();
  const { value, isCurrent } = useDerived(() => loadRelief(settings, source), [source], {
    label: 'Reading the relief',
  });
  const shown = isCurrent ? settings : value?.settings;
  return useMemo(() => {
    if (!value || !shown) return undefined;
    // Slopes are proportional to depth, so a stronger normal map is a deeper relief.
    const depth = shown.heightMap ? shown.depth : Math.min(1, value.depth * Math.abs(shown.normalScale));
    return { ...value, settings: shown, depth };
  }, [value, shown]);
}
