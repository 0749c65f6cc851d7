import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/chromium.js';
import type { Raster } from '../../src/core/image/raster';
import { heightsOf, waves, worstDifference } from '../support/heights';
import {
  builtLibrary,
  formatMs,
  median,
  medianMs,
  type Row,
  runInBrowser,
  scratch,
  timeCli,
  timeProcess,
  versus,
  withSite,
} from './harness';

const library = await builtLibrary();

/** Bumps with grain, `size` on a side: a tile of 1024 repeated, with noise that is not, so no codec sees a repeat. */
function terrain(size: number): Raster {
  const tile = heightsOf(1024, 1024, (u, v) => 0.7 * waves(u, v) + 0.25 * waves(11 * v, 7 * u), 8).data;
  const data = new Uint8Array(size * size);
  for (let y = 0, state = 1; y < size; y++) {
    for (let x = 0; x < size; x++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      data[y * size + x] = tile[(y & 1023) * 1024 + (x & 1023)] + (state >>> 30);
    }
  }
  return { width: size, height: size, channels: 1, data };
}

async function terrainFile(size: number, name = `terrain-${size}.png`) {
  writeFileSync(join(scratch, name), await library.writeImage(terrain(size), 'png'));
  return join(scratch, name);
}

const megabytes = (path: string) => `${(statSync(path).size / 1e6).toFixed(1)} MB file`;

async function* inBrowser(): AsyncIterable<Row> {
  for (const [what, grain] of [
    ['grainy waves', 12],
    ['pure noise', 255],
  ] as const) {
    const { ours, plain } = await runInBrowser('test/bench/bake.browser.ts', 'timeBakes', 2048, grain);
    const rival = versus('the article’s loop', plain, ours);
    yield { what: `Bake 2048² RGBA in Chromium, ${what}`, ours: formatMs(ours), rival, target: '20×' };
  }
}

/** Drags the depth slider for three seconds, and gives the time between the page's frames. */
async function* inStage(): AsyncIterable<Row> {
  const file = await terrainFile(4096);
  yield* await withSite('dist/app', async (page, url) => {
    const fullMap = () => page.locator('.pane-label', { hasText: 'strength' }).waitFor();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(url);
    await page.getByText('Bake', { exact: true }).first().click();
    await page.getByText('704 × 1024').waitFor();
    const start = performance.now();
    await page.locator('header input[type=file]').setInputFiles(file);
    await page.getByText('4096 × 4096').waitFor();
    const firstMs = performance.now() - start;
    await fullMap();
    const field = (await page.getByLabel('Depth', { exact: true }).boundingBox())!;
    const y = field.y + field.height / 2;
    await page.mouse.move(field.x - 70, y);
    await page.mouse.down();
    const gaps = page.evaluate<number[]>(`(async () => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) < times[0] + 3000) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, i) => time - times[i]);
    })()`);
    for (const end = performance.now() + 3000; performance.now() < end; ) {
      await page.mouse.move(field.x - 70 + 30 * Math.sin(performance.now() / 200), y);
    }
    const frames = await gaps;
    await page.mouse.up();
    const released = performance.now();
    await fullMap();
    return [
      { what: 'Stage: from opening a 4096² PNG to its draft', ours: formatMs(firstMs) },
      {
        what: 'Stage: frames while dragging depth on 4096²',
        ours: `median ${formatMs(median(frames))}, worst ${formatMs(Math.max(...frames))}`,
        target: 'smooth',
      },
      { what: 'Stage: from letting go to the full 4096² map', ours: formatMs(performance.now() - released) },
    ];
  });
}

function timeNvidia(input: string, oursMs: number) {
  const [nvcompress, oiiotool] = [findProgram('nvcompress'), findProgram('oiiotool')];
  if (!nvcompress || !oiiotool) return 'nvcompress or oiiotool is not installed';
  const [dds, png] = [join(scratch, 'rival.dds'), join(scratch, 'rival.png')];
  const bake = timeProcess(nvcompress, ['-silent', '-tonormal', '-nomips', '-rgb', input, dds]);
  const convert = timeProcess(oiiotool, [dds, '-o', png]);
  const peakMb = Math.max(bake.peakMb, convert.peakMb);
  return `${versus('nvcompress + oiiotool', bake.ms + convert.ms, oursMs)}, ${peakMb} MB, ${megabytes(png)}`;
}

async function* onCommandLine(): AsyncIterable<Row> {
  const output = join(scratch, 'normals.png');
  for (const size of process.env.BENCH_FULL ? [256, 4096, 8192, 16384] : [256, 4096, 8192]) {
    const input = await terrainFile(size);
    const { ms, peakMb } = timeCli(['bake', input, '-o', output]);
    yield {
      what: `\`bake\` ${size}² PNG to PNG`,
      ours: `${formatMs(ms)}, ${peakMb} MB, ${megabytes(output)}`,
      rival: size <= 4096 ? timeNvidia(input, ms) : undefined,
      target: size === 4096 ? '3×, under 400 MB' : size > 4096 ? 'linear' : undefined,
    };
  }
  const batch: string[] = [];
  for (let i = 0; i < 24; i++) batch.push(await terrainFile(1024, `batch-${i}.png`));
  const { ms, peakMb } = timeCli(['bake', ...batch, '-o', join(scratch, 'batch')]);
  yield { what: '`bake` 24 files of 1024²', ours: `${formatMs(ms)}, ${peakMb} MB` };
}

async function* inLibrary(): AsyncIterable<Row> {
  const heights = terrain(2048);
  const normals = library.bakeNormalMap(heights);
  const awkward = library.bakeNormalMap(terrain(2003));
  const operations = {
    'Bake 2048² grey': () => library.bakeNormalMap(heights),
    'Bake 2048², Scharr, 16 bits': () => library.bakeNormalMap(heights, { filter: 'scharr', bits: 16 }),
    'Bake 2048², blur 16': () => library.bakeNormalMap(heights, { blur: 16 }),
    'Heights from 2048² normals': () => library.heightFromNormals(normals),
    'Heights from 2003² normals (a prime side)': () => library.heightFromNormals(awkward),
    'Blend 2048², detail repeated 8 times': () => library.blendNormalMaps(normals, normals, { detailTiling: 8 }),
    'Occlusion 2048², one core': () => library.bakeOcclusionMap(heights),
    'Curvature 2048²': () => library.bakeCurvatureMap(heights),
  };
  for (const [what, work] of Object.entries(operations)) yield { what, ours: formatMs(await medianMs(work, 3)) };

  const surface = heightsOf(512, 512, waves);
  const relief = library.heightFromNormals(library.bakeNormalMap(surface, { depth: 0.04 }));
  const low = (surface.data as Float32Array).reduce((a, b) => Math.min(a, b));
  const found = relief.heights.data.map((value: number) => low + (value * relief.depth) / 0.04);
  const error = worstDifference(found, surface.data) / (relief.depth / 0.04);
  yield { what: 'Height to 8-bit normals and back, worst error', ours: `${(100 * error).toFixed(2)}%`, target: '1%' };
}

export async function* run(): AsyncIterable<Row> {
  yield* inBrowser();
  yield* inStage();
  yield* onCommandLine();
  yield* inLibrary();
}
