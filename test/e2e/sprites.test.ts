import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeImage } from '../../src/core/image/write';
import {
  comparePictures,
  downloadFrom,
  errorsOn,
  fileOf,
  newProfile,
  openFiles,
  openPlayground,
  pictureOf,
  setControl,
  settle,
} from '../support/playground';
import { block, voxFile } from '../support/vox';

/** Paused, as it starts for someone who has asked for less motion. */
async function openStage() {
  const page = await openPlayground({ context: await newProfile({ width: 800, height: 520 }) });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('header').getByText('Sprites', { exact: true }).click();
  await page.getByLabel('Cost').waitFor({ timeout: 120_000 });
  await settle(page);
  return page;
}

const click = (page, name) => page.getByRole('button', { name }).first().click();
const figure = (page, name) =>
  page
    .locator('dl > div', { has: page.getByText(name, { exact: true }) })
    .locator('dd')
    .innerText();
const numbersIn = (text) =>
  text
    .replaceAll('−', '-')
    .match(/-?[\d.]+/g)
    .map(Number);

it('lights the village, shows its terms and its cost, and compares the designs', async () => {
  const page = await openStage();
  expect(await figure(page, 'Normal pages')).toContain('+25%');
  const before = await pictureOf(page);

  await page.evaluate(async () => {
    const canvas = document.querySelector('.surface canvas');
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (type) =>
      new Promise((heard) => canvas.addEventListener(type, () => setTimeout(heard), { once: true }));
    context.loseContext();
    await next('webglcontextlost');
    context.restoreContext();
    await next('webglcontextrestored');
  });
  expect(comparePictures(await pictureOf(page), before).largest).toBe(0);

  const lights = Number(await figure(page, 'Lights'));
  await page.locator('.sprites-scene > .pane').click({ position: { x: 380, y: 330 } });
  await settle(page);
  expect(Number(await figure(page, 'Lights'))).toBe(lights + 1);

  await setControl(page, 'Lights', 'One circling lamp');
  await page.locator('.sprites-scene > .pane').hover({ position: { x: 350, y: 250 } });
  await settle(page);
  const names = ['k × light', 'n·l, then wrap', 'Falloff(d / r)', 'Out of cast shadow', 'Added by all lights'];
  const [[k, red], [, wrap], [falloff], [open], [added]] = await Promise.all(
    names.map((name) => figure(page, name).then(numbersIn)),
  );
  // The shell still burns, so the strongest light gives a part of the whole.
  expect(100 * k * red * wrap * falloff * open).toBeGreaterThan(added / 2 - 3);
  expect(100 * k * red * wrap * falloff * open).toBeLessThan(added + 3);
  expect(added).toBeGreaterThan(20);

  await click(page, 'Wipe');
  await click(page, /^Relit from unlit colours/);
  const error = await page.getByText(/off by up to/).innerText({ timeout: 120_000 });
  expect(numbersIn(error)[0]).toBeGreaterThan(3);

  await setControl(page, 'Lighting', 'Off');
  expect(await figure(page, 'Normal pages')).toContain('0.0 MB');
  expect(await errorsOn(page)).toEqual([]);
});

it('takes a model and a picture into the scene, refuses a broken one, and keeps them over a reload', async () => {
  const page = await openStage();
  const cube = voxFile(block([8, 8, 8]));
  const png = (texel) =>
    writeImage({ width: 16, height: 16, channels: 3, data: new Uint8Array(768).map((_, i) => texel[i % 3]) }, 'png');
  await openFiles(page, [
    fileOf('hero.png', await png([200, 90, 90])),
    fileOf('hero_n.png', await png([204, 128, 230])),
  ]);
  await click(page, 'Pages');
  await page.locator('.sprites-pages canvas').last().hover();
  expect(await page.getByText('Normal page').innerText()).toContain('(204, 128, 2');

  await openFiles(page, [fileOf('cube.vox', cube)]);
  await setControl(page, 'Directions', 5);
  await openFiles(page, [fileOf('cut.vox', cube.slice(0, 90))]);
  expect(await errorsOn(page)).toEqual([expect.stringMatching(/cut\.vox: .*cut short/)]);

  await page.reload();
  await page.getByText(/^5 frames of/).waitFor({ timeout: 120_000 });
  expect((await page.getByLabel('Sheet', { exact: true }).locator('option').allInnerTexts()).slice(0, 3)).toEqual([
    'hero.png',
    'cube.vox',
    'Ground',
  ]);
  const { bytes } = await downloadFrom(page, () => click(page, /^Download the pages/));
  expect(Object.keys(unzipSync(bytes))).toEqual(['cube.json', 'cube.png', 'cube_n.png']);
});
