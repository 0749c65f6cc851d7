import type { Raster } from '../../src/core/image/raster';
import { bakeNormalMap } from '../../src/core/normals/bake';
import { bakePlainly } from '../support/article-bake';
import { noise, waves } from '../support/heights';

/** Median times, ours and the plain formula's, for an RGBA picture of waves under `grain` levels of colour noise. */
export async function timeBakes(size: number, grain: number) {
  const random = noise(size);
  const data = new Uint8Array(size * size * 4).fill(255);
  for (let i = 0; i < size * size; i++) {
    const height = waves((4 * (i % size)) / size, (4 * Math.floor(i / size)) / size) * (255 - grain);
    for (let c = 0; c < 3; c++) data[4 * i + c] = height + grain * random();
  }
  const image: Raster = { width: size, height: size, channels: 4, data };
  async function medianMs(runs: number, work: () => unknown) {
    const times: number[] = [];
    while (times.length < runs) {
      await new Promise((resume) => setTimeout(resume, 20));
      const start = performance.now();
      work();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[runs >> 1];
  }
  return {
    ours: await medianMs(15, () => bakeNormalMap(image, { strength: 3 })),
    plain: await medianMs(3, () => bakePlainly(data, size, size, 3)),
  };
}
