import type { Texture } from 'three';
import { SHADING_DEFAULTS, TEXTURE_SLOTS, type TextureSlot } from '../core/material/defaults';
import type { MaterialSettings, Sampler, Shading } from '../core/material/schema';
import type { NormalMappingMaterial } from './material';

export interface SlotTextures extends Partial<Record<TextureSlot, Texture>> {
  /** Set when `normalMap` was baked from `heightMap`: the depth that it was baked at. */
  bakedDepth?: number;
}

export function samplerFor(settings: MaterialSettings, slot: TextureSlot): Sampler | undefined {
  return slot === 'map' ? settings.mapSampler : settings.normalMapSampler;
}

/** Makes a live material show what its JSON says. It borrows the textures. */
export function applySettings(
  material: NormalMappingMaterial,
  settings: MaterialSettings,
  textures: SlotTextures,
): void {
  const shading = Object.keys(SHADING_DEFAULTS).map((key) => [key, settings[key as keyof Shading]]);
  Object.assign(material, Object.fromEntries(shading), { name: settings.name });
  for (const slot of TEXTURE_SLOTS) material[slot] = textures[slot] ?? null;
  const { normalMap, bakedDepth } = textures;
  material.baked = normalMap && bakedDepth ? { normalMap, depth: bakedDepth } : null;
  if (material.baked) {
    material.normalFormat = 'rgb';
    material.green = 'up';
  }
}
