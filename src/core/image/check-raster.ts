import { InputError } from '../errors';
import { checkImageSize } from '../limits';
import type { Raster } from './raster';

const SAMPLE_TYPES = [Uint8Array, Uint8ClampedArray, Uint16Array, Float32Array];

/** Refuses a caller's hand-made raster whose numbers do not fit its data, which would otherwise read as black. */
export function checkRaster(raster: Raster, source: string): void {
  const { width, height, channels, data } = raster ?? {};
  if (!SAMPLE_TYPES.some((Type) => data instanceof Type)) {
    throw new InputError(`${source}: a raster's data must be a Uint8Array, Uint16Array or Float32Array.`);
  }
  if (![1, 2, 3, 4].includes(channels)) throw new InputError(`${source}: "channels" is ${channels}; allowed: 1 to 4.`);
  checkImageSize(source, width, height);
  if (!Number.isInteger(width) || !Number.isInteger(height) || data.length !== width * height * channels) {
    throw new InputError(`${source}: ${data.length} samples do not make ${width} × ${height} × ${channels}.`);
  }
}
