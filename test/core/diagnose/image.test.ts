import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseFixes, type ImageDiagnosis } from '../../../src/core/diagnose/findings';
import { diagnoseImage } from '../../../src/core/diagnose/image';
import { repairImage } from '../../../src/core/diagnose/repair';
import { createRaster, type Raster } from '../../../src/core/image/raster';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { TAU } from '../../support/heights';
import { FAULTS, mapAngles, normalsOf, paint, withFault } from '../../support/map-faults';
import { caseMapPath, readMap } from '../../support/read-map';

const expected = JSON.parse(readFileSync(caseMapPath('expected.json'), 'utf8'));
const bumps = await readMap(caseMapPath('bumps.png'));
const stripes = await readMap(caseMapPath('stripes.png'));
const codesOf = ({ findings }: ImageDiagnosis) => findings.map(({ code }) => code);

/** Tiles at 256 px, and spans about -6..6. */
const hills = (x: number, y: number) =>
  3 * Math.sin((TAU * (3 * x + 2 * y)) / 256) +
  2 * Math.sin((TAU * (4 * x - 7 * y)) / 256 + 1) +
  Math.cos((TAU * (11 * x + 5 * y)) / 256);
const hillNormals = normalsOf(256, 256, hills);
const grey = (side: number, valueAt: (x: number, y: number) => number) =>
  paint(side, side, (x, y) => Array(3).fill(valueAt(x, y)));
const hillHeights = (side: number, sign = 1) =>
  grey(side, (x, y) => 0.5 + (sign * hills((x * 256) / side, (y * 256) / side)) / 12);

describe('the case maps', () => {
  const FINDINGS: Record<string, string[]> = {
    'bumps-b.png': ['green-down'],
    'bumps-c.png': ['packed-layout'],
    'bumps-d.png': ['packed-layout'],
    'bumps-e.png': ['packed-layout'],
    'bumps-f.png': ['packed-layout'],
    'bumps-g.png': ['z-range'],
    'bumps-h.png': ['srgb-curve'],
    'bumps-j.png': ['alpha-data'],
  };

  it.each(Object.keys(expected))('gives %s its verdict and no other finding', async (name) => {
    const diagnosis = diagnoseImage(await readMap(caseMapPath(name)), { fileName: name });
    const { kind, layout, green } = expected[name];
    expect([diagnosis.kind, diagnosis.layout, diagnosis.green]).toEqual([kind, layout, green]);
    expect(codesOf(diagnosis)).toEqual(FINDINGS[name] ?? []);
  });

  it.each(Object.keys(expected).filter((name) => expected[name].fixedEquals))(
    'repairs %s to within 0.7°',
    async (name) => {
      const map = await readMap(caseMapPath(name));
      const repaired = repairImage(map, diagnoseImage(map));
      const { meanDeg, maxDeg } = mapAngles(repaired, bumps);
      expect(meanDeg).toBeLessThan(0.7);
      // Above flat, one level of the sRGB curve spans two plain ones, which no repair can tell apart.
      expect(maxDeg).toBeLessThan(name === 'bumps-h.png' ? 1 : 0.7);
      expect(codesOf(diagnoseImage(repaired))).toEqual([]);
    },
  );
});

describe.each([
  ['bumps', bumps],
  ['hills', hillNormals],
])('faults put into %s', (_, clean) => {
  it.each(Object.entries(FAULTS))('finds and repairs: %s', (_name, [fault, layout, codes]) => {
    const faulty = withFault(clean, fault);
    const diagnosis = diagnoseImage(faulty);
    expect([diagnosis.layout, codesOf(diagnosis)]).toEqual([layout, codes]);
    expect(mapAngles(repairImage(faulty, diagnosis), clean).meanDeg).toBeLessThan(0.7);
  });
});

describe('green', () => {
  const redFlipped = withFault(hillNormals, (r, g, b) => [1 - r, g, b, 1]);

  it('calls a red-flipped map green down, says so, and offers the flip that restores it exactly', () => {
    const map = withFault(bumps, (r, g, b) => [1 - r, g, b, 1]);
    const diagnosis = diagnoseImage(map);
    expect(diagnosis.findings).toMatchObject([{ code: 'green-down', fix: 'flip-green', alternative: 'flip-red' }]);
    expect(diagnosis.findings[0].message).toMatch(/red flipped.*dents/);
    const fixes = chooseFixes(diagnosis.findings, ['flip-red'], true);
    expect(mapAngles(repairImage(map, diagnosis, { fixes }), bumps).maxDeg).toBe(0);
  });

  it.each([64, 256, 700])('lets a %i px height map tell a flipped red from a flipped green', (side) => {
    const heights = hillHeights(side);
    expect(diagnoseImage(redFlipped, { heights })).toMatchObject({
      green: 'up',
      findings: [{ code: 'red-flipped', sure: true }],
    });
    const { green, findings } = diagnoseImage(withFault(hillNormals, FAULTS['green down'][0]), { heights });
    expect([green, findings[0].fix, findings[0].alternative]).toEqual(['down', 'flip-green', undefined]);
    expect(codesOf(diagnoseImage(hillNormals, { heights }))).toEqual([]);
  });

  it('only offers to invert a map whose height map may be a depth map', () => {
    expect(diagnoseImage(hillNormals, { heights: hillHeights(256, -1) }).findings).toMatchObject([
      { code: 'inverted', sure: false },
    ]);
  });

  it('ignores the height map of another surface', () => {
    const heights = grey(256, (x, y) => 0.5 + 0.4 * Math.sin(x * 0.9) * Math.sin(y * 1.3));
    expect(codesOf(diagnoseImage(redFlipped, { heights }))).toEqual(['green-down']);
  });

  it('follows the name only where the pixels are silent', () => {
    expect(diagnoseImage(stripes, { fileName: 'wall_nor_dx.png' }).green).toBe('down');
    expect(diagnoseImage(stripes, { fileName: 'Wall_NormalGL.png' }).green).toBe('up');
    expect(diagnoseImage(bumps, { fileName: 'wall_nor_dx.png' })).toMatchObject({
      green: 'up',
      findings: [{ code: 'name-mismatch' }],
    });
    expect(diagnoseImage(redFlipped, { fileName: 'wall_nor_gl.png' }).green).toBe('down');
  });

  it.each([
    ['a flat map', () => 0],
    ['a grid of straight grooves', (x: number, y: number) => Math.sin(x / 2) + Math.sin(y / 3)],
    ['a paraboloid, whose mirror in Y is a saddle', (x: number, y: number) => -((x - 64) ** 2 + (y - 64) ** 2) / 300],
  ])('is unknown for %s', (_, surface) => {
    const diagnosis = diagnoseImage(normalsOf(128, 128, surface), { tiled: false });
    expect([diagnosis.green, codesOf(diagnosis)]).toEqual(['unknown', []]);
  });

  it('is never wrong on waves of any size, direction and fineness', () => {
    const rate = fc.double({ min: -2.5, max: 2.5, noNaN: true });
    const waves = fc.array(fc.tuple(rate, rate), { minLength: 1, maxLength: 4 });
    const side = fc.integer({ min: 8, max: 100 });
    fc.assert(
      fc.property(waves, side, side, fc.boolean(), (rates, width, height, isDown) => {
        const surface = (x: number, y: number) =>
          rates.reduce((sum, [a, b], i) => sum + (0.3 * Math.sin(a * x + b * y + i)) / (Math.hypot(a, b) + 0.1), 0);
        const map = withFault(normalsOf(width, height, surface), (r, g, b) => [r, isDown ? 1 - g : g, b, 1]);
        const { green, findings } = diagnoseImage(map);
        expect(green).not.toBe(isDown ? 'up' : 'down');
        expect(findings.filter(({ code, sure }) => code === 'xy-swapped' && sure)).toEqual([]);
      }),
      { seed: 8, numRuns: 80 },
    );
  });

  it('is unknown for noise, and for islands of random flat facets', () => {
    const hash = (...values: number[]) =>
      Math.abs(Math.sin(values.reduce((sum, v) => sum * 31.7 + v * 12.9898, 0.5)) * 43758.5453) % 1;
    for (let seed = 0; seed < 12; seed++) {
      const cell = seed < 2 ? 1 : 10 + 4 * seed;
      const map = paint(192, 192, (x, y) => {
        const [i, j] = [Math.floor((x + 0.6 * y) / cell), Math.floor((y - 0.7 * x) / cell)];
        return [0.4 + 0.2 * hash(i, j, seed), 0.4 + 0.2 * hash(j, seed, i, 1), 0.99];
      });
      expect(diagnoseImage(map).green, `seed ${seed}`).toBe('unknown');
    }
  });

  it('finds one small bump in a large flat atlas, and sees through enlargement', () => {
    const sparse = createRaster(2048, 2048, 3, 8);
    for (let i = 0; i < sparse.data.length; i++) sparse.data[i] = i % 3 === 2 ? 255 : 128;
    for (let y = 0; y < 128; y++) {
      for (let i = 0; i < 128 * 3; i++) {
        sparse.data[((y + 700) * 2048 + 1500) * 3 + i] =
          bumps.data[(y * 128 + Math.floor(i / 3)) * bumps.channels + (i % 3)];
      }
    }
    expect(diagnoseImage(sparse)).toMatchObject({ green: 'up', findings: [] });
    const large = normalsOf(768, 768, (x, y) => 24 * hills(x / 24, y / 24));
    expect(diagnoseImage(large).green).toBe('up');
  });
});

describe('kinds', () => {
  it('knows object-space normals on a black background', () => {
    const map = paint(128, 128, (x, y) => {
      const [around, down] = [(TAU * x) / 100, (Math.PI * y) / 128];
      const normal = [Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around)];
      return x < 100 ? normal.map((v) => (v + 1) / 2) : [0, 0, 0];
    });
    expect(diagnoseImage(map)).toMatchObject({ kind: 'object-normal', findings: [{ code: 'object-space' }] });
  });

  it.each([
    ['sky', [0.53, 0.81, 0.92]],
    ['denim', [0.35, 0.42, 0.75]],
    ['sand', [0.8, 0.72, 0.55]],
    ['plaster', [0.75, 0.74, 0.88]],
    ['soil', [0.25, 0.2, 0.17]],
    ['moss', [0.45, 0.55, 0.05]],
  ])('does not take shaded %s for normals', (_, colour) => {
    const picture = paint(128, 128, (x, y) => colour.map((value) => value * (1 + hills(2 * x, 2 * y) / 30)));
    expect(diagnoseImage(picture)).toMatchObject({ kind: 'other', findings: [] });
  });

  it.each([
    ['steel_MetallicSmoothness.png', 'other', (a: number, b: number) => [a, a, a, b]],
    ['brick_Height.png', 'height', (a: number, b: number) => [a, a, a, b]],
    ['rock_MaskMap.png', 'other', (a: number, b: number) => [0, a, 0, b]],
    ['wall_orm.png', 'other', (a: number, b: number) => [a, b, 0]],
    ['denim_BaseColor.png', 'other', (a: number, b: number) => [a, b, 0.75]],
  ])('believes the name %s where two channels only happen to be near the middle', (fileName, kind, texel) => {
    const mask = paint(256, 256, (x, y) =>
      texel(0.5 + hills(x, y) / 40, 0.5 + Math.sin(x / 5) * Math.sin(y / 3) * 0.1),
    );
    expect(diagnoseImage(mask, { fileName })).toMatchObject({ kind, findings: [] });
  });

  it('believes slopes against a name', () => {
    const packed = withFault(hillNormals, (r, g) => [1, g, g, r]);
    expect(diagnoseImage(packed, { fileName: 'wall_bump.png' })).toMatchObject({ kind: 'normal', layout: 'ag' });
  });

  it('does not level shingles, which lean but do not climb', () => {
    const shingles = paint(256, 256, (_, y) => Array(3).fill((y % 32) / 31));
    expect(codesOf(diagnoseImage(bakeNormalMap(shingles, { depth: 0.04 })))).toEqual([]);
  });

  it('takes grey for heights unless its name says otherwise', () => {
    expect(diagnoseImage(hillHeights(256))).toMatchObject({ kind: 'height', findings: [] });
    expect(diagnoseImage(hillHeights(256), { fileName: 'wall_roughness.png' }).kind).toBe('other');
  });

  it('leaves a sprite’s silhouette and a black background alone', () => {
    const sprite = withFault(bumps, (r, g, b, x, y) => (Math.hypot(x - 64, y - 64) < 50 ? [r, g, b, 1] : [0, 0, 0, 0]));
    expect(diagnoseImage(sprite)).toMatchObject({ kind: 'normal', layout: 'rgb', green: 'up', findings: [] });
  });

  it('does not level a sprite that leans all over', () => {
    const tilted = withFault(bumps, FAULTS['tilted 15°'][0]);
    const sprite = withFault(tilted, (r, g, b, x, y) => [r, g, b, Math.hypot(x - 64, y - 64) < 60 ? 1 : 0]);
    expect(codesOf(diagnoseImage(sprite))).toEqual([]);
  });

  it('does not flatten a map of one leaning normal', () => {
    const map = paint(4, 4, () => [0.8, 0.5, 0.9]);
    const diagnosis = diagnoseImage(map);
    expect(diagnosis.findings).toMatchObject([{ code: 'tilt', sure: false }]);
    expect(mapAngles(repairImage(map, diagnosis), map).maxDeg).toBe(0);
  });

  it('gives a verdict with no NaN in it for any raster at all', () => {
    const side = fc.integer({ min: 1, max: 40 });
    const values = fc.array(fc.oneof(fc.float(), fc.float({ min: 0, max: 1 }), fc.constantFrom(0, 0.5, 1)), {
      minLength: 1,
    });
    fc.assert(
      fc.property(
        side,
        side,
        fc.constantFrom(1, 2, 3, 4),
        fc.constantFrom(8, 16, 32),
        values,
        (width, height, channels, bits, samples) => {
          const image: Raster = createRaster(width, height, channels, bits);
          const max = { 8: 255, 16: 65535, 32: 1 }[bits];
          for (let i = 0; i < image.data.length; i++) image.data[i] = samples[i % samples.length] * max;
          for (const layout of [undefined, 'rgb', 'ag'] as const) {
            const diagnosis = diagnoseImage(image, { layout, heights: image });
            expect(JSON.stringify(diagnosis)).not.toMatch(/NaN|null|Infinity/);
            expect(repairImage(image, diagnosis)).toMatchObject({ width, height });
          }
        },
      ),
      { seed: 8, numRuns: 150 },
    );
  });
});

describe('seams', () => {
  const cut = normalsOf(200, 256, hills);

  it('names the edges that do not match, and blends only near them', () => {
    const diagnosis = diagnoseImage(cut, { tiled: true });
    expect(diagnosis.findings).toMatchObject([{ code: 'seam', sure: false }]);
    expect(diagnosis.findings[0].message).toMatch(/left and right edges differ/);
    const blended = repairImage(cut, diagnosis, { fixes: ['blend-seams'] });
    expect(codesOf(diagnoseImage(blended, { tiled: true }))).toEqual([]);
    const middle = (map: Raster) => withFault(map, (r, g, b) => [r, g, b, 1], 160);
    expect(mapAngles(middle(blended), middle(cut)).maxDeg).toBeLessThan(0.5);
  });

  it('are only a note, unless the caller or the name says that the map repeats', () => {
    expect(codesOf(diagnoseImage(cut, { fileName: 'seamless/roof_tiles_n.png' }))).toEqual([]);
    expect(diagnoseImage(cut).notes.join()).toMatch(/does not tile/);
    expect(codesOf(diagnoseImage(cut, { fileName: 'RockTileable_n.png' }))).toEqual(['seam']);
    expect(codesOf(diagnoseImage(cut, { fileName: 'rock_seamless_n.png', tiled: false }))).toEqual([]);
  });
});

describe('terraces', () => {
  // Sixteen levels from trough to crest.
  const gentle = (x: number, y: number) => 0.5 + (Math.sin((TAU * x) / 256) + Math.sin((TAU * y) / 256)) * (4 / 255);
  const heights = grey(256, gentle);
  const truth = normalsOf(256, 256, (x, y) => 128 * gentle(x, y));
  const bake = (map: Raster) => bakeNormalMap(map, { depth: 0.5 });

  it.each([
    ['heights', heights, bake],
    ['the normals baked from them', bake(heights), (map: Raster) => map],
  ])('are found in %s, and smoothing more than halves their error', (_, image, toNormals) => {
    const diagnosis = diagnoseImage(image);
    expect(diagnosis.findings).toMatchObject([{ code: 'terraces', fix: 'smooth', sure: false }]);
    const smoothed = repairImage(image, diagnosis, { fixes: ['smooth'] });
    expect(mapAngles(toNormals(smoothed), truth).meanDeg).toBeLessThan(mapAngles(toNormals(image), truth).meanDeg / 2);
    expect(codesOf(diagnoseImage(smoothed))).toEqual([]);
  });
});
