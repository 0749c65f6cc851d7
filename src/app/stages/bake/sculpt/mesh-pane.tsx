import { type ReactElement, useEffect, useMemo } from 'react';
import type { Texture } from 'three';
import type { Sampler } from '../../../../core/material/schema';
import { applySampler, textureFromTexels } from '../../../../render/textures';
import type { AssetId } from '../../../assets/asset-ids';
import { BLANK_MATERIAL } from '../../../state/document';
import { useDerived } from '../../../state/use-derived';
import { type Adjust, drawLook, type Look } from '../../../view/look';
import { ModelPane } from '../../../view/model-pane';
import { loadModelScene, type ModelScene } from '../../../view/model-scene';
import { Pane, type PaneProps } from '../../../view/pane';
import type { Draw } from '../../../view/panes';
import { useLook } from '../../../view/use-look';
import { materialsOf } from './models';
import type { MeshMap } from './results';

const CLAY = { ...BLANK_MATERIAL, color: '#a37a62', ambient: 0.18 };

export interface MeshPaneProps extends PaneProps {
  model?: AssetId;
  map?: MeshMap;
  /** Shows the map's own colours, with no light. */
  isUnlit?: boolean;
  /** Another model, whose place and scale in the view this one takes, so that the two line up. */
  framedLike?: AssetId;
}

interface Clay {
  look: Look;
  frame?: ModelScene;
}

/** A model in clay, so that only its shape and its normal map differ between panes. */
export function MeshPane({ model, framedLike, children, ...rest }: MeshPaneProps): ReactElement {
  const load = async (): Promise<Clay | undefined> => {
    if (!model) return undefined;
    const materials = (await materialsOf(model)).map(({ name, doubleSided, normalMapSampler }) => ({
      ...CLAY,
      name,
      doubleSided,
      normalMapSampler,
    }));
    return { look: { model, materials }, frame: framedLike ? await loadModelScene(framedLike) : undefined };
  };
  const { value } = useDerived(load, [model, framedLike], { label: 'Loading' });
  if (!model || !value) return <Pane label={rest.label}>{children}</Pane>;
  return (
    <ClayPane {...rest} {...value}>
      {children}
    </ClayPane>
  );
}

function useTextures(map: MeshMap | undefined, { materials }: Look): (Texture | undefined)[] {
  const textures = useMemo(() => {
    const bySampler = new Map<string, Texture>();
    const textureFor = ({ texels }: MeshMap, sampler?: Sampler): Texture => {
      const key = JSON.stringify(sampler ?? null);
      const texture = bySampler.get(key) ?? applySampler(textureFromTexels(texels, 'normalMap'), sampler);
      bySampler.set(key, texture);
      return texture;
    };
    return materials.map(({ name, normalMapSampler }) =>
      map && (map.material ?? name) === name ? textureFor(map, normalMapSampler) : undefined,
    );
  }, [map, materials]);
  useEffect(() => () => textures.forEach((texture) => texture?.dispose()), [textures]);
  return textures;
}

function ClayPane({ look: wanted, frame, map, isUnlit, ...rest }: MeshPaneProps & Clay): ReactElement {
  const look = useLook(wanted);
  const textures = useTextures(map?.model === look?.model ? map : undefined, look ?? wanted);
  const adjust: Adjust = (material, slot) => {
    material.normalMap = textures[slot] ?? null;
    material.green = map?.green ?? 'up';
    if (isUnlit && textures[slot]) material.inspect = { output: 'texel' };
  };
  const draw: Draw = (renderer, size) => {
    if (!look) return;
    const [fitted, wantedFit] = [look.shown, frame ?? look.shown].map(({ turntable }) => turntable.children[0]);
    const [position, scale] = [fitted.position.clone(), fitted.scale.clone()];
    fitted.position.copy(wantedFit.position);
    fitted.scale.copy(wantedFit.scale);
    drawLook(renderer, look, size, adjust);
    // Other stages share the model.
    fitted.position.copy(position);
    fitted.scale.copy(scale);
  };
  const triangles = look && `${look.shown.triangles.toLocaleString('en')} triangles`;
  return <ModelPane detail={triangles} {...rest} look={look} draw={draw} />;
}
