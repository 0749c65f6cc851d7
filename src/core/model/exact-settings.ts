import { SAMPLER_DEFAULTS } from '../material/defaults';
import { roughnessFromShininess } from '../material/roughness';
import type { MaterialSettings, Sampler, Shading } from '../material/schema';
import { composeTiling } from '../material/tiling';

/** A glTF material as its own fields describe it. A sampler is given for each map that it has. */
export interface Stated extends Shading {
  name?: string;
  roughness: number;
  mapSampler?: Sampler;
  normalMapSampler?: Sampler;
}

/** Tools round what they write again. */
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 1e-3 * Math.max(1, Math.abs(a));

function liesAsStated(exact: MaterialSettings, key: 'mapSampler' | 'normalMapSampler', stated?: Sampler): boolean {
  const own = exact[key] ?? SAMPLER_DEFAULTS;
  if (!stated) return true;
  const { offset, rotation, scale } = composeTiling(exact, own);
  const found = [...stated.offset, stated.rotationRad, ...stated.scale];
  const isWrappedAlike = (['uvSet', 'wrapU', 'wrapV'] as const).every((field) => own[field] === stated[field]);
  return isWrappedAlike && [...offset, rotation, ...scale].every((value, i) => isNear(value, found[i]));
}

/** The settings that an export left in `extras`, but for those whose glTF fields another tool has changed since. */
export function reconcile(exact: MaterialSettings, stated: Stated): MaterialSettings {
  const { name = exact.name, color, opacity, doubleSided, alphaMode, mapSampler, normalMapSampler } = stated;
  const settings = { ...exact, name, doubleSided, alphaMode };
  if (color !== exact.color.toLowerCase()) settings.color = color;
  if (!isNear(opacity, exact.opacity)) settings.opacity = opacity;
  if (alphaMode === 'mask' && !isNear(stated.alphaCutoff, exact.alphaCutoff)) settings.alphaCutoff = stated.alphaCutoff;
  if (!isNear(stated.roughness, roughnessFromShininess(exact.shininess))) settings.shininess = stated.shininess;
  const isFlat = exact.technique === 'flat';
  if (normalMapSampler && !isNear(stated.normalScale, isFlat ? 0 : exact.normalScale)) {
    Object.assign(settings, { normalScale: stated.normalScale, technique: isFlat ? 'normal' : exact.technique });
  }
  const isMoved =
    !liesAsStated(exact, 'mapSampler', mapSampler) || !liesAsStated(exact, 'normalMapSampler', normalMapSampler);
  return isMoved ? { ...settings, tiling: [1, 1], offset: [0, 0], mapSampler, normalMapSampler } : settings;
}
