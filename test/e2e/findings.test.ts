import type { Page } from 'playwright';
import { expect, it } from 'vitest';
import { fromDataUri } from '../../src/core/data-uri';
import { readImage } from '../../src/core/image/read';
import { writeImage } from '../../src/core/image/write';
import { FAULTS, mapAngles, withFault } from '../support/map-faults';
import { mappedQuad } from '../support/mapped-quad';
import { exportedJson, fileOf, openFiles, openPlayground, setControl, settle } from '../support/playground';
import { caseMapPath, readMap } from '../support/read-map';

const bumps = await readMap(caseMapPath('bumps.png'));

async function expectTitles(page: Page, titles: string[]) {
  const shown = () => page.locator('.findings[aria-busy=false] summary').allTextContents();
  await expect.poll(shown, { timeout: 20_000 }).toEqual(titles);
}

async function press(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name }).click();
  await settle(page);
}

async function exported(page: Page) {
  const { normalMap, ...settings } = await exportedJson(page);
  return { ...settings, errorDeg: mapAngles(await readImage(fromDataUri(normalMap), 'map'), bumps).meanDeg };
}

it('repairs a dropped map in one click, and undoes it', async () => {
  const page = await openPlayground();
  await expectTitles(page, ['No faults found']);
  await setControl(page, 'Green', 'Down (DirectX)');
  await expectTitles(page, ['Green is read upside down']);
  await press(page, 'Read green as up');

  await openFiles(page, fileOf('wall.png', await writeImage(withFault(bumps, FAULTS.sRGB[0]), 'png')));
  await expectTitles(page, ['An sRGB curve']);
  await press(page, 'Remove the curve');
  await expectTitles(page, ['No faults found']);
  expect((await exported(page)).errorDeg).toBeLessThan(0.7);
  await press(page, /^Undo/);
  await expectTitles(page, ['An sRGB curve']);
});

it('reads a red-flipped map as green down, and offers the red flip', async () => {
  const page = await openPlayground();
  await openFiles(
    page,
    fileOf(
      'wall.png',
      await writeImage(
        withFault(bumps, (r, g, b) => [1 - r, g, b, 1]),
        'png',
      ),
    ),
  );
  await expectTitles(page, ['Green is read as down']);
  await press(page, 'Flip red instead');
  await expectTitles(page, ['No faults found']);
  expect(await exported(page)).toMatchObject({ green: 'up', errorDeg: 0 });
});

it('repairs a model’s mesh and its own map, and keeps the user’s tuning', async () => {
  const page = await openPlayground();
  await openFiles(page, fileOf('quad.glb', await mappedQuad({ map: 'bumps-g.png', signs: null })));
  await expectTitles(page, ['Z is stored as 0..1', 'No tangents: using MikkTSpace']);
  await setControl(page, 'Shininess', 3);
  await press(page, 'Generate tangents');
  await expectTitles(page, ['Z is stored as 0..1']);
  await press(page, 'Remap blue');
  await expectTitles(page, ['No faults found']);
  expect(await exported(page)).toMatchObject({ shininess: 3, errorDeg: expect.closeTo(0, 0) });
});
