import { InputError } from '../errors';
import { checkRaster } from '../image/check-raster';
import type { Raster } from '../image/raster';
import { checkDecoding } from '../normals/checked';
import { type Decoding, readNormalRow } from '../normals/layouts';

export interface AngleError {
  meanDeg: number;
  /** The angle that 99% of texels stay within. */
  p99Deg: number;
  maxDeg: number;
  /** Each texel's angle, in one channel that spans 0° to 180°. */
  angles: Raster<Uint16Array>;
}

export const DEG_PER_ANGLE_STEP = 180 / 65535;

/** How far each normal of `other` is from the same texel's in `original`, both normalised as a shader would. */
export function measureAngleError(
  original: Raster,
  other: Raster,
  otherFrom: Partial<Decoding> = {},
  originalFrom: Partial<Decoding> = {},
): AngleError {
  const [otherDecoding, originalDecoding] = [checkDecoding(otherFrom), checkDecoding(originalFrom)];
  checkRaster(original, 'The original map');
  checkRaster(other, 'The other map');
  const { width, height } = original;
  if (other.width !== width || other.height !== height) {
    throw new InputError(`The maps differ in size: ${width} × ${height} and ${other.width} × ${other.height}.`);
  }
  const data = new Uint16Array(width * height);
  const counts = new Uint32Array(65536);
  const a = new Float32Array(width * 4);
  const b = new Float32Array(width * 4);
  for (let y = 0, to = 0; y < height; y++) {
    readNormalRow(original, y, originalDecoding, a);
    readNormalRow(other, y, otherDecoding, b);
    for (let i = 0; i < a.length; i += 4, to++) {
      const dx = a[i] - b[i];
      const dy = a[i + 1] - b[i + 1];
      const dz = a[i + 2] - b[i + 2];
      // From the chord, since the arc cosine of a dot product near 1 loses small angles to rounding.
      const halfChord = Math.min(1, Math.sqrt(dx * dx + dy * dy + dz * dz) / 2);
      data[to] = Math.asin(halfChord) * ((2 * 65535) / Math.PI) + 0.5;
      counts[data[to]]++;
    }
  }
  let seen = 0;
  return {
    meanDeg: (counts.reduce((sum, count, step) => sum + count * step, 0) / data.length) * DEG_PER_ANGLE_STEP,
    p99Deg: counts.findIndex((count) => (seen += count) >= 0.99 * data.length) * DEG_PER_ANGLE_STEP,
    maxDeg: counts.findLastIndex((count) => count > 0) * DEG_PER_ANGLE_STEP,
    angles: { width, height, channels: 1, data },
  };
}
