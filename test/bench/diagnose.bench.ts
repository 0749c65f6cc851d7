import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/chromium.js';
import type { ImageDiagnosis } from '../../src/core/diagnose/findings';
import { createRaster, type Raster } from '../../src/core/image/raster';
import { corpusFiles, corpusPath, hasCorpus } from '../support/corpus';
import { FAULTS, mapAngles, noFault, withFault } from '../support/map-faults';
import { caseMapPath, readBytes } from '../support/read-map';
import { builtLibrary, formatMs, median, medianMs, type Row, scratch, timeCli, timeProcess, versus } from './harness';

const { diagnoseImage, readImage, repairImage, writeImage } = await builtLibrary();
const read = (path: string): Promise<Raster> => readImage(readBytes(path), path);
const GREENS: Record<string, string> = { '+Y': 'up', '-Y': 'down' };

function repeated(tile: Raster, side: number) {
  const map = createRaster(side, side, tile.channels, 8);
  const length = tile.width * tile.channels;
  for (let y = 0; y < side; y++) {
    const row = tile.data.subarray((y % tile.height) * length, ((y % tile.height) + 1) * length);
    for (let x = 0; x < side; x += tile.width) map.data.set(row, (y * side + x) * tile.channels);
  }
  return map;
}

async function* speed(): AsyncGenerator<Row> {
  const rock = await read('materials/rock/rock_normal.png');
  const map = repeated(rock, 4096);
  const target = 'under 200 ms';
  yield {
    what: 'Diagnose a decoded 4096² map, first call',
    ours: formatMs(await medianMs(() => diagnoseImage(map), 1)),
    target,
  };
  yield {
    what: 'Diagnose a decoded 4096² map, later calls',
    ours: formatMs(await medianMs(() => diagnoseImage(map), 9)),
    target,
  };
  const huge = repeated(rock, 16384);
  yield { what: 'Diagnose a decoded 16384² map', ours: formatMs(await medianMs(() => diagnoseImage(huge))) };

  const [input, output] = [join(scratch, 'map.png'), join(scratch, 'flipped.png')];
  writeFileSync(input, await writeImage(map, 'png'));
  const wallMs = (run: () => { ms: number }) => median([run().ms, run().ms, run().ms]);
  yield { what: '`check`, a 4096² PNG', ours: formatMs(wallMs(() => timeCli(['check', input]))) };
  const oursMs = wallMs(() => timeCli(['convert', input, '-o', output, '--green', 'down']));
  const oiiotool = findProgram('oiiotool');
  const flip = [input, '--chnames', 'R,G,B', '--mulc', '1,-1,1', '--addc', '0,1,0', '-d', 'uint8', '-o', output];
  const rival = oiiotool
    ? versus(
        'oiiotool',
        wallMs(() => timeProcess(oiiotool, flip)),
        oursMs,
      )
    : 'oiiotool is not installed';
  yield { what: '`convert --green down`, a 4096² PNG', ours: formatMs(oursMs), rival };

  const folder = join(scratch, 'maps');
  mkdirSync(folder);
  for (let i = 0; i < 100; i++) copyFileSync('materials/brick/brick_normal.png', join(folder, `${i}.png`));
  yield { what: '`check`, a folder of 100 PNGs of 1024²', ours: formatMs(timeCli(['check', folder]).ms) };
}

async function* caseMaps(): AsyncGenerator<Row> {
  const bumps = await read(caseMapPath('bumps.png'));
  const errors = [];
  for (const letter of 'bcdefghij') {
    const map = await read(caseMapPath(`bumps-${letter}.png`));
    errors.push(mapAngles(repairImage(map, diagnoseImage(map)), bumps));
  }
  const [mean, max] = [Math.max(...errors.map((e) => e.meanDeg)), Math.max(...errors.map((e) => e.maxDeg))];
  yield {
    what: 'Worst of nine repaired test maps, against the clean one',
    ours: `mean ${mean.toFixed(2)}°, worst texel ${max.toFixed(2)}°`,
    target: 'within 0.7°',
  };
}

async function* realMaps(): AsyncGenerator<Row> {
  const tally = { right: 0, unknown: 0, wrong: 0 };
  const faults = { found: 0, tried: 0, wrongGreen: 0 };
  for (const path of Object.keys(corpusFiles)) {
    const { kind, green, greenDisputed } = corpusFiles[path];
    if (kind !== 'normal' || !green || greenDisputed) continue;
    const map = await read(corpusPath(path));
    const verdict = diagnoseImage(map).green ?? 'unknown';
    tally[verdict === 'unknown' ? 'unknown' : verdict === GREENS[green] ? 'right' : 'wrong']++;
    if (!path.startsWith('textures/normal/') || green !== '+Y') continue;

    const diagnose = (fault: typeof noFault): ImageDiagnosis =>
      diagnoseImage(withFault(map, fault, 512), { tiled: false });
    const own = diagnose(noFault).findings.map(({ code }) => code);
    for (const [fault, layout, codes] of Object.values(FAULTS)) {
      const diagnosis = diagnose(fault);
      const found: string[] = diagnosis.findings.map(({ code }) => code);
      const isExact =
        codes.every((code) => found.includes(code)) && found.every((code) => [...codes, ...own].includes(code));
      faults.tried++;
      if (diagnosis.layout === layout && isExact) faults.found++;
      if (diagnosis.green === (codes.includes('green-down') ? 'up' : 'down')) faults.wrongGreen++;
    }
  }
  const total = tally.right + tally.unknown + tally.wrong;
  yield {
    what: `Green on ${total} real maps, names hidden`,
    ours: `${tally.right} right (${Math.round((100 * tally.right) / total)}%), ${tally.unknown} unknown, ${tally.wrong} wrong`,
    target: '80% right, none wrong',
  };
  yield {
    what: `${Object.keys(FAULTS).length} faults put into each real texture`,
    ours: `${faults.found} of ${faults.tried} named exactly; green wrong on ${faults.wrongGreen}`,
  };
}

export async function* run(): AsyncGenerator<Row> {
  yield* speed();
  yield* caseMaps();
  if (hasCorpus) yield* realMaps();
  else yield { what: 'Verdicts on real maps', ours: 'skipped: the third-party files are absent' };
}
