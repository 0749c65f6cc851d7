import type { Raster } from '../image/raster';

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * Extends known texels outwards by up to `radius`, in every one of `rasters` at once: each texel that is reached takes
 * the value of the known one it was reached from. `isKnown`, 0 or 1 per texel, is used up.
 */
export function spread(rasters: Raster[], isKnown: Uint8Array, radius: number): void {
  const { width, height } = rasters[0];
  // Pairs: a texel on the advancing front, and the known texel behind it.
  let front: number[] = [];
  for (let y = 0, i = 0; y < height; y++) {
    const up = y > 0 ? width : 0;
    const down = y < height - 1 ? width : 0;
    for (let x = 0; x < width; x++, i++) {
      if (!isKnown[i]) continue;
      if (!(isKnown[i - up] & isKnown[i + down] & isKnown[x > 0 ? i - 1 : i] & isKnown[x < width - 1 ? i + 1 : i]))
        front.push(i, i);
    }
  }
  while (front.length > 0) {
    const next: number[] = [];
    // Sides before corners, so that a straight border is extended square to itself.
    for (const [dx, dy] of NEIGHBOURS) {
      for (let i = 0; i < front.length; i += 2) {
        const x = (front[i] % width) + dx;
        const y = ((front[i] / width) | 0) + dy;
        const texel = y * width + x;
        const source = front[i + 1];
        if (x < 0 || y < 0 || x >= width || y >= height || isKnown[texel]) continue;
        if ((x - (source % width)) ** 2 + (y - ((source / width) | 0)) ** 2 > (radius + 0.5) ** 2) continue;
        isKnown[texel] = 1;
        next.push(texel, source);
      }
    }
    for (const { data, channels } of rasters) {
      for (let i = 0; i < next.length; i += 2) {
        for (let k = 0; k < channels; k++) data[next[i] * channels + k] = data[next[i + 1] * channels + k];
      }
    }
    front = next;
  }
}
