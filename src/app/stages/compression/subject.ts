import { useMemo } from 'react';
import { stemOf } from '../../../core/files';
import type { Raster } from '../../../core/image/raster';
import type { MaterialSettings } from '../../../core/material/schema';
import type { Decoding } from '../../../core/normals/layouts';
import { type AssetId, assetLabel } from '../../assets/asset-ids';
import { readRaster } from '../../assets/images';
import { workers } from '../../assets/workers';
import { selectedMaterial } from '../../state/document';
import { useDoc } from '../../state/store';

/** The normal map under study, as its material reads it. */
export interface Subject {
  image: AssetId;
  decoding: Decoding;
  /** Set where the material has only heights, from which the normals are baked. */
  bakeDepth?: number;
}

/** Equal for two materials that show the same normals, and empty for one that has none. */
export function subjectKey({ normalMap, heightMap, normalFormat, green, depth }: MaterialSettings): string {
  if (normalMap)
    return JSON.stringify({ image: normalMap, decoding: { format: normalFormat, green } } satisfies Subject);
  return heightMap
    ? JSON.stringify({ image: heightMap, decoding: { format: 'rgb' }, bakeDepth: depth } satisfies Subject)
    : '';
}

export const subjectOf = (key: string): Subject | undefined => (key ? (JSON.parse(key) as Subject) : undefined);

/** The selected material's. It stays the same object while other settings change. */
export function useSubject(): Subject | undefined {
  const key = useDoc((doc) => subjectKey(selectedMaterial(doc)));
  return useMemo(() => subjectOf(key), [key]);
}

export async function readSubject({ image, bakeDepth }: Subject, signal?: AbortSignal): Promise<Raster> {
  const raster = await readRaster(image);
  return bakeDepth === undefined
    ? raster
    : workers.run('bake', 'bakeNormalMap', [raster, { depth: bakeDepth, bits: 16 }], { signal });
}

export function subjectName({ image, bakeDepth }: Subject): string {
  return stemOf(assetLabel(image)) + (bakeDepth === undefined ? '' : '_n');
}
