import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import type { Locator, Page } from 'playwright';
import { expect, it } from 'vitest';
import { measureAngleError } from '../../src/core/compress/angle-error';
import { readImage } from '../../src/core/image/read';
import {
  comparePictures,
  downloadFrom,
  errorsOn,
  fileOf,
  openFiles,
  openPlayground,
  setControl,
  settle,
} from '../support/playground';

const BUMPS = 'test/fixtures/maps/bumps.png';

async function press(page: Page, name: string, role: 'button' | 'tab' = 'button') {
  await page.getByRole(role, { name, exact: true }).click();
  await page.waitForSelector('.compression');
  await settle(page);
}

/** A patch in the middle of a pane, clear of its labels. */
async function middleOf(pane: Locator, side: number) {
  const { x, y, width, height } = (await pane.boundingBox())!;
  const clip = {
    x: Math.round(x + width / 2 - side / 2),
    y: Math.round(y + height / 2 - side / 2),
    width: side,
    height: side,
  };
  return decode(await pane.page().screenshot({ clip }));
}

it('shows the errors of the files that it downloads', async () => {
  const page = await openPlayground({ files: [BUMPS] });
  await press(page, 'Compression', 'tab');

  const map = await readImage(readFileSync(BUMPS), BUMPS);
  for (const [label, container, layout, bytesPerTexel] of [
    ['BC1', 'DDS', 'rgb', 0.5],
    ['DXT5nm', 'DDS', 'ag', 1],
    ['BC5', 'KTX2', 'rg', 1],
    ['UASTC', 'KTX2', 'rgb', 1],
    ['ETC1S', 'KTX2', 'rgb', 0.5],
  ] as const) {
    await page.getByRole('button', { name: `Download ${label}` }).click();
    const { name, bytes } = await downloadFrom(page, () =>
      page.getByRole('button', { name: `${label} as ${container}` }).click(),
    );
    expect(name).toBe(`bumps_${label}.${container}`.toLowerCase());
    const { meanDeg, p99Deg } = measureAngleError(map, await readImage(bytes, name), { format: layout });
    const cells = await page.getByRole('row', { name: label }).getByRole('cell').allTextContents();
    expect(cells.slice(0, 2)).toEqual([`${meanDeg.toFixed(2)}°`, `${p99Deg.toFixed(1)}°`]);
    expect(Number.parseFloat(cells[2]) / ((map.width * map.height * bytesPerTexel * 4) / 3 / 1000)).toBeCloseTo(1, 1);
  }

  // The picture is the decoded file's: BC5 is all but the original, and ETC1S is not.
  await setControl(page, 'Show', 'Normals');
  const panes = page.locator('.close-up');
  const [original, bc5, etc1s] = [
    await middleOf(panes.nth(0), 60),
    await middleOf(panes.nth(3), 60),
    await middleOf(panes.nth(5), 60),
  ];
  expect(comparePictures(original, bc5).mean).toBeLessThan(1);
  expect(comparePictures(original, etc1s).mean).toBeGreaterThan(2 * comparePictures(original, bc5).mean);
  expect(await errorsOn(page)).toEqual([]);
});

it('draws the same normals in exactly the cells of the grid that it marks right, and calms the highlight with Toksvig', async () => {
  const page = await openPlayground({ width: 1100, height: 720 });
  await page.getByRole('tab', { name: 'Compression' }).click();
  await press(page, 'Layouts');
  await setControl(page, 'Show', 'Normals');
  // Cells of whole pixels, so that their pictures line up.
  await page.addStyleTag({ content: '.layout-grid { grid-template: 50px repeat(4, 110px) / 100px repeat(5, 130px) }' });
  await settle(page);
  const cells = await page.locator('.close-up').all();
  const reference = await middleOf(cells[0], 40);
  let drawn = '';
  let marked = '';
  for (const cell of cells) {
    // Right decoders differ a little, since Z is rebuilt after filtering.
    drawn += comparePictures(reference, await middleOf(cell, 40)).mean < 4 ? '1' : '0';
    marked += await cell.getByLabel('Right').count();
  }
  // Rows rgb, rg, ag, rrrg; columns rgb, rg, ag, rrrg, rgOrAg.
  expect(drawn).toBe('11001' + '01001' + '00101' + '00010');
  expect(marked).toBe(drawn);

  await press(page, 'Mips');
  const lengths = (await page.locator('.mip-strip b').allTextContents()).map(Number);
  expect(lengths[0]).toBe(1);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  expect(lengths.at(-1)).toBeLessThan(0.99);
  const glints = async (index: number) => {
    const { data, channels } = await middleOf(page.locator('.pane').nth(index), 80);
    return data.filter((byte, i) => i % channels === 2 && byte > 240).length;
  };
  expect(await glints(1)).toBeLessThan((await glints(0)) / 5);

  const aimed = await glints(0);
  await setControl(page, 'Elevation', 85);
  expect(await page.getByLabel('Aim light').isChecked()).toBe(false);
  expect(await glints(0)).toBeLessThan(aimed / 5);
});

it('says so when the material has no normal map', async () => {
  const page = await openPlayground();
  await openFiles(page, fileOf('plain.json', '{ "version": 1 }'));
  await press(page, 'Compression', 'tab');
  expect(await page.getByRole('status').filter({ hasText: 'no normal map' }).count()).toBe(1);
});
