import {
  ClampToEdgeWrapping,
  DataTexture,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  RedFormat,
  RepeatWrapping,
  RGBAFormat,
  SRGBColorSpace,
  type Texture,
  UnsignedByteType,
} from 'three';
import type { Raster } from '../core/image/raster';
import { SAMPLER_DEFAULTS, type TextureSlot } from '../core/material/defaults';
import type { Sampler } from '../core/material/schema';
import { type Texels, toTexels } from '../core/material/texels';
import { UPRIGHT } from './uv-layout';

/** Keeps relief sharp at the grazing angles where it is judged. three lowers it to what the GPU has. */
export const ANISOTROPY = 8;

const WRAPS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };

/** A repeating, mipmapped texture for a slot of the material, which shows it upright on any mesh. */
export function textureFromRaster(raster: Raster, slot: TextureSlot): DataTexture {
  return textureFromTexels(toTexels(raster, slot), slot);
}

export function textureFromTexels({ width, height, channels, data }: Texels, slot: TextureSlot): DataTexture {
  const isBytes = data instanceof Uint8Array;
  const format = channels === 1 ? RedFormat : RGBAFormat;
  const texture = new DataTexture(data, width, height, format, isBytes ? UnsignedByteType : HalfFloatType);
  if (slot === 'map' && isBytes) texture.colorSpace = SRGBColorSpace;
  texture.generateMipmaps = true;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.anisotropy = ANISOTROPY;
  texture.userData[UPRIGHT] = true;
  texture.needsUpdate = true;
  return applySampler(texture, SAMPLER_DEFAULTS);
}

/** For a texture that has not been drawn yet: three reads wrapping and filters only when it uploads. */
export function applySampler<T extends Texture>(texture: T, sampler: Sampler = SAMPLER_DEFAULTS): T {
  const { uvSet, scale, offset, rotationRad, wrapU, wrapV, filter } = sampler;
  texture.channel = uvSet;
  texture.wrapS = WRAPS[wrapU];
  texture.wrapT = WRAPS[wrapV];
  texture.magFilter = filter === 'nearest' ? NearestFilter : LinearFilter;
  texture.repeat.fromArray(scale);
  texture.offset.fromArray(offset);
  texture.rotation = rotationRad;
  // glTF scales and then rotates, and three the other way round.
  texture.matrixAutoUpdate = rotationRad === 0;
  const [c, s] = [Math.cos(rotationRad), Math.sin(rotationRad)];
  texture.matrix.set(c * scale[0], s * scale[1], offset[0], -s * scale[0], c * scale[1], offset[1], 0, 0, 1);
  return texture;
}

/** The reverse of `applySampler`. */
export function samplerOf({ channel, repeat, offset, rotation, wrapS, wrapT, magFilter }: Texture): Sampler {
  const wrapOf = (code: number): Sampler['wrapU'] =>
    (['clamp', 'mirror'] as const).find((wrap) => WRAPS[wrap] === code) ?? 'repeat';
  return {
    uvSet: channel,
    scale: repeat.toArray(),
    offset: offset.toArray(),
    rotationRad: rotation,
    wrapU: wrapOf(wrapS),
    wrapV: wrapOf(wrapT),
    filter: magFilter === NearestFilter ? 'nearest' : 'linear',
  };
}
