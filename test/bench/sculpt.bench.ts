import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/chromium.js';
import { degreesBetween } from '../support/angles';
import { dot, litSphere, SIDE_LIGHTS, sphereNormal } from '../support/lit-sphere';
import { glbOf, largest, mean, overTexels, sheetOf, torus, vectorAt } from '../support/meshes';
import { builtLibrary, formatMs, median, medianMs, scratch, timeCli, timeProcess, versus } from './harness';

const read = (path) => new Uint8Array(readFileSync(path));
const degrees = (value) => `${value.toFixed(2)}°`;
const bumps = (u, v) => 0.02 * Math.sin(2 * Math.PI * (24 * u + 2 * v)) * Math.cos(2 * Math.PI * 9 * v);
const meanDifference = (a, b, inset) =>
  mean(overTexels(a, (x, y) => degreesBetween(vectorAt(a, x, y), vectorAt(b, x, y)), inset));

function save(name, bytes) {
  writeFileSync(join(scratch, name), bytes);
  return join(scratch, name);
}

async function saveSculpt(columns, rows) {
  const { uvs: _, ...sheet } = sheetOf(torus(bumps), columns, rows);
  return save(`sculpt-${columns}.glb`, await glbOf(sheet));
}

export async function* run() {
  const library = await builtLibrary();
  const simple = save(
    'simple.glb',
    await glbOf(
      sheetOf(
        torus(() => 0),
        20,
        10,
      ),
    ),
  );
  const sculpt = await saveSculpt(512, 128);
  const [ours, theirs] = ['ours.png', 'blender.png'].map((name) => join(scratch, name));
  const bake = (high, size, ...flags) =>
    timeCli(['bake', simple, '--sculpt', high, '-o', ours, '--size', String(size), ...flags]);

  const blender = findProgram('blender');
  const times = { ours: [], blender: [], blenderBake: [] };
  for (let round = 0; round < 3; round++) {
    times.ours.push(bake(sculpt, 2048).ms);
    if (!blender) continue;
    const script = ['--python-exit-code', '1', '-P', 'test/bench/sculpt-blender.py'];
    times.blender.push(timeProcess(blender, ['-b', ...script, '--', simple, sculpt, theirs, '2048']).ms);
    times.blenderBake.push(Number(readFileSync(`${theirs}.ms`, 'utf8')));
  }
  const oursMs = median(times.ours);
  yield {
    what: '131,072 triangles at 2048², command line, files in to PNG out',
    ours: formatMs(oursMs),
    rival: blender
      ? `${versus('Blender, whole run', median(times.blender), oursMs)}; ${versus('its bake step alone', median(times.blenderBake), oursMs)}`
      : 'Blender is not installed',
    target: '2×',
  };
  if (blender) {
    const [a, b] = await Promise.all([ours, theirs].map((path) => library.readImage(read(path), path)));
    // Blender imports a UV seam as a cut, and aims its rays differently on the faces beside it.
    yield { what: 'Mean difference between those maps, away from seams', ours: degrees(meanDifference(a, b, 205)) };
  }
  yield {
    what: 'The same bake in the library, on one core',
    ours: formatMs(await medianMs(() => library.bakeSculpt(read(simple), read(sculpt), { size: 2048 }), 3)),
  };
  yield { what: 'The same at 256², command line', ours: formatMs(bake(sculpt, 256).ms) };
  yield {
    what: 'The same at 4096² with 2 × 2 samples, command line',
    ours: formatMs(bake(sculpt, 4096, '--samples', '2').ms),
  };
  const large = bake(await saveSculpt(2000, 500), 2048);
  yield {
    what: '2,000,000 triangles at 2048², command line',
    ours: `${formatMs(large.ms)}, ${large.peakMb} MB`,
    target: 'under 1,500 MB',
  };

  const ring = ['low', 'high'].map((name) => read(`test/fixtures/sculpt/ring-${name}.glb`));
  const { normals, error } = await library.bakeSculpt(...ring, { size: 512, error: true });
  const reference = await library.readImage(read('test/fixtures/sculpt/ring-blender.png'), 'ring-blender.png');
  yield {
    what: 'Ring: mean difference from Blender’s bake',
    ours: degrees(meanDifference(normals, reference, 16)),
    target: '0.2°',
  };
  yield {
    what: 'Ring: mean error against the sculpt, through the shader’s frame',
    ours: degrees(error.meanDeg),
    target: '2°',
  };

  const sphere = await library.bakeLitPictures(SIDE_LIGHTS.map((light) => litSphere(512, light)));
  const errors = { inner: [], rim: [] };
  overTexels(sphere.normals, (x, y) => {
    const truth = sphereNormal(512, x, y);
    const lit = truth && SIDE_LIGHTS.filter((light) => dot(light, truth) > 0).length;
    if (truth) errors[lit >= 3 ? 'inner' : 'rim'].push(degreesBetween(vectorAt(sphere.normals, x, y), truth));
  });
  const spread = (values) => `mean ${degrees(mean(values))}, worst ${degrees(largest(values))}`;
  yield { what: 'Lit sphere, 8-bit sRGB: where three or more lights reach', ours: spread(errors.inner), target: '2°' };
  yield { what: 'Lit sphere: the rim', ours: spread(errors.rim) };
  const pictures = SIDE_LIGHTS.map((light) => litSphere(2048, light));
  yield {
    what: 'Four lit pictures at 2048², library',
    ours: formatMs(await medianMs(() => library.bakeLitPictures(pictures), 3)),
  };
}
