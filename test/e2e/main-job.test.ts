import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../support/cli';
import { corpusFiles, corpusPath, hasCorpus } from '../support/corpus';
import {
  comparePictures,
  errorsOn,
  exportedJson,
  exportFrom,
  fileOf,
  openFiles,
  openPlayground,
  pictureOf,
  setControl,
  settle,
} from '../support/playground';
import { drawThroughLibrary } from '../support/through-library';

const MAPS = 'test/fixtures/maps';
const tile = (page, name: string) => page.getByRole('button', { name, exact: true }).first();
const dataUriOf = (path: string) => `data:image/png;base64,${readFileSync(path, 'base64')}`;

it('tunes a material on a model, exports it, and gets the same pixels from the library and from a drop', async () => {
  const model = hasCorpus ? corpusPath('models/NormalTangentTest.glb') : 'models/samples/urn-simple.glb';
  const page = await openPlayground({ files: [model] });
  const before = await pictureOf(page);
  await setControl(page, 'Shininess', 0.4);
  await setControl(page, 'Stored as', 'DXT5nm (AG)');
  await expect
    .poll(() => page.getByRole('status').allTextContents())
    .toContainEqual(expect.stringMatching(/stored as DXT5nm.*decoded as RGB/));
  await setControl(page, 'Normal format', 'DXT5nm (AG)');
  expect(await page.getByText('Layout and format disagree').count()).toBe(0);
  const tuned = await pictureOf(page);
  expect(comparePictures(before, tuned).largest).toBeGreaterThan(30);

  const { bytes } = await exportFrom(page, 'Download material JSON');
  expect(JSON.parse(String(bytes))).toMatchObject({
    version: 1,
    shininess: 0.4,
    normalFormat: 'ag',
    normalMap: expect.stringMatching(/^data:image\/png/),
  });
  const fromLibrary = await drawThroughLibrary(page, model, bytes, tuned);
  expect(comparePictures(tuned, fromLibrary).mean).toBeLessThan(0.05);

  const elsewhere = await openPlayground({ files: [model] });
  await openFiles(elsewhere, fileOf('tuned.json', bytes));
  expect(comparePictures(tuned, await pictureOf(elsewhere)).largest).toBe(0);
});

it('shows and exports the selected material’s value, never one left in the panel', async () => {
  const page = await openPlayground();
  const shininessOf = (name: string, shininess: number) =>
    fileOf(`${name}.json`, JSON.stringify({ version: 1, name, shininess, tiling: [1.234, 1] }));
  await tile(page, 'Sphere').click();
  await openFiles(page, [shininessOf('One', 1), shininessOf('Two', 2)]);
  const two = await pictureOf(page);
  await tile(page, 'One').click();
  await page.getByLabel('Shininess', { exact: true }).fill('3');
  await tile(page, 'Two').click();
  await settle(page);
  expect(Number(await page.getByLabel('Shininess', { exact: true }).inputValue())).toBe(2);
  // Tabbing through fields that show rounded values must write nothing.
  await page.getByLabel('Shininess', { exact: true }).focus();
  for (let field = 0; field < 8; field++) await page.keyboard.press('Tab');
  expect(await exportedJson(page)).toMatchObject({ name: 'Two', shininess: 2, tiling: [1.234, 1] });
  expect(comparePictures(two, await pictureOf(page)).largest).toBe(0);
  await tile(page, 'One').click();
  expect((await exportedJson(page)).shininess).toBe(3);
});

it('puts dropped maps in their slots, lets them be moved, and keeps them through undo and a reload', async () => {
  const page = await openPlayground();
  await openFiles(page, [
    fileOf('Stone_NormalDX.PNG', readFileSync(`${MAPS}/bumps-b.png`)),
    fileOf('stone_ALBEDO.png', readFileSync('materials/rock/rock_normal.png')),
    fileOf('stone_disp.png', readFileSync(`${MAPS}/waves-tile.png`)),
  ]);
  const dropped = await exportedJson(page);
  expect(dropped).toMatchObject({
    green: 'down',
    normalMap: dataUriOf(`${MAPS}/bumps-b.png`),
    heightMap: dataUriOf(`${MAPS}/waves-tile.png`),
  });
  await page.getByRole('button', { name: 'Height map actions' }).click();
  await page.getByRole('button', { name: 'Use as base colour' }).click();
  await settle(page);
  expect(await exportedJson(page)).toMatchObject({ map: dropped.heightMap, heightMap: dropped.map });
  await page.keyboard.press('Control+z');
  expect(await exportedJson(page)).toEqual(dropped);

  await openFiles(page, `${MAPS}/bumps-c.png`);
  expect(await exportedJson(page)).toMatchObject({ normalFormat: 'ag', green: 'up', map: dropped.map });
  const picture = await pictureOf(page);
  await page.reload();
  expect(comparePictures(picture, await pictureOf(page)).largest).toBe(0);
});

it('makes one undo step of a drag of the light', async () => {
  const page = await openPlayground();
  const azimuth = () => page.getByLabel('Azimuth', { exact: true }).inputValue();
  const before = await azimuth();
  await page.getByRole('button', { name: 'Light direction' }).hover();
  await page.mouse.down();
  await page.mouse.move(480, 300, { steps: 4 });
  await page.mouse.up();
  await settle(page);
  const after = await azimuth();
  expect(Number(after)).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(azimuth).toBe(before);
  await page.keyboard.press('Control+Shift+z');
  await expect.poll(azimuth).toBe(after);
});

it('copies and pastes material JSON', async () => {
  const page = await openPlayground();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: 'Copy JSON' }).click();
  await settle(page);
  const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    JSON.stringify({ ...copied, name: '<b>Pasted</b>', ambient: 0.5 }),
  );
  await page.keyboard.press('Control+v');
  await tile(page, '<b>Pasted</b>').waitFor();
  expect(await exportedJson(page)).toEqual({ ...copied, name: '<b>Pasted</b>', ambient: 0.5 });
});

it('follows files as another program saves them, and keeps the tuning and the last good version', async () => {
  const folder = scratchFolder();
  const [json, map] = ['wall ü.json', 'n.png'].map((name) => join(folder, name));
  copyFileSync(`${MAPS}/bumps.png`, map);
  writeFileSync(json, '\ufeff{ "version": 1,\r\n"normalMap": "n.png", "shininess": 1 }');
  const page = await openPlayground({ files: [json] });
  await setControl(page, 'Ambient', 0.3);

  writeFileSync(map, readFileSync(`${MAPS}/stripes.png`).subarray(0, 200));
  await page.getByText('The last good version stays on show').waitFor();
  expect((await exportedJson(page)).normalMap).toBe(dataUriOf(`${MAPS}/bumps.png`));

  copyFileSync(`${MAPS}/stripes.png`, map);
  writeFileSync(json, '{ "version": 1, "normalMap": "n.png", "shininess": 4 }');
  await expect
    .poll(() => page.getByLabel('Shininess', { exact: true }).inputValue(), { timeout: 20_000 })
    .toBe('4.000');
  const expected = { name: 'wall ü', shininess: 4, ambient: 0.3, normalMap: dataUriOf(`${MAPS}/stripes.png`) };
  expect(await exportedJson(page)).toMatchObject(expected);
  await page.reload();
  await settle(page);
  expect(await exportedJson(page)).toMatchObject(expected);
});

describe.skipIf(!hasCorpus)('real models', () => {
  const withNeighbours = (path: string) =>
    path.endsWith('.glb')
      ? [path]
      : readdirSync(dirname(path), { recursive: true, withFileTypes: true }).flatMap((entry) =>
          entry.isFile() ? [join(entry.parentPath, entry.name)] : [],
        );

  it('opens every one with no error', { timeout: 400_000 }, async () => {
    const page = await openPlayground({ width: 800, height: 480 });
    for (const [name, { kind, triangles }] of Object.entries<{ kind: string; triangles: number }>(corpusFiles)) {
      if (kind !== 'model') continue;
      await openFiles(page, withNeighbours(corpusPath(name)));
      expect(await errorsOn(page), name).toEqual([]);
      expect(await page.locator('.view-caption').textContent(), name).toMatch(
        new RegExp(`^${triangles.toLocaleString('en')} triangle`),
      );
    }
  });

  it('opens a folder and a zip alike, and picks a material by a click on its mesh', async () => {
    const folder = corpusPath('models/sofa_03');
    const page = await openPlayground({ files: [folder] });
    const fromFolder = await pictureOf(page);
    const entries = withNeighbours(`${folder}/x`).map((path) => [
      `Sofa${path.slice(folder.length)}`,
      readFileSync(path),
    ]);
    const other = await openPlayground();
    await openFiles(other, fileOf('Sofa.ZIP', zipSync(Object.fromEntries(entries))));
    expect(comparePictures(fromFolder, await pictureOf(other)).largest).toBe(0);

    await openFiles(page, corpusPath('models/NegativeScaleTest.glb'));
    const names = new Set();
    for (const y of [110, 190, 270, 350]) {
      await page.locator('.pane').click({ position: { x: 470, y } });
      names.add(await page.getByLabel('Material name').inputValue());
    }
    expect(names.size).toBeGreaterThan(1);
  });
});
