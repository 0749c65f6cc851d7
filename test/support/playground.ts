import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { serve } from './serve';

export { serve };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A browser profile that lasts as long as the test. The test fails on any uncaught error or outside request. */
export async function newProfile({ width = 1000, height = 640 } = {}) {
  const context = await (await (browser ??= chromium.launch(launchOptions()))).newContext({
    viewport: { width, height },
    reducedMotion: 'reduce',
  });
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on(
    'console',
    (message) => /THREE\.WebGLProgram|GL_INVALID/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    'request',
    (request) => /^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

/** The built playground, loaded and idle. */
export async function openPlayground({
  files = [],
  query = '',
  url,
  context,
  ...size
}: {
  files?: string[];
  query?: string;
  url?: string;
  context?: BrowserContext;
  width?: number;
  height?: number;
} = {}) {
  const page = await (context ?? (await newProfile(size))).newPage();
  await page.goto((url ?? (await serve(files))) + query);
  await settle(page);
  return page;
}

/** Waits until nothing is loading and the result has been drawn. */
export async function settle(page: Page) {
  await page.waitForSelector('.busy', { state: 'attached' });
  await page.evaluate(`(async () => {
    for (let calm = 0; calm < 4; calm = document.querySelector('[aria-busy=true]') ? 0 : calm + 1) await new Promise(requestAnimationFrame);
  })()`);
}

/** As through the Open button. */
export async function openFiles(page: Page, files: Parameters<Page['setInputFiles']>[1]) {
  await page.locator('header input[type=file]').setInputFiles(files);
  await settle(page);
}

export const fileOf = (name: string, content: Uint8Array | string) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export const errorsOn = (page: Page) => page.getByRole('alert').allTextContents();

export async function downloadFrom(page: Page, click: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function exportFrom(page: Page, item: string | RegExp) {
  await page.getByRole('button', { name: 'Export' }).click();
  return downloadFrom(page, () => page.getByRole('button', { name: item }).click());
}

export const exportedJson = async (page: Page) =>
  JSON.parse(String((await exportFrom(page, 'Download material JSON')).bytes));

/** The saved picture of the view, as RGBA. A lesson hides the menu, and leaves the key. */
export async function pictureOf(page: Page, how: 'by menu' | 'by key' = 'by menu') {
  await settle(page);
  const saved =
    how === 'by key'
      ? downloadFrom(page, () => page.keyboard.press('Shift+S'))
      : exportFrom(page, 'Save the view as PNG');
  return decode((await saved).bytes);
}

/** The mean and the largest difference between two pictures' bytes. */
export function comparePictures(a: { data: ArrayLike<number> }, b: { data: ArrayLike<number> }) {
  expect(a.data.length).toBe(b.data.length);
  let [sum, largest] = [0, 0];
  for (let i = 0; i < a.data.length; i++) {
    sum += Math.abs(a.data[i] - b.data[i]);
    largest = Math.max(largest, Math.abs(a.data[i] - b.data[i]));
  }
  return { mean: sum / a.data.length, largest };
}

/** Types into a field of the panel, or chooses from its list. */
export async function setControl(page: Page, label: string, value: string | number) {
  const control = page.getByLabel(label, { exact: true });
  if (await control.evaluate((element) => element.tagName === 'SELECT'))
    await control.selectOption({ label: String(value) });
  else await control.fill(String(value)).then(() => control.press('Enter'));
  await settle(page);
}
