import { type Texture, TextureInfo } from '@gltf-transform/core';
import { placementOf, placeUvs } from '../gltf/placement';
import type { Raster } from '../image/raster';
import { halve } from '../image/halve';

/** A decoded RGBA texture, then each halving of it that has been needed so far. */
export type MipChains = Map<Texture, Raster<Uint8Array>[]>;

export interface TextureReader {
  /** Where the primitive's vertices fall on the texture, after its transform. */
  uvs: Float32Array;
  /** Picks the mip level for a triangle that covers `area` samples. */
  begin(a: number, b: number, c: number, area: number): void;
  /** Stored RGBA in 0..1 at a point of that triangle. The array is reused. */
  read(weightB: number, weightC: number): Float32Array;
}

function wrap(texel: number, size: number, mode: number): number {
  if (texel >= 0 && texel < size) return texel;
  if (mode === TextureInfo.WrapMode.CLAMP_TO_EDGE) return texel < 0 ? 0 : size - 1;
  const inPair = texel - 2 * size * Math.floor(texel / (2 * size));
  if (inPair < size) return inPair;
  return mode === TextureInfo.WrapMode.MIRRORED_REPEAT ? 2 * size - 1 - inPair : inPair - size;
}

/** Nothing where the material has no such texture, or the primitive lacks its UV set. */
export function textureReader(
  chains: MipChains,
  texture: Texture | null | undefined,
  info: TextureInfo | null | undefined,
  uvSets: Float32Array[],
): TextureReader | undefined {
  const levels = texture && chains.get(texture);
  const placement = placementOf(info);
  if (!levels || !info || !uvSets[placement.uvSet]) return undefined;
  const uvs = placeUvs(uvSets[placement.uvSet], placement);
  const [wrapS, wrapT] = [info.getWrapS(), info.getWrapT()];
  const isNearest = info.getMagFilter() === TextureInfo.MagFilter.NEAREST;
  const lastLevel = Math.floor(Math.log2(Math.max(levels[0].width, levels[0].height)));
  const rgba = new Float32Array(4);
  const corners = new Float64Array(6);
  let image = levels[0];
  return {
    uvs,
    begin(a, b, c, area) {
      for (let i = 0; i < 2; i++) {
        corners[i] = uvs[2 * a + i];
        corners[2 + i] = uvs[2 * b + i] - corners[i];
        corners[4 + i] = uvs[2 * c + i] - corners[i];
      }
      const texels =
        (Math.abs(corners[2] * corners[5] - corners[3] * corners[4]) / 2) * levels[0].width * levels[0].height;
      const level = texels > area ? Math.min(lastLevel, Math.floor(Math.log2(texels / area) / 2)) : 0;
      while (levels.length <= level) levels.push(halve(levels[levels.length - 1]));
      image = levels[level];
    },
    read(weightB, weightC) {
      const { width, height, data } = image;
      const x = (corners[0] + weightB * corners[2] + weightC * corners[4]) * width - 0.5;
      const y = (corners[1] + weightB * corners[3] + weightC * corners[5]) * height - 0.5;
      const column = isNearest ? Math.round(x) : Math.floor(x);
      const row = isNearest ? Math.round(y) : Math.floor(y);
      const across = isNearest ? 0 : x - column;
      const down = isNearest ? 0 : y - row;
      const left = 4 * wrap(column, width, wrapS);
      const right = 4 * wrap(column + 1, width, wrapS);
      const top = 4 * width * wrap(row, height, wrapT);
      const bottom = 4 * width * wrap(row + 1, height, wrapT);
      for (let i = 0; i < 4; i++) {
        const upper = data[top + left + i] * (1 - across) + data[top + right + i] * across;
        const lower = data[bottom + left + i] * (1 - across) + data[bottom + right + i] * across;
        rgba[i] = (upper * (1 - down) + lower * down) / 255;
      }
      return rgba;
    },
  };
}
