import { isBuiltin } from 'node:module';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { codecGlue } from './scripts/codec-glue.js';

// Everything else is bundled, so that a user's bundler never meets a codec's own way of finding its WebAssembly.
// So is zod, which is installed for its types: its many files would add 30 ms to the start of each command and thread.
const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
  (name) => name !== 'zod',
);

// One build for the library and the command line, so that they share each codec's chunk.
export default defineConfig({
  plugins: [codecGlue()],
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target: 'es2023',
    license: { fileName: 'third-party-licences.md' },
    lib: {
      formats: ['es'],
      entry: {
        index: 'src/index.ts',
        react: 'src/react.tsx',
        sprites: 'src/sprites.ts',
        cli: 'src/cli/main.ts',
        'cli-worker': 'src/cli/worker.ts',
      },
    },
    rolldownOptions: {
      external: (id) => isBuiltin(id) || installed.some((name) => id === name || id.startsWith(`${name}/`)),
      // V8 folds module-level constants into hot loops only while they stay `const`.
      output: { topLevelVar: false, postBanner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : '') },
    },
  },
});
