import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findProgram } from '../../scripts/chromium.js';
import { BLOCK_FORMATS, COMPRESSED_LABELS, FORMAT_LAYOUTS } from '../../src/core/compress/formats';
import type { Raster } from '../../src/core/image/raster';
import { NVCOMPRESS_FLAGS, NVCOMPRESS_MAPS, nvcompress, plainTga } from '../support/compression';
import { corpusPath, hasCorpus } from '../support/corpus';
import { builtLibrary, formatMs, median, medianMs, type Row, scratch, timeCli, timeProcess, versus } from './harness';

const library = await builtLibrary();
const hasRival = Boolean(findProgram('nvcompress'));
const NO_RIVAL = 'nvcompress is not installed';
const BUNDLED = ['brick', 'cobbles', 'rock', 'leather']
  .map((name) => `materials/${name}/${name}_normal.png`)
  .filter(existsSync);

const load = (path: string): Promise<Raster> => library.readImage(readFileSync(path), path, { rgba8: true });
const degrees = ({ meanDeg, p99Deg }) => `${meanDeg.toFixed(2)}° mean, ${p99Deg.toFixed(2)}° p99`;

async function errorOf(map: Raster, file: Uint8Array, layout: string) {
  return library.measureAngleError(map, await library.readImage(file, 'encoded'), { format: layout });
}

/** The top left 512² of each map in turn, tiled over a square. */
function mosaic(maps: Raster[], side: number): Raster {
  const data = new Uint8Array(side * side * 4);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x += 512) {
      const map = maps[((x >> 9) + (y >> 9)) % maps.length];
      const from = (y % 512) * map.width * 4;
      data.set(map.data.subarray(from, from + 512 * 4), (y * side + x) * 4);
    }
  }
  return { width: side, height: side, channels: 4, data };
}

async function* quality(paths: string[]): AsyncIterable<Row> {
  for (const format of BLOCK_FORMATS) {
    const [layout] = FORMAT_LAYOUTS[format];
    for (const path of paths) {
      const map = await load(path);
      const ours = await errorOf(map, await library.compressNormalMap(map, { format, mips: false }), layout);
      const theirs = hasRival && (await errorOf(map, nvcompress(map, format, scratch), layout));
      yield {
        what: `${COMPRESSED_LABELS[format]} error, ${basename(path)}`,
        ours: degrees(ours),
        rival: theirs
          ? `nvcompress: ${degrees(theirs)} (ours ${(100 - (100 * ours.meanDeg) / theirs.meanDeg).toFixed(0)}% less)`
          : NO_RIVAL,
        target: format === 'bc1' ? '' : 'less; aim 10% less',
      };
    }
  }
}

async function* blockSpeed(map: Raster, runs: number): AsyncIterable<Row> {
  const [input, output] = [join(scratch, 'map.tga'), join(scratch, 'map.dds')];
  writeFileSync(input, plainTga(map));
  const repeat = (run: () => { ms: number }) => median(Array.from({ length: runs }, () => run().ms));
  const target = map.width === 4096 ? 'faster; aim 2×' : '';
  for (const format of BLOCK_FORMATS) {
    const what = `${COMPRESSED_LABELS[format]} at ${map.width}²`;
    const against = (oursMs: number, ...flags: string[]) => {
      if (!hasRival) return NO_RIVAL;
      const args = ['-normal', ...flags, NVCOMPRESS_FLAGS[format], input, output];
      // nvcompress takes some ten seconds over a large BC1.
      const time = () => timeProcess('nvcompress', args);
      return versus('nvcompress', format === 'bc1' ? time().ms : repeat(time), oursMs);
    };
    const libraryMs = await medianMs(async () => {
      const read = await library.readImage(readFileSync(input), input);
      writeFileSync(output, await library.compressNormalMap(read, { format, mips: false }));
    }, runs);
    yield {
      what: `${what}, TGA to DDS, no mips: library, one thread`,
      ours: formatMs(libraryMs),
      rival: against(libraryMs, '-nomips'),
      target,
    };
    const cliMs = repeat(() => timeCli(['convert', input, '-o', output, '--format', format]));
    yield { what: `${what}, TGA to DDS with mips: \`convert\``, ours: formatMs(cliMs), rival: against(cliMs), target };
  }
}

async function* basis(map: Raster): AsyncIterable<Row> {
  for (const format of ['uastc', 'etc1s'] as const) {
    for (const layout of FORMAT_LAYOUTS[format]) {
      let file = new Uint8Array();
      const ms = await medianMs(async () => (file = await library.compressNormalMap(map, { format, layout })), 1);
      yield {
        what: `${COMPRESSED_LABELS[format]} (${layout}) at ${map.width}² with mips: library, one thread`,
        ours: `${formatMs(ms)}, ${degrees(await errorOf(map, file, layout))}, ${Math.round(file.length / 1024)} KiB`,
      };
    }
  }
}

export async function* run(): AsyncIterable<Row> {
  const paths = hasCorpus ? NVCOMPRESS_MAPS.map(corpusPath) : BUNDLED;
  const maps = await Promise.all(paths.map(load));
  yield* quality(paths);
  yield* blockSpeed(mosaic(maps, 4096), 3);
  yield* blockSpeed(mosaic(maps, 512), 3);
  yield* basis(mosaic(maps, 1024));
  if (process.env.BENCH_FULL) yield* blockSpeed(mosaic(maps, 12800), 1);
}
