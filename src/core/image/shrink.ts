import { createRaster, type Raster, sampleMax } from './raster';

/** The image averaged down to at most `maxSidePx` a side, with its channels kept apart. One that fits is returned itself. */
export function shrinkRaster(image: Raster, maxSidePx: number): Raster {
  const { channels, data, signed } = image;
  const factor = Math.max(image.width, image.height) / maxSidePx;
  if (factor <= 1) return image;
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side / factor)));
  // Averaged bytes keep their fraction, or a gentle slope would turn into terraces.
  const out = createRaster(width, height, channels, data instanceof Float32Array ? 32 : 16);
  const scale = sampleMax(out.data) / sampleMax(data);
  const rounding = data instanceof Float32Array ? 0 : 0.5;
  const sums = new Float64Array(image.width * channels);
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    eachCovered(y, image.height / height, image.height, (from, weight) => {
      for (let i = 0, at = from * sums.length; i < sums.length; i++) sums[i] += data[at + i] * weight;
    });
    for (let i = 0; i < width * channels; i++) {
      let sum = 0;
      eachCovered(Math.floor(i / channels), image.width / width, image.width, (from, weight) => {
        sum += sums[from * channels + (i % channels)] * weight;
      });
      out.data[y * width * channels + i] = sum * scale + rounding;
    }
  }
  return { ...out, signed };
}

/** Visits the source texels under one of the result's, with the share of it that each covers. */
function eachCovered(index: number, span: number, count: number, visit: (from: number, weight: number) => void): void {
  const [start, end] = [index * span, Math.min(count, (index + 1) * span)];
  for (let from = Math.floor(start); from < end; from++) {
    visit(from, (Math.min(from + 1, end) - Math.max(from, start)) / span);
  }
}
