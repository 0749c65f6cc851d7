// Draws the shelf's pictures of the bundled materials and models with the playground's own renderer.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { fromDataUri } from '../src/core/data-uri';
import { launchOptions } from './chromium.js';

const server = await (await createServer({ server: { host: '127.0.0.1', port: 0 }, logLevel: 'warn' })).listen();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  const url = server.resolvedUrls?.local[0] ?? '';
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto(url);
  const pictures = await page.evaluate<[string, string][]>(
    `import('/scripts/thumbnails-page.ts').then((page) => page.drawAll())`,
  );
  for (const [path, uri] of pictures) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, fromDataUri(uri));
  }
} finally {
  await browser.close();
  await server.close();
}
