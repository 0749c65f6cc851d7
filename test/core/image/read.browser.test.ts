import { expect, it } from 'vitest';
import { readImage } from '../../../src/core/image/read';
import { writeImage } from '../../../src/core/image/write';
import { maxDifference, randomBytes, rgbaOf, testPicture } from './images';

const fixtures = import.meta.glob('../../fixtures/images/waves*', { query: '?url', import: 'default', eager: true });

it.each(Object.entries(fixtures))('reads %s in a browser', async (name, url) => {
  const raster = await readImage(new Uint8Array(await (await fetch(url)).arrayBuffer()), name);
  const tolerance = /(zip|piz|pxr24).exr/.test(name) ? 0.001 : 0.1;
  expect(maxDifference(rgbaOf(raster), rgbaOf(testPicture(32, 16, 3, 16)))).toBeLessThan(tolerance);
});

it('writes a PNG that the browser accepts, and reads colour under low alpha exactly', async () => {
  const raster = { width: 600, height: 400, channels: 4, data: randomBytes(600 * 400 * 4) };
  const file = await writeImage(raster, 'png');
  expect((await createImageBitmap(new Blob([file]))).width).toBe(600);
  expect(maxDifference((await readImage(file, 'a.png')).data, raster.data)).toBe(0);
});
