import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { box, cylinder, sphere } from '../../src/core/sprites/shapes';
import { corpusPath, hasCorpus } from '../support/corpus';
import { builtLibrary, formatMs, median, medianMs, runInBrowser, scratch, timeCli, versus } from './harness';

const DIRECTIONS = 4;
/** With `BENCH_FULL=1`, all of the 135 sheets and 55,204 frames; otherwise a tenth. */
const [SHEETS, FRAMES] = process.env.BENCH_FULL ? [135, 55_204] : [14, 5_724];

/** A tank about 40 voxels long whose turret turns, so that every fourth frame is a new model to voxelise. */
function tank(seed, poses) {
  const [half, paint] = [9 + (seed % 4), `#${(0x556633 + 0x0307 * (seed % 40)).toString(16)}`];
  const wheels = [-12, -4, 4, 12].map((y) => cylinder([-half - 2, y, 3], [half + 2, y, 3], 3, '#333333'));
  const gun = (turn) => [cylinder([0, 0, 14], [22 * Math.sin(turn), -22 * Math.cos(turn), 14], 1.5, '#445533')];
  return {
    shapes: [box([-half, -18, 3], [half, 18, 10], paint), ...wheels, sphere([0, 0, 10], 8, paint)],
    frames: Array.from({ length: poses }, (_, pose) => gun((2 * Math.PI * pose) / poses)),
    grain: 0.08,
  };
}

async function* baking() {
  const folder = join(scratch, 'sprites');
  mkdirSync(folder);
  const models = Array.from({ length: SHEETS }, (_, sheet) => {
    const path = join(folder, `tank${sheet}.json`);
    writeFileSync(path, JSON.stringify(tank(sheet, Math.floor((FRAMES / DIRECTIONS + sheet) / SHEETS))));
    return path;
  });
  const out = ['-o', join(folder, 'out')];
  const { ms, peakMb } = timeCli(['sprites', ...models, '--directions', `${DIRECTIONS}`, '--size', '64', ...out]);
  yield {
    what: `Command: ${SHEETS} sheets, ${FRAMES.toLocaleString('en')} frames of 64 px`,
    ours: `${formatMs(ms)}, ${peakMb} MB`,
    target: '135 sheets and 55,204 frames in 120 s and 1 GB',
  };

  const { bakeSprites, modelFromShapes } = await builtLibrary('sprites');
  for (const size of [64, 256, 1024]) {
    const bake = () => bakeSprites(modelFromShapes(tank(0, 1)), 'tank', { size });
    const { steps, degrees } = bake().halfSizeError;
    yield {
      what: `Library: a tank from 8 directions at ${size} px`,
      ours: `${formatMs(await medianMs(bake, 3))}; half-size normals off by ${steps.toFixed(1)} steps (${degrees.toFixed(1)}°)`,
    };
  }
  for (const file of hasCorpus ? ['sprites/vox/veh_tank1.vox', 'models/Fox.glb'] : []) {
    yield { what: `Command: ${file} with defaults`, ours: formatMs(timeCli(['sprites', corpusPath(file), ...out]).ms) };
  }
}

async function* lighting() {
  const cases = [
    [50, 3],
    [150, 8],
  ].flatMap((counts) => [4000, 250].map((radius) => [...counts, radius]));
  const results = await runInBrowser('test/bench/sprites-page.ts', 'allFrameTimes', cases);
  for (const [index, [spriteCount, lightCount, radius]] of cases.entries()) {
    const { times, stats } = results[index];
    const added = (lit, unlit = 'unlit') => median(times[lit].map((ms, round) => ms - times[unlit][round]));
    const plus = (name) => `+${formatMs(added(name))}`;
    yield {
      what: `Frame time added by ${lightCount} lights on ${spriteCount} sprites, ${radius > 1000 ? 'all reaching all' : `reaching ${radius} px`}`,
      ours: `${plus('merged')} on ${formatMs(median(times.unlit))} (as a separate picture ${plus('separate')}; with cast shadows ${plus('shadows')})`,
      rival: `${versus('Phaser', added('phaserLit', 'phaserUnlit'), added('merged'))} on ${formatMs(median(times.phaserUnlit))}`,
      target: '2×',
    };
    if (index < cases.length - 1) continue;
    const share = (100 * stats.normalBytes) / stats.colourBytes;
    yield { what: 'Texture memory added by normal pages', ours: `${share.toFixed(1)}%`, target: 'at most 25%' };
  }
}

export async function* run() {
  yield* lighting();
  yield* baking();
}
