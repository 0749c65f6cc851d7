import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { expect, it } from 'vitest';
import { readImage } from '../../src/core/image/read';
import { writeImage } from '../../src/core/image/write';
import { bakeSculpt } from '../../src/library/sculpt';
import { degreesBetween } from '../support/angles';
import { litSphere, SIDE_LIGHTS, sphereNormal } from '../support/lit-sphere';
import { glbOf, mean, overTexels, plate, vectorAt } from '../support/meshes';
import {
  downloadFrom,
  errorsOn,
  exportedJson,
  fileOf,
  newProfile,
  openFiles,
  openPlayground,
  setControl,
  settle,
} from '../support/playground';

const RING = ['low', 'high'].map((name) => `test/fixtures/sculpt/ring-${name}.glb`);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const labels = (page: Page) => page.locator('.pane-label').allTextContents();
const meanDifference = (a, b, inset) =>
  mean(overTexels(a, (x, y) => degreesBetween(vectorAt(a, x, y), vectorAt(b, x, y)), inset));

async function openSource(title: string) {
  const context = await newProfile();
  context.on('page', (page) => void page.emulateMedia({ reducedMotion: 'reduce' }));
  const page = await openPlayground({ context });
  await page.getByText('Bake', { exact: true }).first().click();
  await button(page, title).click();
  await page
    .getByText(title === 'Lit pictures' ? 'Open pictures' : 'Open in the Material stage')
    .waitFor({ timeout: 90_000 });
  await settle(page);
  return page;
}

async function downloaded(page: Page, name = 'Download') {
  const file = await downloadFrom(page, () => page.getByRole('button', { name: new RegExp(`^${name}`) }).click());
  return { name: file.name, ...(await readImage(file.bytes, file.name)) };
}

it('bakes the sample, then a dropped pair, and takes the result to the Material stage', async () => {
  const page = await openSource('Sculpt');
  expect(await labels(page)).toEqual([
    'Simple mesh312 triangles',
    'With the map312 triangles',
    expect.stringMatching(/^Remaining errormean 0\.\d\d°$/),
    'Sculpt248,640 triangles',
  ]);

  await openFiles(page, RING.toReversed());
  await setControl(page, 'Size', 512);
  const map = await downloaded(page);
  const blender = await readImage(readFileSync('test/fixtures/sculpt/ring-blender.png'), 'blender.png');
  expect(map.name).toBe('ring-low_n.png');
  expect(meanDifference(map, blender, 16)).toBeLessThan(0.2);
  await page.getByRole('complementary').getByRole('button', { name: 'More' }).click();
  expect((await downloaded(page, 'Heights')).data).toBeInstanceOf(Uint16Array);

  await button(page, 'Open in the Material stage').click();
  await page.locator('.shelf').waitFor();
  expect((await exportedJson(page)).normalMap).toMatch(/^data:image\/png/);
  expect(await errorsOn(page)).toEqual([]);
});

it('shows misses, cancels a long bake, and names meshes that do not overlap', async () => {
  const page = await openSource('Sculpt');
  await openFiles(page, fileOf('plate.glb', await glbOf(plate())));
  await page.getByText('Drop the sculpt').waitFor();
  await openFiles(page, fileOf('half.glb', await glbOf({ ...plate(undefined, 4), scale: [0.5, 1, 1] })));
  await button(page, 'Misses').click();
  expect(await labels(page)).toContain('Missed rays524,288');
  expect((await page.getByRole('status').allTextContents()).join()).toMatch(
    /missed the sculpt at 524,288 texels \(50.0%\)/,
  );

  await page.getByLabel('Size', { exact: true }).selectOption({ label: '8192' });
  await button(page, 'Cancel').click();
  await button(page, 'Bake again').waitFor();
  expect(await button(page, 'Download').isDisabled()).toBe(true);
  expect(await errorsOn(page)).toEqual([]);

  await openFiles(page, fileOf('half.glb', await glbOf({ ...plate(undefined, 4), translation: [50, 0, 0] })));
  expect((await errorsOn(page)).join()).toMatch(/plate.glb and half.glb do not overlap/);
});

it('converts a dropped object-space map', async () => {
  const files = RING.map((path) => readFileSync(path));
  const [object, tangent] = await Promise.all(
    ['object', 'tangent'].map((space) => bakeSculpt(...files, { size: 128, space })),
  );
  const page = await openSource('Object space');
  await openFiles(page, [fileOf('ring.glb', files[0]), fileOf('ring_os.png', await writeImage(object.normals, 'png'))]);
  expect(meanDifference(await downloaded(page), tangent.normals, 0)).toBeLessThan(0.5);
});

it('solves dropped lit pictures, refuses a set of mixed sizes, and sends the result on', async () => {
  const picturesOf = (sizes) =>
    Promise.all(
      ['left', 'right', 'top', 'bottom'].map(async (side, i) =>
        fileOf(`ball_${side}.png`, await writeImage(litSphere(sizes[i], SIDE_LIGHTS[i]), 'png')),
      ),
    );
  const page = await openSource('Lit pictures');
  await openFiles(page, (await picturesOf([64, 64, 64, 64])).toReversed());
  await openFiles(page, await picturesOf([32, 32, 48, 32]));
  expect((await errorsOn(page)).join()).toMatch(/ball_left.png is 32 × 32.*ball_top.png is 48 × 48/);
  const map = await downloaded(page);
  expect([map.name, map.width, map.data[3]]).toEqual(['ball_n.png', 64, 0]);
  expect(degreesBetween(vectorAt(map, 42, 16), sphereNormal(64, 42, 16))).toBeLessThan(1);

  await button(page, 'Open in the Material stage').click();
  await page.locator('.shelf').waitFor();
  expect(await exportedJson(page)).toMatchObject({ name: 'ball', alphaMode: 'mask' });

  await page.getByText('Bake', { exact: true }).first().click();
  await page.getByRole('complementary').getByRole('button', { name: 'More' }).click();
  await button(page, 'Send to Sprites').click();
  await page.locator('.lit-pictures').waitFor({ state: 'detached' });
  await page.getByLabel('Settings').getByText(/^ball/).first().waitFor({ state: 'attached' });
});
