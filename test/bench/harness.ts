import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type Page } from 'playwright';
import { build, preview } from 'vite';
import { findProgram, launchOptions } from '../../scripts/chromium.js';
import { codecGlue } from '../../scripts/codec-glue.js';

/** One line of the report. Each `*.bench.ts` exports `run()`, an async generator of them. */
export interface Row {
  what: string;
  ours: string;
  rival?: string;
  target?: string;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const formatMs = (ms: number) => (ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toPrecision(3)} ms`);
export const versus = (name: string, rivalMs: number, oursMs: number) =>
  `${name}: ${formatMs(rivalMs)} (${(rivalMs / oursMs).toFixed(2)}×)`;

export const scratch = mkdtempSync(join(tmpdir(), 'normal-lab-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export async function medianMs(work: () => unknown, runs = 5) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Wall time of a whole process, and its peak memory where GNU time is installed. */
export function timeProcess(command: string, args: string[]) {
  const report = join(scratch, 'time.txt');
  const time = process.platform === 'linux' && findProgram('time');
  const [program, ...rest] = [...(time ? [time, '-f', '%M', '-o', report] : []), command, ...args];
  const start = performance.now();
  const { status, stderr } = spawnSync(program, rest, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${stderr}`);
  return { ms, peakMb: time ? Math.round(Number(readFileSync(report, 'utf8')) / 1024) : Number.NaN };
}

export const timeCli = (args: string[]) => timeProcess(process.execPath, [resolve('dist/lib/cli.js'), ...args]);

/** The built library, because the loader that runs these files slows calls between source modules. */
export const builtLibrary = (entry = 'index') => import(/* @vite-ignore */ resolve(`dist/lib/${entry}.js`));

/** Serves a folder on loopback and gives `work` a 1280×720 page in software GL, and the folder's address. */
export async function withSite<T>(folder: string, work: (page: Page, url: string) => Promise<T>) {
  const server = await preview({
    configFile: false,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await chromium.launch(launchOptions());
  try {
    return await work(await browser.newPage({ viewport: { width: 1280, height: 720 } }), server.resolvedUrls!.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Builds a module for production and calls one of its exports in Chromium. */
export async function runInBrowser(file: string, name: string, ...args: unknown[]) {
  const outDir = mkdtempSync(join(scratch, 'page-'));
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [codecGlue()],
    worker: { format: 'es', plugins: () => [codecGlue()] },
    build: {
      outDir,
      rolldownOptions: { input: file, preserveEntrySignatures: 'strict', output: { entryFileNames: 'entry.js' } },
    },
  });
  return withSite(outDir, async (page, url) => {
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }));
    await page.goto(url);
    return page.evaluate(`import('/entry.js').then((entry) => entry.${name}(...${JSON.stringify(args)}))`);
  });
}
