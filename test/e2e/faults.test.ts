import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { countGlCalls, glCalls } from '../support/gl-counter';
import {
  comparePictures,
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

const BUMPS = readFileSync('test/fixtures/maps/bumps.png');
const SMALL = { width: 800, height: 480 };
const shininessOn = async (page) => Number(await page.getByLabel('Shininess', { exact: true }).inputValue());
const statusOn = async (page) => (await page.getByRole('status').allTextContents()).join();

it('names each bad file and its cause, and leaves the work as it was', async () => {
  const page = await openPlayground(SMALL);
  await setControl(page, 'Shininess', 0.5);
  const [json, picture] = [await exportedJson(page), await pictureOf(page)];
  const huge = Buffer.from(BUMPS);
  huge.writeUInt32BE(20000, 16);
  const gltf = JSON.parse(readFileSync('test/fixtures/models/tangents.gltf', 'utf8'));
  const bad: [string, string | Uint8Array, RegExp][] = [
    ['empty.png', '', /empty/],
    ['cut_n.png', BUMPS.subarray(0, 5000), /cut short/],
    ['page.jpg', '<!DOCTYPE html><title>404</title>', /HTML/],
    ['pointer.glb', 'version https://git-lfs.github.com/spec/v1\noid sha256:0', /Git LFS/],
    ['huge.png', huge, /16384/],
    ['cut.glb', readFileSync('models/cube.glb').subarray(0, 3000), /cut short/],
    ['nobin.gltf', JSON.stringify({ ...gltf, buffers: [{ ...gltf.buffers[0], uri: 'mesh.bin' }] }), /mesh\.bin/],
    ['nomap.gltf', JSON.stringify({ ...gltf, images: [{ uri: 'n.png' }] }), /n\.png/],
    ['badmap.gltf', JSON.stringify({ ...gltf, images: [{ uri: 'data:image/png;base64,iVBORw0KGgo=' }] }), /cut short/],
    ['hollow.gltf', '{"asset":{"version":"2.0"},"scenes":[{}]}', /nothing to draw/],
    ['format.json', '{"version":1,"normalFormat":"bc9"}', /"normalFormat".*"rgb", "rg", "ag"/],
    ['future.json', '{"version":7}', /later normal-lab/],
    ['remote.json', '{"version":1,"map":"https://a.example/b.png"}', /only files beside/],
    ['cut.zip', 'PK\x03\x04', /cut short/],
    ['model.fbx', 'Kaydara', /\.glb/],
  ];
  for (const [name, content, cause] of bad) {
    await openFiles(page, fileOf(name, content));
    const errors = await errorsOn(page);
    expect(errors, name).toEqual([expect.stringContaining(name)]);
    expect(errors[0]).toMatch(cause);
  }
  expect(await exportedJson(page)).toEqual(json);
  expect(comparePictures(picture, await pictureOf(page)).largest).toBe(0);
});

it('draws nothing while idle, and neither compiles nor uploads while a slider moves', async () => {
  const context = await newProfile(SMALL);
  await countGlCalls(context);
  const page = await openPlayground({ context });
  const HEAVY = /^(link|tex|bufferData)/;
  await page.waitForTimeout(1000);
  const [draws, heavy] = [await glCalls(page, /^draw/), await glCalls(page, HEAVY)];
  await page.mouse.move(200, 200);
  await page.waitForTimeout(500);
  expect(await glCalls(page, /^draw/)).toBe(draws);

  for (const label of ['Shininess', 'Ambient', 'Normal scale']) {
    const field = page.getByLabel(label, { exact: true });
    await field.scrollIntoViewIfNeeded();
    const [before, { x, y }] = [await field.inputValue(), (await field.boundingBox())!];
    await page.mouse.move(x - 20, y + 10);
    await page.mouse.down();
    await page.mouse.move(x - 45, y + 10, { steps: 3 });
    await page.mouse.up();
    await page.waitForTimeout(500);
    await settle(page);
    expect(await field.inputValue()).not.toBe(before);
  }
  expect(await glCalls(page, /^draw/)).toBeGreaterThan(draws);
  expect(await glCalls(page, HEAVY)).toBe(heavy);
});

it('recovers from a lost context with the same picture', async () => {
  const page = await openPlayground({ ...SMALL, files: ['models/samples/urn-simple.glb'] });
  const before = await pictureOf(page);
  await page.evaluate(
    `(window.loser = document.querySelector('.surface canvas').getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()`,
  );
  await page.getByText('graphics context').waitFor();
  await page.evaluate('loser.restoreContext()');
  await page.getByText('graphics context').waitFor({ state: 'detached' });
  expect(comparePictures(before, await pictureOf(page)).largest).toBe(0);
});

it('says so when there is no WebGL2, and still exports', async () => {
  const context = await newProfile(SMALL);
  await context.addInitScript(`{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) { return kind === 'webgl2' ? null : getContext.call(this, kind, options); };
  }`);
  const page = await openPlayground({ context });
  expect(await errorsOn(page)).toEqual([expect.stringContaining('WebGL2')]);
  expect((await exportedJson(page)).name).toBe('Brick');
});

it.each([
  [
    'blocked',
    `for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } });`,
  ],
  [
    'full',
    `Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); };`,
  ],
])('works on, and says so, when storage is %s', async (_, script) => {
  const context = await newProfile(SMALL);
  await context.addInitScript(script);
  const page = await openPlayground({ context });
  await openFiles(page, fileOf('bumps_n.png', BUMPS));
  expect(await statusOn(page)).toMatch(/storage is full or blocked/);
  expect(await errorsOn(page)).toEqual([]);
  expect((await exportedJson(page)).normalMap).toBe(`data:image/png;base64,${BUMPS.toString('base64')}`);
});

it('reports a crashed worker, and carries on with a new one', async () => {
  const context = await newProfile(SMALL);
  await context.addInitScript(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (window.crashing) this.dispatchEvent(new ErrorEvent('error', { message: 'out of memory' }));
      else postMessage.apply(this, args);
    };
  }`);
  const page = await openPlayground({ context });
  await page.evaluate('window.crashing = true');
  await openFiles(page, fileOf('bumps_n.png', BUMPS));
  expect(await errorsOn(page)).toEqual([expect.stringContaining('worker crashed')]);
  await page.evaluate('window.crashing = false');
  await openFiles(page, fileOf('bumps_n.png', BUMPS));
  expect(await errorsOn(page)).toEqual([]);
  expect((await exportedJson(page)).name).toBe('bumps');
});

it('stays usable while its server is away, and loads a file again once it is back', async () => {
  const context = await newProfile(SMALL);
  // A thumbnail is the first to ask for the sphere, with no stage to report its failure.
  await context.route('**/sphere.glb', (route) => route.abort());
  const page = await openPlayground({ context });
  const asked = page.waitForEvent('requestfailed', (request) => request.url().endsWith('sphere.glb'));
  await setControl(page, 'Shininess', 0.5);
  await asked;
  const picture = await pictureOf(page);

  await context.route('**/*', (route) => route.abort());
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: 'three.js' }).click();
  await page.getByRole('button', { name: 'Lessons' }).click();
  await page.keyboard.press('Escape');
  for (const name of ['Compare', 'Grazing', 'Bake', 'Compression', 'Sprites', 'Material']) {
    await page.getByRole('tab', { name }).click();
    await settle(page);
  }
  expect(await errorsOn(page)).toEqual([expect.stringMatching(/from its server.*your work is kept/)]);
  expect(await shininessOn(page)).toBe(0.5);

  await context.unrouteAll();
  await page.getByRole('button', { name: 'Sphere', exact: true }).click();
  expect(comparePictures(picture, await pictureOf(page)).mean).toBeGreaterThan(5);
  expect((await errorsOn(page)).join()).not.toMatch(/sphere/);
});

it('keeps the work of two tabs apart', async () => {
  const [context, url] = [await newProfile(SMALL), await serve()];
  const first = await openPlayground({ context, url });
  await setControl(first, 'Shininess', 1);
  const second = await openPlayground({ context, url });
  await setControl(second, 'Shininess', 2);
  for (const [page, shininess] of [
    [first, 1],
    [second, 2],
  ] as const) {
    await page.reload();
    await settle(page);
    expect(await shininessOn(page)).toBe(shininess);
  }
});

it('opens work that version 1 saved, and keeps work that it cannot read', async () => {
  const page = await openPlayground(SMALL);
  const future = '{"savedAtMs":9e15,"doc":{"version":2}}';
  const saved = {
    'normal-lab/work/old': readFileSync('test/fixtures/saved-work-1.json', 'utf8'),
    'normal-lab/work/future': future,
  };
  await page.evaluate((entries) => void Object.assign(localStorage, entries), saved);
  await page.reload();
  await settle(page);
  expect(await statusOn(page)).toMatch(/could not be read/);
  expect(await exportedJson(page)).toMatchObject({
    name: 'Old wall',
    shininess: 0.25,
    tiling: [2, 3],
    normalFormat: 'ag',
  });
  await setControl(page, 'Shininess', 1);
  await page.reload();
  await settle(page);
  expect(await shininessOn(page)).toBe(1);
  expect(await page.evaluate(() => localStorage.getItem('normal-lab/work/future'))).toBe(future);
});

it('shows the model asked for last, though an earlier one arrives after it', async () => {
  const context = await newProfile(SMALL);
  await context.addInitScript(`{
    const { arrayBuffer } = File.prototype;
    const gate = new Promise((resolve) => (window.letSlowThrough = resolve));
    File.prototype.arrayBuffer = async function () { if (this.name === 'slow.glb') await gate; return arrayBuffer.call(this); };
  }`);
  const page = await openPlayground({ context });
  const tile = (name: string) => page.getByRole('button', { name, exact: true });
  const input = page.locator('header input[type=file]');
  await input.setInputFiles(fileOf('slow.glb', readFileSync('models/cube.glb')));
  await input.setInputFiles(fileOf('quick.glb', readFileSync('models/vase.glb')));
  await tile('quick').waitFor();
  await page.evaluate('letSlowThrough()');
  await tile('slow').waitFor();
  expect(await tile('quick').getAttribute('aria-pressed')).toBe('true');
});
