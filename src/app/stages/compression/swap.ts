import { useEffect, useMemo } from 'react';
import type { Texture } from 'three';
import type { Raster } from '../../../core/image/raster';
import type { NormalFormat } from '../../../core/normals/conventions';
import type { NormalMappingMaterial } from '../../../render/material';
import { applySampler, textureFromRaster } from '../../../render/textures';
import { selectedMaterial } from '../../state/document';
import { useDoc } from '../../state/store';
import type { Adjust, LoadedLook } from '../../view/look';
import type { CompressionParams } from './params';
import { subjectKey } from './subject';

/** A picture made from the normal map, placed on the model as that map is. */
export function usePlacedTexture(raster: Raster | undefined, slot: 'map' | 'normalMap'): Texture | undefined {
  const sampler = useDoc((doc) => selectedMaterial(doc).normalMapSampler);
  const texture = useMemo(
    () => raster && applySampler(textureFromRaster(raster, slot), sampler),
    [raster, slot, sampler],
  );
  useEffect(() => () => texture?.dispose(), [texture]);
  return texture;
}

interface Swap {
  /** The heat map for `error`, and otherwise green-up normals. Without it the material keeps its own. */
  texture?: Texture;
  format?: NormalFormat;
}

type Picture = Exclude<CompressionParams['show'], 'split'>;

export function showAs(material: NormalMappingMaterial, show: Picture): void {
  if (show === 'glaze')
    Object.assign(material, { map: null, color: '#5b6478', vertexColors: false, perPixelView: true });
  if (show === 'normals') material.inspect = { output: 'normalTS' };
}

/** Puts another map on the parts of the model that wear the selected material's normals. */
export function useSwap(look: LoadedLook | undefined): (show: Picture, swap?: Swap) => Adjust {
  const selected = useDoc(selectedMaterial);
  const placeOf = (settings: typeof selected): string =>
    subjectKey(settings) + JSON.stringify(settings.normalMapSampler);
  return (show, { texture, format } = {}) =>
    (material, slot) => {
      const settings = look?.materials[slot];
      // Toksvig's lengths would have to be made again for each pane, and would blur what is being compared.
      material.toksvig = false;
      showAs(material, show);
      if (!texture || !settings) return;
      const isSubject = placeOf(settings) === placeOf(selected);
      if (show === 'error') {
        const paint = isSubject ? { map: texture, color: '#ffffff' } : { map: null, color: '#3a3c46' };
        Object.assign(material, paint, {
          vertexColors: false,
          alphaMode: 'opaque',
          technique: 'flat',
          inspect: { output: 'base' },
        });
      } else if (isSubject) {
        Object.assign(material, {
          normalMap: texture,
          normalFormat: format,
          green: 'up',
          normalScale: settings.normalScale,
        });
      }
    };
}
