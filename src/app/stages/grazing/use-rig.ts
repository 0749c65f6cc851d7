import { useEffect, useMemo } from 'react';
import type { Texture, WebGLRenderer } from 'three';
import type { ShapeMesh } from '../../../core/grazing/shapes';
import type { TextureSlot } from '../../../core/material/defaults';
import { GrazingRig, type GrazingView, type Subject } from '../../../render/grazing/rig';
import { ShapeGeometry } from '../../../render/grazing/shape-geometry';
import { applySettings } from '../../../render/material-settings';
import { textureFromTexels } from '../../../render/textures';
import { BAKED_DEPTH } from '../../assets/images';
import { useDoc } from '../../state/store';
import { setLight } from '../../view/model-scene';
import type { Specimen } from './specimen';

export type DrawSubject = (renderer: WebGLRenderer, subject: Subject, view: GrazingView) => void;

/** A GPU resource made from `source`, and freed when that changes. */
function useOwned<Source, Owned extends { dispose(): void }>(
  source: Source | undefined,
  make: (source: Source) => Owned,
): Owned | undefined {
  // oxlint-disable-next-line react/exhaustive-deps -- `make` is a pure function of the source
  const owned = useMemo(() => (source ? make(source) : undefined), [source]);
  useEffect(() => () => owned?.dispose(), [owned]);
  return owned;
}

const useTexture = (specimen: Specimen | undefined, slot: TextureSlot): Texture | undefined =>
  useOwned(specimen?.texels[slot], (texels) => textureFromTexels(texels, slot));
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
  const map = useTexture(specimen, 'map');
  const normalMap = useTexture(specimen, 'normalMap');
  const heightMap = useTexture(specimen, 'heightMap');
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
