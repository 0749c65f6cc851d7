import { DataUtils } from 'three';
import type { Texels } from './texels';

/** The next mip level down, for an image larger than the GPU allows. */
export function halveTexels({ width, height, channels, data }: Texels): Texels {
  const half = { width: Math.max(1, width >> 1), height: Math.max(1, height >> 1), channels };
  const isBytes = data instanceof Uint8Array;
  const out = new (isBytes ? Uint8Array : Uint16Array)(half.width * half.height * channels);
  const right = width > 1 ? channels : 0;
  const below = height > 1 ? width * channels : 0;
  const at = isBytes ? (i: number): number => data[i] : (i: number): number => DataUtils.fromHalfFloat(data[i]);
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let x = 0; x < half.width; x++) {
      for (let k = 0, i = 2 * (y * width + x) * channels; k < channels; k++, i++) {
        const mean = (at(i) + at(i + right) + at(i + below) + at(i + below + right)) / 4;
        out[to++] = isBytes ? mean + 0.5 : DataUtils.toHalfFloat(mean);
      }
    }
  }
  return { ...half, data: out };
}
