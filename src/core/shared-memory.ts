import type { Raster, Samples } from './image/raster';

interface ArrayType<T> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike): T;
}

/** Node has shared memory; a page has it only when it is cross-origin isolated. */
export const CAN_SHARE = typeof SharedArrayBuffer !== 'undefined';

/** An array that workers read without a copy each, where the platform allows. */
export function sharedArray<T>(Type: ArrayType<T>, length: number): T {
  return new Type(new (CAN_SHARE ? SharedArrayBuffer : ArrayBuffer)(length * Type.BYTES_PER_ELEMENT));
}

export function sharedCopy<T extends { set(values: ArrayLike<number>): void }>(
  Type: ArrayType<T>,
  values: ArrayLike<number>,
): T {
  const copy = sharedArray(Type, values.length);
  copy.set(values);
  return copy;
}

export function sharedRaster(raster: Raster): Raster {
  return { ...raster, data: sharedCopy(raster.data.constructor as unknown as ArrayType<Samples>, raster.data) };
}
