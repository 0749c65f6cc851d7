import { type Material, PerspectiveCamera, type Texture, type WebGLRenderer } from 'three';
import { InputError, isInputError } from '../../core/errors';
import { TEXTURE_SLOTS, type TextureSlot } from '../../core/material/defaults';
import type { MaterialSettings } from '../../core/material/schema';
import { releaseModel } from '../../render/load-model';
import { NormalMappingMaterial } from '../../render/material';
import { applySettings, type SlotTextures, samplerFor } from '../../render/material-settings';
import { applySampler, textureFromTexels } from '../../render/textures';
import { type AssetId, assetLabel, parseAssetId } from '../assets/asset-ids';
import { BAKED_DEPTH, readBakedTexels, readTexels } from '../assets/images';
import type { Work } from '../state/store';
import { useStore } from '../state/store';
import { cameraFor } from './camera';
import { createLeases, type Lease } from './leases';
import { loadModelScene, type ModelScene, setLight, setPose } from './model-scene';
import type { Frame } from './panes';

/** What a pane shows: one material on the whole model, or one for each of its material slots. */
export interface Look {
  model: AssetId;
  materials: MaterialSettings[];
}

export interface LoadedLook extends Look {
  shown: ModelScene;
  textures: SlotTextures[];
  live: NormalMappingMaterial[];
}

const leaseModel = createLeases<ModelScene>(releaseModel);
const leaseTexture = createLeases<Texture>((texture) => texture.dispose());

/** The image behind a slot. Heights are loaded only for the techniques that read them, or to bake missing normals. */
function sourceOf(settings: MaterialSettings, slot: TextureSlot): { id: AssetId; isBaked: boolean } | undefined {
  if (slot === 'heightMap' && (settings.technique === 'flat' || settings.technique === 'normal')) return undefined;
  const isBaked = slot === 'normalMap' && !settings.normalMap;
  const id = isBaked ? settings.heightMap : settings[slot];
  return id ? { id, isBaked } : undefined;
}

const textureKey = (settings: MaterialSettings, slot: TextureSlot): string =>
  JSON.stringify([slot, sourceOf(settings, slot), samplerFor(settings, slot)]);

/** Equal for two looks that need the same model and textures, whatever their other settings. */
export function assetsKey({ model, materials }: Look): string {
  return model + materials.map((settings) => TEXTURE_SLOTS.map((slot) => textureKey(settings, slot)).join()).join();
}

async function loadTexture(
  settings: MaterialSettings,
  slot: TextureSlot,
  id: AssetId,
  isBaked: boolean,
): Promise<Texture> {
  const texels = await (isBaked ? readBakedTexels(id) : readTexels(id, slot)).catch((error: unknown) => {
    const parsed = parseAssetId(id);
    throw parsed.kind === 'image' && isInputError(error)
      ? new InputError(`${assetLabel(parsed.source)}: ${error.message}`)
      : error;
  });
  return applySampler(textureFromTexels(texels, slot), samplerFor(settings, slot));
}

export type LookAssets = Pick<LoadedLook, 'shown' | 'textures'>;

export function leaseLook({ model, materials }: Look, report?: (share: number) => void): Lease<LookAssets> {
  const leases: Lease<unknown>[] = [];
  let done = 0;
  const take = async <T>(lease: Lease<T>): Promise<T> => {
    leases.push(lease);
    const value = await lease.value;
    report?.(++done / leases.length);
    return value;
  };
  const texturesOf = async (settings: MaterialSettings): Promise<SlotTextures> => {
    const textures: SlotTextures = {};
    const load = async (slot: TextureSlot): Promise<void> => {
      const source = sourceOf(settings, slot);
      if (!source) return;
      if (source.isBaked) textures.bakedDepth = BAKED_DEPTH;
      textures[slot] = await take(
        leaseTexture(textureKey(settings, slot), () => loadTexture(settings, slot, source.id, source.isBaked)),
      );
    };
    await Promise.all(TEXTURE_SLOTS.map(load));
    return textures;
  };
  // Textures first: they are decoded in workers while this thread builds the model.
  const loading = [
    Promise.all(materials.map(texturesOf)),
    take(leaseModel(model, () => loadModelScene(model))),
  ] as const;
  return {
    value: Promise.all(loading).then(([textures, shown]) => ({ textures, shown })),
    release() {
      for (const lease of leases) lease.release();
    },
  };
}

/** Overrides for one draw, such as `inspect` or another texture. It may return a material to draw in ours' place. */
export type Adjust = (material: NormalMappingMaterial, slot: number) => Material | void;

const camera = new PerspectiveCamera();

/**
 * Dresses, poses and lights the model as this look has it, and gives the camera. Panes share one copy of a model,
 * so call it before each use of `look.shown`.
 */
export function arrangeLook(
  look: LoadedLook,
  frame: Frame,
  adjust?: Adjust,
  work: Work = useStore.getState(),
): PerspectiveCamera {
  const { shown, live } = look;
  const worn = look.materials.map((settings, slot) => {
    const material = (live[slot] ??= new NormalMappingMaterial());
    applySettings(material, settings, look.textures[slot]);
    Object.assign(material, { inspect: null, perPixelView: false });
    return adjust?.(material, slot) ?? material;
  });
  for (const { mesh, slot } of shown.parts) mesh.material = worn[slot] ?? worn[0];
  setLight(shown.light, work.doc.light);
  setPose(shown, work.doc.pose, frame.timeS);
  return cameraFor(work.camera, frame.width / frame.height, camera);
}

export function drawLook(renderer: WebGLRenderer, look: LoadedLook, frame: Frame, adjust?: Adjust, work?: Work): void {
  renderer.render(look.shown.scene, arrangeLook(look, frame, adjust, work));
}
