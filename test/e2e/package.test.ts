import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { decode } from 'fast-png';
import { build, createServer, preview } from 'vite';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { samplesOf } from '../support/doc-samples';
import { installPacked } from '../support/installed';
import { errorsOn, newProfile, openPlayground, serve } from '../support/playground';

let folder: string;
let packed: { size: number };
beforeAll(() => {
  ({ folder, packed } = installPacked([
    'three',
    'react',
    'react-dom',
    '@react-three/fiber',
    '@types/three',
    '@types/react',
    '@types/react-dom',
  ]));
}, 300_000);

const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

it('packs to under 15 MB', () => {
  expect(packed.size).toBeLessThan(15e6);
});

it('serves the playground from the installed command', async () => {
  const page = await openPlayground({ url: await serve([], join(folder, 'node_modules/.bin/normal-lab')) });
  expect(await page.locator('.view-caption').textContent()).toMatch(/triangles/);
  expect(await errorsOn(page)).toEqual([]);
});

it('imports in Node, with every public name', () => {
  write(
    'node.js',
    `import { readFileSync } from 'node:fs';
    import * as library from 'normal-lab';
    import 'normal-lab/sprites';
    import 'normal-lab/react';
    const path = new URL(import.meta.resolve('normal-lab/materials/brick/brick_color.jpg'));
    const normals = library.bakeNormalMap(await library.readImage(readFileSync(path), 'brick_color.jpg'));
    console.log(JSON.stringify({ names: Object.keys(library), width: normals.width, shininess: new library.NormalMappingMaterial().shininess }));`,
  );
  expect(JSON.parse(execFileSync(process.execPath, ['node.js'], { cwd: folder, encoding: 'utf8' }))).toEqual({
    names: expect.arrayContaining([
      'NormalMappingMaterial',
      'applyNormalMapping',
      'loadMaterial',
      'readImage',
      'bakeNormalMap',
      'measureBreakdown',
    ]),
    width: 1024,
    shininess: 0.07,
  });
});

it.each(['nodenext', 'bundler'])('has whole types under %s resolution', (moduleResolution) => {
  write(
    'typed.tsx',
    `import { loadMaterial, NormalMappingMaterial } from 'normal-lab';
    import { NormalMaterial } from 'normal-lab/react';
    export * as sprites from 'normal-lab/sprites';
    export const element = <NormalMaterial url="a.json" shininess={2} />;
    export const shininess: number = (await loadMaterial('a.json')).shininess;
    // @ts-expect-error: not a format
    new NormalMappingMaterial({ normalFormat: 'dxt' });`,
  );
  const module = moduleResolution === 'bundler' ? 'esnext' : 'nodenext';
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    target: 'es2022',
    types: [],
    module,
    moduleResolution,
  };
  write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['typed.tsx'] }));
  const { stdout } = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], {
    cwd: folder,
    encoding: 'utf8',
  });
  // Other packages' declarations are not ours to answer for.
  expect(stdout.split('\n').filter((line) => /^(typed|node_modules\/normal-lab|error)/.test(line))).toEqual([]);
});

it('adds under 30 kB gzipped to an app that imports only the material', async () => {
  write(
    'only.js',
    `import { NormalMappingMaterial } from 'normal-lab'; globalThis.material = new NormalMappingMaterial();`,
  );
  const rolldownOptions = { input: join(folder, 'only.js'), external: ['three'] };
  await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { outDir: 'only', assetsDir: '', rolldownOptions },
  });
  const sizes = readdirSync(join(folder, 'only')).map(
    (name) => gzipSync(readFileSync(join(folder, 'only', name))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(30_000);
});

it.each(['build', 'dev server'])('draws the README’s R3F app in a Vite %s', async (mode) => {
  cpSync('materials/tiles', join(folder, 'public'), { recursive: true });
  write(
    'index.html',
    '<body style="margin: 0; height: 100vh; background: #000"><script type="module" src="/app.jsx"></script>',
  );
  write('readme.tsx', samplesOf('README.md', 'tsx')[0].code);
  write(
    'app.jsx',
    `import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import App from './readme.tsx';
    createRoot(document.body).render(<StrictMode><App /></StrictMode>);`,
  );
  const address = { host: '127.0.0.1', port: 0 };
  const config = { root: folder, configFile: false, logLevel: 'error', server: address, preview: address } as const;
  // As in a shell of the stranger's: the test runner's own NODE_ENV would mix React's two builds.
  vi.stubEnv('NODE_ENV', mode === 'build' ? 'production' : 'development');
  const server =
    mode === 'build' ? await build(config).then(() => preview(config)) : await (await createServer(config)).listen();
  const page = await (await newProfile({ width: 100, height: 100 })).newPage();
  onTestFinished(() => server.close());
  await page.goto(server.resolvedUrls!.local[0]);
  const greenOverRed = async () => {
    const { data, channels } = decode(await page.screenshot({ clip: { x: 40, y: 40, width: 20, height: 20 } }));
    return data.reduce((sum, value, index) => sum + value * [-1, 1, 0, 0][index % channels], 0) / 400;
  };
  // The tiles are teal.
  await expect.poll(greenOverRed, { timeout: 60_000 }).toBeGreaterThan(30);
});
