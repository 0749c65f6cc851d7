import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { parseMaterial } from '../src/core/material/json';
import { materialSchema } from '../src/core/material/schema';
import { CLI, scratchFolder } from './support/cli';
import { PAGES, samplesOf } from './support/doc-samples';
import { serve } from './support/serve';

/** A folder like a clone's, in which the package and its peers resolve by name. */
function workspace() {
  const folder = scratchFolder();
  for (const name of ['materials', 'models']) cpSync(name, join(folder, name), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/normal-lab'), 'junction');
  for (const name of ['three', 'react', '@react-three', '@types'])
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

it.each(PAGES.filter((page) => samplesOf(page, 'sh', 'js').length > 0))(
  'runs the commands and programs of %s',
  { timeout: 240_000 },
  async (page) => {
    const cwd = workspace();
    for (const { language, code } of samplesOf(page, 'sh', 'js')) {
      if (language === 'js') writeFileSync(join(cwd, 'sample.js'), code);
      const commands = code.replaceAll('\\\n', '').match(/(?<=^(npx )?normal-lab )[^#\n]*/gm) ?? [];
      const runs =
        language === 'js'
          ? [['sample.js']]
          : commands.map((line) => [CLI, ...line.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', ''))]);
      for (const args of runs) {
        const { status, stderr } =
          args[1] === 'open'
            ? await serve(args.slice(2)).then(() => ({ status: 0, stderr: '' }))
            : spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
        expect(status, `${args.join(' ')}\n${stderr}`).toBe(0);
      }
    }
  },
);

it('type-checks the samples that need a browser', () => {
  const cwd = workspace();
  // The architecture's sample is a file of the playground, not a program of a user's.
  const samples = PAGES.filter((page) => !page.includes('architecture')).flatMap((page) =>
    samplesOf(page, 'ts', 'tsx'),
  );
  samples.forEach(({ code }, index) => writeFileSync(join(cwd, `sample-${index}.tsx`), code));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    jsx: 'react-jsx',
    target: 'es2022',
    module: 'nodenext',
    types: [],
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.tsx'] }));
  expect(samples.length).toBeGreaterThan(3);
  expect(
    spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], { cwd, encoding: 'utf8' }),
  ).toMatchObject({ status: 0, stdout: '' });
});

it('documents every key of material JSON, with a sample that parses', () => {
  const text = readFileSync('docs/material.md', 'utf8');
  for (const key of Object.keys(materialSchema.shape))
    expect(text).toMatch(RegExp(`[\`"]${key.replace('$', '\\$')}[\`"]`));
  const [{ code }] = samplesOf('docs/material.md', 'json');
  expect(parseMaterial(new TextEncoder().encode(code), 'sample').name).toBe('Brick');
});

it.each(PAGES)('links from %s only to files that exist', (page) => {
  const targets = readFileSync(page, 'utf8').match(/(?<=\]\()(?!https?:|#)[^)#]+/g) ?? [];
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
