import { decode, encode } from 'fast-png';
import type { Page } from 'playwright';
import { expect, it } from 'vitest';
import { bakeNormalMap } from '../../src/core/normals/bake';
import { countGlCalls, liveGlObjects } from '../support/gl-counter';
import { grooves, groovesSeenAt } from '../support/grooves';
import {
  downloadFrom,
  errorsOn,
  fileOf,
  newProfile,
  openFiles,
  openPlayground,
  setControl,
  settle,
} from '../support/playground';

const { heights, depth } = grooves(45, 4, { across: 'v', width: 256, height: 256, bits: 16, phase: 127 / 128 });
const png = (image: typeof heights) =>
  encode({ ...image, data: image.data as Uint8Array, depth: image.data instanceof Uint16Array ? 16 : 8 });

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const verdictOn = (page: Page) => page.locator('.grazing-verdict').innerText();

async function openGrazing(slot: string, image: typeof heights) {
  const context = await newProfile({ width: 800, height: 560 });
  await countGlCalls(context);
  const page = await openPlayground({ context });
  const material = { version: 1, name: 'Grooves', depth, [slot]: 'grooves.png' };
  await openFiles(page, [fileOf('grooves.json', JSON.stringify(material)), fileOf('grooves.png', png(image))]);
  await page.getByRole('tab', { name: 'Grazing' }).click();
  await setControl(page, 'True mesh', 'Coarse');
  await page.getByText('Normal mapping holds').waitFor();
  return page;
}

it('gives the closed form for V-grooves as a verdict, a CSV, a plot and a share of a sphere', async () => {
  const page = await openGrazing('heightMap', heights);
  // 45° · tan θ is 15° at 18.4°, and 30° at 33.7°.
  expect(await verdictOn(page)).toContain('Normal mapping holds to 18°');
  await setControl(page, 'Threshold', 30);
  expect(await verdictOn(page)).toContain('Normal mapping holds to 33°');

  const csv = await downloadFrom(page, () => press(page, 'CSV'));
  const rows = String(csv.bytes)
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(',').map(Number));
  expect([csv.name, rows.length]).toEqual(['Grooves_breakdown.csv', 19]);
  for (const [angleDeg, hidden, , normal] of rows) {
    expect(Math.abs(hidden - groovesSeenAt(45, angleDeg).hidden)).toBeLessThan(0.02);
    expect(Math.abs(normal - groovesSeenAt(45, angleDeg).normal)).toBeLessThan(1.5);
  }
  expect(decode((await downloadFrom(page, () => press(page, 'Plot'))).bytes).width).toBe(1920);
  await expect.poll(() => page.getByText(/^[\d.]+ ms$/).count(), { timeout: 60_000 }).toBe(5);

  await press(page, 'Sphere');
  const share = page.getByText('of the model’s pixels are seen beyond 33°');
  // cos² 33.7° is 69% from afar, and a near camera sees 1% more.
  await expect
    .poll(async () => Math.abs(Number.parseInt(await share.innerText(), 10) - 70), { timeout: 60_000 })
    .toBeLessThan(3);
  expect(await errorsOn(page)).toEqual([]);
});

it('recovers the relief from a normal map, says so, steers the view, can be cancelled, and leaks nothing', async () => {
  const page = await openGrazing('normalMap', bakeNormalMap(heights, { depth }));
  expect(await verdictOn(page)).toMatch(/holds to 1[7-9]°.*recovered from the normals/s);

  const angle = async () => Number(await page.getByLabel('View angle', { exact: true }).inputValue());
  await page.locator('.grazing-chart canvas').click({ position: { x: 10, y: 80 } });
  await settle(page);
  expect(await angle()).toBe(0);
  await press(page, /Sweep/);
  await expect.poll(angle, { timeout: 30_000 }).toBeGreaterThan(5);
  await setControl(page, 'View angle', 40);

  await page.getByLabel('Azimuth', { exact: true }).fill('0');
  // In the page, so that the click cannot come too late.
  const cancelled = page.waitForFunction(
    `[...document.querySelectorAll('.task button')].some((button) => !button.click())`,
  );
  await page.keyboard.press('Enter');
  await cancelled;
  await page.getByText('The measurement was stopped.').waitFor();
  await press(page, 'Measure');
  // Along the grooves nothing shifts across them.
  await page.getByText('Normal mapping holds past 89°').waitFor();

  await press(page, 'Contact sheet');
  await settle(page);
  expect(await page.locator('.pane').count()).toBe(20);

  const heldAfterVisit = async (...buttons: string[]) => {
    await page.getByRole('tab', { name: 'Grazing' }).click();
    for (const name of buttons) await press(page, name).then(() => settle(page));
    await page.getByRole('tab', { name: 'Material' }).click();
    await settle(page);
    return liveGlObjects(page);
  };
  const held = await heldAfterVisit('On the model');
  await heldAfterVisit('Side by side', 'Error', 'Hidden');
  await expect.poll(() => liveGlObjects(page), { timeout: 20_000 }).toEqual(held);
  expect(await errorsOn(page)).toEqual([]);
});
