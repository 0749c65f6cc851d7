import type { Texture } from 'three';
import { halveTexels } from '../core/material/halve-texels';
import type { Texels } from '../core/material/texels';
import { UPRIGHT } from './uv-layout';

/** three shrinks an oversized image but not an oversized array, which would draw black. This shrinks ours. */
export function fitTexture(texture: Texture | null, maxSidePx: number): void {
  if (!texture?.userData[UPRIGHT]) return;
  while (Math.max(texture.width, texture.height) > maxSidePx) {
    const { width, height, data } = texture.image as Texels;
    texture.image = halveTexels({ width, height, data, channels: data.length === width * height ? 1 : 4 });
  }
}
