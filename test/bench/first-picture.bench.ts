import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { launchOptions } from '../../scripts/chromium.js';
import { corpusPath, hasCorpus } from '../support/corpus';
import { formatMs, median, type Row, scratch, versus } from './harness';

/** Resolves `firstPicture` with the time from navigation until the first frame of a model is finished on the canvas. */
const WATCH = `window.firstPicture = new Promise((resolve) => {
  const { drawElements } = WebGL2RenderingContext.prototype;
  let isSeen = false;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    drawElements.apply(this, args);
    if (isSeen || this.getParameter(this.FRAMEBUFFER_BINDING)) return;
    isSeen = true;
    queueMicrotask(() => {
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
      resolve(performance.now());
    });
  };
})`;

/** In a new browser each time, so that nothing is cached. */
async function firstPictureMs(url: string) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(WATCH);
    // The browser's own start-up is still using both cores for a moment.
    await page.waitForTimeout(700);
    await page.goto(url, { waitUntil: 'commit' });
    return await page.evaluate<number>('firstPicture');
  } finally {
    await browser.close();
  }
}

export async function* run(): AsyncGenerator<Row> {
  const outDir = join(scratch, 'viewer');
  await build({ root: 'test/bench/viewer', configFile: false, logLevel: 'error', build: { outDir } });
  const viewer = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const models = hasCorpus
    ? ['NormalTangentTest.glb', 'cat.glb'].map((name) => corpusPath(`models/${name}`))
    : ['models/samples/urn-simple.glb'];
  for (const model of models) {
    copyFileSync(model, join(outDir, 'model.glb'));
    const server = spawn(process.execPath, ['dist/lib/cli.js', 'open', model, '--port', '0', '--no-browser']);
    const url = String((await once(server.stdout, 'data'))[0]).trim();
    const times = { ours: [] as number[], theirs: [] as number[] };
    for (let round = 0; round < 5; round++) {
      times.ours.push(await firstPictureMs(url));
      times.theirs.push(await firstPictureMs(viewer.resolvedUrls!.local[0]));
    }
    server.kill();
    const ours = median(times.ours);
    yield {
      what: `First picture of ${basename(model)}`,
      ours: formatMs(ours),
      rival: versus('three-gltf-viewer stand-in', median(times.theirs), ours),
      target: '2×',
    };
  }
  await viewer.close();
}
