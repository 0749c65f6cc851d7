import { type BufferGeometry, Matrix3, type Texture, type Vector2 } from 'three';
import type { UvToImage } from '../core/mesh/tangents';

/** Which edge of the picture v = 0 is: the top in glTF, and the bottom in three's own shapes, OBJ and FBX. */
export type UvOrigin = 'top' | 'bottom';

/** Say `geometry.userData.uvOrigin = 'bottom'` for a mesh that is neither glTF nor one of three's shapes. */
export function uvOriginOf(geometry: BufferGeometry): UvOrigin {
  return geometry.userData.uvOrigin ?? ('parameters' in geometry ? 'bottom' : 'top');
}

/** Marks a texture, with row 0 on top, that the material shows upright whichever way a mesh's v runs. */
export const UPRIGHT = 'normalLabUpright';

const FLIP_V = new Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1);
const tilingMatrix = new Matrix3();

function needsFlip(texture: Texture | null, origin: UvOrigin): boolean {
  return origin === 'bottom' && texture?.userData[UPRIGHT] === true;
}

function ownMatrix(texture: Texture | null): Matrix3 {
  if (texture?.matrixAutoUpdate) texture.updateMatrix();
  return texture?.matrix ?? new Matrix3();
}

/** Mesh UVs to texture UVs: the material's tiling and offset, then the texture's own transform. */
export function composeUvTransform(
  out: Matrix3,
  texture: Texture | null,
  origin: UvOrigin,
  { tiling, offset }: { tiling: Vector2; offset: Vector2 },
): Matrix3 {
  out.multiplyMatrices(ownMatrix(texture), tilingMatrix.set(tiling.x, 0, offset.x, 0, tiling.y, offset.y, 0, 0, 1));
  return needsFlip(texture, origin) ? out.multiply(FLIP_V) : out;
}

/** 1 if the texture's v runs up its picture, and -1 if down. */
export function upwardsOf(texture: Texture | null, origin: UvOrigin): number {
  // A bare array or render target has no top of its own. three reads its green as +v, and so do we on three's shapes.
  const hasNoTop =
    !texture || texture.isRenderTargetTexture || ('isDataTexture' in texture && !texture.userData[UPRIGHT]);
  // flipY does nothing to an ImageBitmap, whose loader has flipped it or not; the flag still says what was meant.
  return texture?.flipY || (hasNoTop && origin === 'bottom') ? 1 : -1;
}

/** Whether up the picture is towards the mesh's smaller v. */
export function runsAgainstV(texture: Texture, origin: UvOrigin): boolean {
  return upwardsOf(texture, origin) < 0 && !needsFlip(texture, origin);
}

/** What generated tangents follow. The material's tiling is left out: as published, it does not alter the frame. */
export function uvToImageOf(texture: Texture | null, origin: UvOrigin): UvToImage {
  const [a, c, , b, d] = ownMatrix(texture).elements;
  const flip = needsFlip(texture, origin) ? -1 : 1;
  const up = upwardsOf(texture, origin);
  return [a, b * flip, c * up, d * up * flip];
}
