import type { TextureInfo } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';

/** Where a material's texture gets its coordinates, with `KHR_texture_transform` taken in. */
export interface Placement {
  uvSet: number;
  offset: number[];
  scale: number[];
  rotationRad: number;
}

export function placementOf(info: TextureInfo | null | undefined): Placement {
  const transform = info?.getExtension<Transform>('KHR_texture_transform');
  return {
    uvSet: transform?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    offset: transform?.getOffset() ?? [0, 0],
    scale: transform?.getScale() ?? [1, 1],
    rotationRad: transform?.getRotation() ?? 0,
  };
}

/** Where vertices fall on the texture. UVs that the placement does not move are returned themselves. */
export function placeUvs(uvs: Float32Array, placement: Placement): Float32Array {
  const { offset, scale, rotationRad } = placement;
  if (rotationRad === 0 && offset.every((shift) => shift === 0) && scale.every((factor) => factor === 1)) return uvs;
  const [cos, sin] = [Math.cos(rotationRad), Math.sin(rotationRad)];
  const placed = new Float32Array(uvs.length);
  for (let i = 0; i < uvs.length; i += 2) {
    const u = uvs[i] * scale[0];
    const v = uvs[i + 1] * scale[1];
    placed[i] = offset[0] + cos * u + sin * v;
    placed[i + 1] = offset[1] - sin * u + cos * v;
  }
  return placed;
}

/** Whether the texture is turned or mirrored on the UVs. Viewers disagree on what stored tangents then mean. */
export function isTurned({ scale, rotationRad }: Placement): boolean {
  return rotationRad !== 0 || scale.some((factor) => factor < 0);
}
