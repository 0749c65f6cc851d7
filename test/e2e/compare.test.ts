import { expect, it } from 'vitest';
import { exportedJson, openPlayground, pictureOf, setControl, settle } from '../support/playground';

async function openCompare() {
  const page = await openPlayground({ width: 900, height: 520 });
  await page.getByRole('tab', { name: 'Compare' }).click();
  const click = async (...names: (string | RegExp)[]) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
    await settle(page);
  };
  const labels = async () =>
    (await page.locator('.pane-label').allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
  return { page, click, labels };
}

/** A picture's green bytes between two columns, clear of the labels. */
function strip({ data, width, height }, fromX: number, toX: number): number[] {
  return Array.from(
    { length: (height - 120) * (toX - fromX) },
    (_, i) => data[((60 + Math.floor(i / (toX - fromX))) * width + fromX + (i % (toX - fromX))) * 4 + 1],
  );
}
const brightest = (picture) => strip(picture, 0, picture.width).reduce((a, b) => Math.max(a, b));

it('wipes between two pictures of one camera', async () => {
  const { page, click } = await openCompare();
  await click('Wipe');
  const wiped = await pictureOf(page);
  await click('Swap the first two');
  const swapped = await pictureOf(page);
  const middle = wiped.width >> 1;
  expect(strip(wiped, 0, middle)).not.toEqual(strip(swapped, 0, middle));
  await page.getByRole('slider', { name: 'Wipe' }).hover();
  await page.mouse.down();
  await page.mouse.move(wiped.width + 20, 200);
  await page.mouse.up();
  // The normal-mapped side now fills the view: its left half as when swapped, and its right half as at first.
  const whole = await pictureOf(page);
  expect(strip(whole, 0, middle - 1)).toEqual(strip(swapped, 0, middle - 1));
  expect(strip(whole, middle + 1, whole.width)).toEqual(strip(wiped, middle + 1, whole.width));
});

it('shows no difference between the published shader and ours until the model turns', async () => {
  const { page, click } = await openCompare();
  await click('Difference', 'Pairs', /As published against fixed/);
  await page.keyboard.press('t');
  expect(brightest(await pictureOf(page))).toBeLessThan(8);
  await setControl(page, 'Turn', 90);
  expect(brightest(await pictureOf(page))).toBeGreaterThan(200);
});

it('lights three’s material from the same side as ours, and about as brightly', async () => {
  const { page, click } = await openCompare();
  await click('Difference', 'Pairs', /three’s Standard/);
  await setControl(page, 'Gain', 1);
  const picture = await pictureOf(page);
  const differences = strip(picture, 0, picture.width);
  expect(differences.reduce((a, b) => a + b) / differences.length).toBeLessThan(1);
});

it('edits the pane that says so, through duplicating, renaming and deleting', async () => {
  const { page, click, labels } = await openCompare();
  await click('Add a pane', 'Options of pane 3', 'Duplicate and compare');
  await click('Hide or show the panel', 'Options of pane 4', 'Rename');
  await page.locator('.name-field:focus').fill('Wet');
  await setControl(page, 'Shininess', 1);
  expect(await labels()).toEqual(['Brick: Base colour only Edit', 'Brick Edit', 'Cobbles Edit', 'Wet Editing']);
  await page.locator('.pane').nth(2).click();
  expect(await exportedJson(page)).toMatchObject({ name: 'Cobbles', shininess: 5 });
  await click('Rock', 'Options of pane 4', 'Delete this material');
  expect(await labels()).toEqual(['Brick: Base colour only Edit', 'Brick Edit', 'Rock Editing']);
});
