import { DataUtils, type Texture } from 'three';
import { halve, type MeanOfFour } from '../core/image/halve';
import type { Texels } from '../core/material/texels';
import { UPRIGHT } from './uv-layout';

const { fromHalfFloat: wide, toHalfFloat } = DataUtils;
const meanOfHalves: MeanOfFour = (a, b, c, d) => toHalfFloat((wide(a) + wide(b) + wide(c) + wide(d)) / 4);

/** three shrinks an oversized image but not an oversized array, which would draw black. This shrinks ours. */
export function fitTexture(texture: Texture | null, maxSidePx: number): void {
  if (!texture?.userData[UPRIGHT]) return;
  while (Math.max(texture.width, texture.height) > maxSidePx) {
    const { width, height, data } = texture.image as Texels;
    const texels: Texels = { width, height, data, channels: data.length === width * height ? 1 : 4 };
    texture.image = halve(texels, data instanceof Uint16Array ? meanOfHalves : undefined);
  }
}
