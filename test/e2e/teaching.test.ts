import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import type { Page } from 'playwright';
import { preview } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { COURSE } from '../../src/app/lessons/course';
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
  serve,
  setControl,
  settle,
} from '../support/playground';

const BUMPS = 'test/fixtures/maps/bumps.png';
// Software GL takes its time by the pixel.
const openSmall = (options: Parameters<typeof openPlayground>[0] = {}) =>
  openPlayground({ width: 800, height: 480, ...options });
const heading = (page: Page) => page.locator('.lesson-words h2').textContent();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const savedWork = (page: Page) => page.evaluate('JSON.stringify(localStorage)');
const probed = async (page: Page, term: string) =>
  (await page.locator(`[data-term=${term}] .values span`).allTextContents()).map(Number);

async function press(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
  await settle(page);
}

async function linkFrom(page: Page, opener = 'Share') {
  await press(page, opener);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

it('walks every step with the arrow key, and leaves the user’s work as it was', { timeout: 600_000 }, async () => {
  const page = await openPlayground({ width: 1280, height: 720 });
  await setControl(page, 'Shininess', 3);
  await page.goto(`${page.url()}?lesson=1`);
  const before = await savedWork(page);
  for (const { title } of COURSE.flatMap(({ steps }) => steps)) {
    await settle(page);
    expect([await heading(page), ...(await errorsOn(page))]).toEqual([title]);
    const cutOffPx = await page.locator('.lesson-words').evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(cutOffPx, title).toBeLessThan(2);
    expect(await page.getByText('Click any pixel of the model.').count(), title).toBe(0);
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('Escape');
  await settle(page);
  expect(await savedWork(page)).toBe(before);
  expect(await page.getByLabel('Shininess', { exact: true }).inputValue()).toBe('3.000');
  expect(new URL(page.url()).search).toBe('');
});

it('steps whatever was clicked last, and with a clicker’s keys', async () => {
  const titles = COURSE.find(({ id }) => id === 'tangent-space')!.steps.map(({ title }) => title);
  const page = await openSmall({ query: '?lesson=tangent-space' });
  await press(page, 'Panel');
  const controls = [
    page.getByRole('tab', { name: 'Material' }),
    button(page, 'Light direction'),
    page.getByLabel('Shininess', { exact: true }),
    button(page, 'Faults'),
  ];
  for (const [index, control] of controls.entries()) {
    await control.click();
    await page.keyboard.press('ArrowRight');
    expect(await heading(page)).toBe(titles[index + 1]);
  }
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageUp');
  await page.keyboard.press('PageUp');
  await page.reload();
  expect(await heading(page)).toBe(titles[3]);
});

it('probes the pixel that is drawn, follows the light, and keeps faults out of exports', async () => {
  const page = await newProfile().then((context) => context.newPage());
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(await serve());
  await settle(page);
  expect(requested.filter((url) => /katex|probe|listing|overlay|course|player/i.test(url))).toEqual([]);

  const clean = await exportedJson(page);
  const pane = (await page.locator('.pane').boundingBox())!;
  const expectDrawn = async (points: number[][]) => {
    const { data, width, channels } = await pictureOf(page);
    for (const [x, y] of points) {
      await page.mouse.click(pane.x + x, pane.y + y);
      await page.getByText(`pixel ${x}, ${y}`).waitFor();
      await settle(page);
      const at = (y * width + x) * channels;
      expect(
        comparePictures({ data: await probed(page, 'screen') }, { data: data.subarray(at, at + 3) }).largest,
      ).toBeLessThanOrEqual(1);
      await press(page, 'Close the probe');
    }
  };
  await expectDrawn([
    [200, 300],
    [351, 246],
    [452, 333],
    [163, 121],
  ]);
  await press(page, 'Faults');
  await page.getByLabel('Read the map as sRGB').check();
  await page.keyboard.press('Escape');
  await page.getByRole('status').filter({ hasText: 'Read the map as sRGB' }).waitFor();
  await expectDrawn([[200, 300]]);
  expect(await exportedJson(page)).toEqual(clean);

  await press(page, 'Probe', 'Shader');
  expect(await page.locator('.listing mark').allTextContents()).toContainEqual(expect.stringContaining('READ_AS_SRGB'));
  const arrow = () => page.locator('[data-arrow=l]').getAttribute('transform');
  const before = await arrow();
  await setControl(page, 'Azimuth', 30);
  await setControl(page, 'Elevation', 0);
  // The wall faces +Z, so its tangent space is the world's.
  expect(await probed(page, 'lightTS')).toEqual([0.5, 0, 0.866]);
  expect(await arrow()).not.toBe(before);
});

it('gives every debug view a picture of its own and a legend', async () => {
  const page = await openSmall({ query: '?lesson=tangent-space&step=6' });
  await press(page, 'Switch off', 'View');
  const names = (await page.locator('.view-items :is(button, label)').allTextContents()).slice(1);
  await page.keyboard.press('Escape');
  const pictures = new Set<string>();
  for (const name of names) {
    await press(page, 'View');
    await page.locator('.view-items').getByText(name, { exact: true }).click();
    if (await page.locator('.view-items').count()) await page.keyboard.press('Escape');
    await settle(page);
    await page.getByRole('figure', { name: `Legend: ${name}`, exact: true }).waitFor();
    pictures.add(decode(await page.screenshot({ clip: { x: 480, y: 260, width: 240, height: 90 } })).data.join());
  }
  expect(pictures.size).toBe(names.length);
});

it('restores a link under a sub-path and in an iframe, without touching the visitor’s work', async () => {
  const server = await preview({
    configFile: false,
    base: '/class/week 2/',
    build: { outDir: 'dist/app' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  const url = server.resolvedUrls!.local[0];
  const teacher = await openSmall({ url });
  await teacher.getByTitle('Vase', { exact: true }).click();
  await setControl(teacher, 'Shininess', 0.3);
  await setControl(teacher, 'Azimuth', 44);
  await teacher.mouse.move(60, 200);
  await teacher.mouse.wheel(0, -200);
  const link = await linkFrom(teacher);

  const student = await openSmall({ url });
  await setControl(student, 'Shininess', 5);
  await student.goto(link);
  await press(student, 'Back to my work');
  expect((await exportedJson(student)).shininess).toBe(5);
  await student.goto(link);
  await student.reload();
  await press(student, 'Keep as my work');
  await student.reload();
  expect(comparePictures(await pictureOf(student), await pictureOf(teacher)).largest).toBe(0);
  await student.getByTitle('Brick 2', { exact: true }).click();
  expect((await exportedJson(student)).shininess).toBe(5);

  await teacher.goto(`${url}?lesson=lambert&step=2`);
  expect(await linkFrom(teacher, 'Share this step')).toBe(`${url}?lesson=lambert&step=2`);
  await button(teacher, 'Light direction').press('Shift+ArrowRight');
  await settle(teacher);
  await student.route(`${url}host.html`, async (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<body style="margin:0"><iframe style="border:0" width="800" height="480" src="${await linkFrom(teacher, 'Share this step')}"></iframe>`,
    }),
  );
  await student.goto(`${url}host.html`);
  const framed = student.frameLocator('iframe');
  expect(await framed.locator('.lesson-words h2').textContent()).toBe(await heading(teacher));
  expect(Number(await framed.locator('[data-term=nDotL] .values').textContent())).toBeCloseTo(
    (await probed(teacher, 'nDotL'))[0],
    2,
  );
});

it('says when a view needs local files, and carries them in a project', async () => {
  const teacher = await openSmall({ files: [BUMPS] });
  await press(teacher, 'Share');
  await teacher.getByRole('status').filter({ hasText: 'uses local files (bumps.png)' }).waitFor();
  const link = await teacher.getByLabel('Link', { exact: true }).inputValue();
  const project = await downloadFrom(teacher, () => button(teacher, 'Download project file').click());
  await teacher.keyboard.press('Escape');

  const url = await serve();
  const student = await openSmall({ url: url + new URL(link).hash });
  expect(await errorsOn(student)).toEqual([expect.stringMatching(/bumps\.png.*project file/)]);
  await openFiles(student, fileOf(project.name, project.bytes));
  await press(student, 'Keep as my work');
  await student.reload();
  expect(comparePictures(await pictureOf(student), await pictureOf(teacher)).largest).toBe(0);
});

it('saves views as a lesson whose text stays text, and opens it elsewhere', async () => {
  const markup = '<img src="https://example.com/a.png"> & <b>$x^2$</b>';
  const teacher = await openSmall();
  for (const [index, model] of ['Knot', 'Cube'].entries()) {
    await teacher.getByTitle(model, { exact: true }).click();
    await press(teacher, 'Lessons', 'Save this view as a step…');
    await teacher.getByLabel(`Title of step ${index + 1}`).fill(`${model} ${markup}`);
    await teacher.keyboard.press('Escape');
  }
  await teacher.reload();
  await press(teacher, 'Lessons', 'My lesson…');
  const { name, bytes } = await downloadFrom(teacher, () => button(teacher, 'Save lesson file').click());
  expect(JSON.parse(String(bytes)).steps.map(({ view }) => view.model)).toEqual(['models/knot.glb', 'models/cube.glb']);

  const student = await openSmall();
  await openFiles(student, fileOf(name, bytes.subarray(0, 200)));
  expect(await errorsOn(student)).toEqual([expect.stringContaining('My lesson.lesson.json: this is not valid JSON')]);
  await openFiles(student, fileOf('renamed.json', bytes));
  await student.keyboard.press('ArrowRight');
  expect(await heading(student)).toBe(`Cube ${markup}`);
  const other = await openSmall({ url: await linkFrom(student, 'Share this step') });
  await other.keyboard.press('ArrowLeft');
  expect(await heading(other)).toBe(`Knot ${markup}`);
});

it('presents the teacher’s own lesson as it is edited, and makes the typing an undo step of its own', async () => {
  const page = await openSmall();
  await press(page, 'Lessons', 'Save this view as a step…');
  await page.keyboard.press('Escape');
  await setControl(page, 'Shininess', 2);
  await press(page, 'Lessons', 'My lesson…', 'Present from this step');
  await page.getByTitle('All lessons').click();
  await press(page, 'My lesson…');
  await page.getByLabel('Title of step 1').fill('Written in class');
  await page.keyboard.press('Escape');
  expect(await heading(page)).toBe('Written in class');
  await press(page, 'Leave the lesson', 'Undo');
  expect((await exportedJson(page)).shininess).toBe(2);
});

it('keeps a zoom on the Bake stage to its step, and puts it in the link', async () => {
  const page = await openSmall({ query: '?lesson=height-to-normal&step=2' });
  const fitted = await pictureOf(page, 'by key');
  await page.keyboard.press('+');
  const zoomed = await pictureOf(page, 'by key');
  expect(comparePictures(fitted, zoomed).mean).toBeGreaterThan(2);
  const visitor = await openSmall({ url: await linkFrom(page, 'Share this step') });
  expect(comparePictures(zoomed, await pictureOf(visitor, 'by key')).mean).toBeLessThan(0.1);
  await press(page, 'Put the step back as it was');
  expect(comparePictures(fitted, await pictureOf(page, 'by key')).mean).toBeLessThan(0.1);
});

it('gives a slow file to the work that it was opened in', async () => {
  const context = await newProfile({ width: 800, height: 480 });
  await context.addInitScript(`{
    const { arrayBuffer } = File.prototype;
    File.prototype.arrayBuffer = async function () { await new Promise((resolve) => (window.letThrough = resolve)); return arrayBuffer.call(this); };
  }`);
  const page = await openPlayground({ context });
  const openWhile = async (name: string, act: () => Promise<unknown>) => {
    await page.locator('header input[type=file]').setInputFiles(fileOf(name, readFileSync('models/cube.glb')));
    await act();
    await page.evaluate('letThrough()');
    await settle(page);
  };
  await openWhile('mine.glb', async () => {
    await button(page, 'Lessons').click();
    await page.getByRole('button', { name: 'Lambert’s cosine' }).click();
  });
  await openWhile('for-the-step.glb', () => button(page, 'Leave the lesson').click());
  expect([await button(page, 'mine').count(), await button(page, 'for-the-step').count()]).toEqual([1, 0]);
});

it('keeps a panel that the teacher opened, and the probe’s numbers in sight beside it', async () => {
  const page = await openSmall({ query: '?lesson=shininess' });
  await press(page, 'Panel');
  expect(await page.locator('.probe').evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
  await page.getByTitle('All lessons').click();
  await page.getByRole('button', { name: 'Why does my map look wrong?' }).click();
  await press(page, 'Step 3', 'Step 7');
  expect(await button(page, 'Panel').getAttribute('aria-pressed')).toBe('true');
});

it('opens version 1 files from the command line, and fits every tab at 800 px', async () => {
  const page = await openSmall({ files: ['test/fixtures/teaching/version-1.lesson.json'] });
  expect(await heading(page)).toBe('Low light');
  await page.keyboard.press('Escape');
  expect(await page.getByRole('tablist').evaluate((tabs) => tabs.scrollWidth - tabs.clientWidth)).toBe(0);
  await openFiles(page, fileOf('a.zip', readFileSync('test/fixtures/teaching/version-1.normal-lab.zip')));
  expect([(await exportedJson(page)).name, ...(await errorsOn(page))]).toEqual(['Leaning']);
});
