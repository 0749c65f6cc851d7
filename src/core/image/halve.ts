import type { Raster } from './raster';

export type MeanOfFour = (a: number, b: number, c: number, d: number) => number;

const wholeMean: MeanOfFour = (a, b, c, d) => (a + b + c + d + 2) >> 2;

/** The mean of each 2 × 2. An odd last row or column is dropped. */
export function halve<Image extends Raster<Uint8Array | Uint16Array>>(image: Image, mean = wholeMean): Image {
  const { width, height, channels, data } = image;
  const [w, h] = [Math.max(1, width >> 1), Math.max(1, height >> 1)];
  const [right, down] = [width > 1 ? channels : 0, height > 1 ? channels * width : 0];
  const out = new (data instanceof Uint8Array ? Uint8Array : Uint16Array)(channels * w * h);
  for (let y = 0, to = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      for (let at = 2 * channels * (y * width + x), end = at + channels; at < end; at++) {
        out[to++] = mean(data[at], data[at + right], data[at + down], data[at + right + down]);
      }
    }
  }
  return { ...image, width: w, height: h, data: out };
}
