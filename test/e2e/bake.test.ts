import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { expect, it } from 'vitest';
import type { Raster } from '../../src/core/image/raster';
import { readImage } from '../../src/core/image/read';
import { writeImage } from '../../src/core/image/write';
import { degreesBetween } from '../support/angles';
import { heightsOf, normalAt, waves, worstDifference } from '../support/heights';
import {
  comparePictures,
  downloadFrom,
  errorsOn,
  exportedJson,
  fileOf,
  newProfile,
  openFiles,
  openPlayground,
  pictureOf,
  setControl,
  settle,
} from '../support/playground';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const pane = (page: Page, index: number) => page.locator('.map-panes > .pane').nth(index);

async function openBake(image?: Raster) {
  const context = await newProfile({ width: 900, height: 560 });
  context.on('page', (page) => void page.emulateMedia({ reducedMotion: 'reduce' }));
  const page = await openPlayground({ context });
  await page.getByText('Bake', { exact: true }).first().click();
  await pane(page, 0).waitFor();
  await settle(page);
  if (image) await openFiles(page, fileOf('my rock.png', await writeImage(image, 'png')));
  return page;
}

async function downloaded(page: Page, name = 'Download') {
  await settle(page);
  const file = await downloadFrom(page, () => button(page, name).click());
  return { name: file.name, ...(await readImage(file.bytes, file.name)) };
}

/** A point of a pane on the page, by its shares of the pane's width and height. */
async function pointOf(page: Page, index: number, across = 0.5, down = 0.5) {
  const { x, y, width, height } = (await pane(page, index).boundingBox())!;
  return [x + across * width, y + down * height] as const;
}

/** The canvas's RGB at points of the page. */
async function coloursAt(page: Page, ...points: (readonly [number, number])[]) {
  const { data, width, channels } = await pictureOf(page);
  const origin = (await page.locator('.map-panes').boundingBox())!;
  return points.map(([x, y]) => {
    const at = (Math.floor(y - origin.y) * width + Math.floor(x - origin.x)) * channels;
    return [...data.subarray(at, at + 3)];
  });
}

it('opens on a cover whose title is baked, and keeps it through a bad file', async () => {
  const page = await openBake();
  const before = await downloaded(page);
  await page.getByLabel('Book title').fill('<b>Überall</b>');
  await openFiles(page, fileOf('broken.png', 'version https://git-lfs'));
  expect(await errorsOn(page)).toEqual([expect.stringMatching(/broken.png.*Git LFS/)]);
  const after = await downloaded(page);
  const upperHalf = (map: Raster) => map.data.subarray(0, map.data.length / 2);
  expect([after.name, worstDifference(upperHalf(before), upperHalf(after))]).toEqual(['cover_n.png', 0]);
  expect(worstDifference(before.data, after.data)).toBeGreaterThan(50);
});

it('shows and saves a large image’s normals, and lights them from the lamp’s side in either green', async () => {
  const page = await openBake(heightsOf(1200, 1200, (_, v) => v, 16));
  await setControl(page, 'Depth', 0.25);
  const map = await downloaded(page);
  expect([map.name, map.width]).toEqual(['my rock_n.png', 1200]);
  expect(degreesBetween(normalAt(map, 0, 1199), [0, 0.25, 1])).toBeLessThan(0.4);
  expect(await pane(page, 1).textContent()).toContain('strength 150');

  async function withLampAt(down: number) {
    await page.getByLabel('Point light').hover();
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(page, 2, 0.5, down)));
    await page.mouse.up();
    return coloursAt(page, await pointOf(page, 0, 0.5, 0.7), await pointOf(page, 1), await pointOf(page, 2));
  }
  const [height, normal, fromAbove] = await withLampAt(0.1);
  expect(height[0]).toBeGreaterThan(170);
  expect(worstDifference(normal, [128, 158, 251])).toBeLessThanOrEqual(1);
  // The ramp rises down the image, so it faces up it.
  expect(fromAbove[0] - (await withLampAt(0.9))[2][0]).toBeGreaterThan(15);
  await setControl(page, 'Green', 'Down (DirectX)');
  const [, flipped, lit] = await withLampAt(0.1);
  expect(worstDifference([...flipped, ...lit], [128, 97, 251, ...fromAbove])).toBeLessThanOrEqual(1);
});

it('paints under the pointer after a zoom in another pane, one undo step to a stroke', async () => {
  const page = await openBake(heightsOf(200, 200, () => 0.4, 8));
  await page.mouse.move(...(await pointOf(page, 2, 0.3, 0.3)));
  await page.mouse.wheel(0, -300);
  const plain = await pictureOf(page);
  await button(page, 'Raise with the brush (R)').click();
  const [from, raised, lowered] = await Promise.all(
    [0.3, 0.5, 0.75].map((x) => pointOf(page, 0, x, x > 0.7 ? 0.7 : 0.4)),
  );
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(2 * raised[0] - from[0], from[1], { steps: 5 });
  await page.mouse.up();
  await button(page, 'Lower with the brush (L)').click();
  await page.mouse.click(...lowered);
  const [high, low] = await coloursAt(page, raised, lowered);
  expect([high[0] / 255, low[0]]).toEqual([expect.closeTo(0.9, 1), 0]);
  for (const _ of [1, 2]) await page.keyboard.press('Control+z');
  expect(comparePictures(await pictureOf(page), plain).largest).toBe(0);
});

it('plays on Space straight after a click on its tab, rests when left alone, and goes on at a touch', async () => {
  const context = await newProfile({ width: 800, height: 480 });
  await context.clock.install();
  const page = await openPlayground({ context });
  await page.getByRole('tab', { name: 'Bake' }).click();
  await button(page, 'Play').waitFor();
  await page.keyboard.press('Space');
  async function isLampMoving() {
    const place = () => settle(page).then(() => page.getByLabel('Point light').getAttribute('style'));
    return (await place()) !== (await place());
  }
  expect(await isLampMoving()).toBe(true);
  await context.clock.fastForward(31_000);
  expect(await isLampMoving()).toBe(false);
  await page.mouse.move(300, 300);
  expect(await isLampMoving()).toBe(true);
});

it('puts the normals, heights and depth on the current material', async () => {
  const page = await openBake(heightsOf(64, 64, (u) => u, 16));
  await setControl(page, 'Depth', 0.2);
  await button(page, 'Put on material').click();
  await settle(page);
  const material = await exportedJson(page);
  const map = await readImage(Buffer.from(material.normalMap.split(',')[1], 'base64'), 'map');
  expect([material.depth, material.heightMap]).toEqual([0.2, expect.stringMatching(/^data:image\/png/)]);
  expect(degreesBetween(normalAt(map, 9, 9), [-0.2, 0, 1])).toBeLessThan(0.4);
});

it('recovers the same heights from a dropped normal map of either green', async () => {
  const page = await openBake(heightsOf(64, 64, waves));
  const heights: Raster[] = [];
  for (const name of ['bumps.png', 'bumps-b.png']) {
    await openFiles(page, fileOf(name, readFileSync(`test/fixtures/maps/${name}`)));
    await button(page, 'More').last().click();
    heights.push(await downloaded(page, 'Download the heights'));
  }
  expect(await pane(page, 0).textContent()).toContain('recovered, depth');
  expect(worstDifference(heights[0].data, heights[1].data) / 65535).toBeLessThan(0.01);
  await button(page, 'Occlusion').click();
  expect(await downloaded(page)).toMatchObject({ name: 'bumps-b_ao.png', channels: 1 });
});
