import { useMemo } from 'react';
import type { WebGLRenderer } from 'three';
import type { ShapeMesh } from '../../../core/grazing/shapes';
import { GrazingRig, type GrazingView, type Subject } from '../../../render/grazing/rig';
import { ShapeGeometry } from '../../../render/grazing/shape-geometry';
import { applySettings } from '../../../render/material-settings';
import { BAKED_DEPTH } from '../../assets/images';
import { useDoc } from '../../state/store';
import { setLight } from '../../view/model-scene';
import { useOwned, useOwnedTexture } from '../../view/use-owned';
import type { Specimen } from './specimen';

export type DrawSubject = (renderer: WebGLRenderer, subject: Subject, view: GrazingView) => void;

const useGeometry = (mesh: ShapeMesh | undefined): ShapeGeometry | undefined =>
  useOwned(mesh, (source) => new ShapeGeometry(source));

/** The shapes set their own tiling, and all that is not relief or lighting would only cloud the comparison. */
const PLAIN = {
  tiling: [1, 1],
  offset: [0, 0],
  alphaMode: 'opaque',
  vertexColors: false,
  doubleSided: false,
  asPublished: false,
};

/** Puts a specimen on the GPU, and gives the function that draws it. */
export function useRig(specimen: Specimen | undefined): DrawSubject | undefined {
  const rig = useOwned(true, () => new GrazingRig());
  const map = useOwnedTexture(specimen?.texels.map, 'map');
  const normalMap = useOwnedTexture(specimen?.texels.normalMap, 'normalMap');
  const heightMap = useOwnedTexture(specimen?.texels.heightMap, 'heightMap');
  const smooth = useGeometry(specimen?.smooth);
  const displaced = useGeometry(specimen?.displaced);
  const light = useDoc((doc) => doc.light);

  return useMemo(() => {
    if (!rig || !specimen || !smooth || !displaced) return undefined;
    const { settings, depth, shape } = specimen;
    const bakedDepth = settings.normalMap || !settings.heightMap ? undefined : BAKED_DEPTH;
    const shapes = { shape, smooth, displaced };
    return (renderer, subject, view) => {
      applySettings(rig.material, settings, { map, normalMap, heightMap, bakedDepth });
      Object.assign(rig.material, PLAIN, { depth });
      // Its colour and strength are the document's; the rig aims it.
      setLight(rig.light, light);
      rig.draw(renderer, subject, view, shapes);
    };
  }, [rig, specimen, map, normalMap, heightMap, smooth, displaced, light]);
}
