import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright';
import { build } from 'vite';
import { scratchFolder } from './cli';

/** Draws material JSON on a model with the built library, as an outside app would, from the playground's first view. */
export async function drawThroughLibrary(
  playground: Page,
  model: string,
  json: Uint8Array,
  size: { width: number; height: number },
) {
  const outDir = scratchFolder();
  const input = resolve('test/support/through-library-page.ts');
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      outDir,
      minify: false,
      rolldownOptions: { input, preserveEntrySignatures: 'strict', output: { entryFileNames: 'entry.js' } },
    },
  });
  const page = await playground.context().newPage();
  const given = { '': '<!doctype html>', 'model.glb': readFileSync(model), 'material.json': Buffer.from(json) };
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    return route.fulfill(
      name in given ? { body: given[name], contentType: 'text/html' } : { path: `${outDir}/${name}` },
    );
  });
  await page.goto(playground.url());
  const base64 = await page.evaluate<string>(
    `import('/entry.js').then((entry) => entry.draw(${size.width}, ${size.height}))`,
  );
  await page.close();
  return { data: Buffer.from(base64, 'base64') };
}
