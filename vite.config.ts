import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/chromium.js';
import { codecGlue } from './scripts/codec-glue.js';
import { dropUnusedAssets } from './scripts/unused-assets.js';

/** In Node there is no server to fetch a codec from, so `?url` gives what the library build gives: a data URI. */
const inlineWasm: Plugin = {
  name: 'inline-wasm',
  enforce: 'pre',
  load(id, options) {
    if (!options?.ssr || !id.endsWith('.wasm?url')) return null;
    return `export default 'data:application/wasm;base64,${readFileSync(id.slice(0, -'?url'.length), 'base64')}';`;
  },
};

export default defineConfig({
  base: './',
  plugins: [react(), inlineWasm, codecGlue(), dropUnusedAssets()],
  publicDir: false,
  worker: { format: 'es', plugins: () => [codecGlue()], rolldownOptions: { output: { topLevelVar: false } } },
  // Packages that name their .wasm through `?url` or lack file extensions in their imports need Vite's resolver.
  ssr: { noExternal: [/^@jsquash\//] },
  optimizeDeps: { entries: ['index.html', 'src/core/jobs/*.ts', 'test/**/*.browser.test.{ts,tsx}'] },
  build: { outDir: 'dist/app', license: { fileName: 'third-party-licences.md' }, chunkSizeWarningLimit: 2000 },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/**/*.test.ts'], exclude: ['test/e2e/**', '**/*.browser.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/**/*.browser.test.{ts,tsx}'],
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: launchOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
      {
        extends: true,
        test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], sequence: { groupOrder: 2 }, testTimeout: 180_000 },
      },
    ],
  },
});
