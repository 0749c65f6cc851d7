import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Raster, toRgba8 } from '../../../src/core/image/raster';
import { readImage } from '../../../src/core/image/read';
import { bakeNormalMap } from '../../../src/core/normals/bake';
import { heightSchema } from '../../../src/core/normals/bake-schema';
import { heightField, heightRows } from '../../../src/core/normals/height-rows';
import expected from '../../fixtures/maps/expected.json';
import { degreesBetween } from '../../support/angles';
import { bakePlainly } from '../../support/article-bake';
import { heightsOf, noise, normalAt, TAU, waves, worstDifference, worstOver } from '../../support/heights';

const FILTERS = ['central', 'sobel', 'scharr'] as const;
const EDGES = ['wrap', 'extend', 'clamp'] as const;
const readCase = (name: string) => readImage(readFileSync(`test/fixtures/maps/${name}`), name);
const worstAngle = (map: Raster, normal: number[]) =>
  worstOver(map, (x, y) => degreesBetween(normalAt(map, x, y), normal));

function noisyRgba(width: number, height: number, spread = 256): Raster {
  const random = noise(width + height);
  return { width, height, channels: 4, data: Uint8Array.from({ length: width * height * 4 }, () => random() * spread) };
}

describe('against the article’s formula', () => {
  it('is within one step on every texel, at any size and strength', () => {
    const side = fc.integer({ min: 1, max: 90 });
    fc.assert(
      fc.property(side, side, fc.double({ min: -50, max: 50, noNaN: true }), (width, height, strength) => {
        const image = noisyRgba(width, height);
        const { data } = bakeNormalMap(image, { edge: 'clamp', strength });
        expect(worstDifference(data, bakePlainly(image.data, width, height, strength))).toBeLessThanOrEqual(1);
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  // The table of normals serves the first to its end, and is given up part of the way through the second.
  it.each([12, 256])('is within one step on a large image with %i levels of noise', (spread) => {
    const image = noisyRgba(400, 300, spread);
    const { data } = bakeNormalMap(image, { edge: 'clamp', strength: 3 });
    expect(worstDifference(data, bakePlainly(image.data, 400, 300, 3))).toBeLessThanOrEqual(1);
  });
});

describe('against normals worked out by hand', () => {
  it.each(FILTERS)('leans every texel of a ramp downhill with %s, at any size, shape and blur', (filter) => {
    for (const [width, height, blur] of [
      [64, 64, 0],
      [200, 50, 0],
      [2, 3, 0],
      [31, 90, 2.5],
      [5, 4, 20],
    ]) {
      const ramp = heightsOf(width, height, (u, v) => 0.5 * u + 0.25 * v);
      expect(worstAngle(bakeNormalMap(ramp, { depth: 2, filter, blur, bits: 16 }), [-1, 0.5, 1])).toBeLessThan(0.01);
    }
  });

  it.each(FILTERS)('gives a sphere its radii with %s, up to the border', (filter) => {
    const rise = (u: number, v: number) => Math.sqrt(1 - (u - 0.5) ** 2 - (v - 0.5) ** 2);
    const map = bakeNormalMap(heightsOf(256, 256, rise), { depth: 1, filter, bits: 16 });
    const errorAt = (x: number, y: number) => {
      const [u, v] = [(x + 0.5) / 256, (y + 0.5) / 256];
      return degreesBetween(normalAt(map, x, y), [u - 0.5, 0.5 - v, rise(u, v)]);
    };
    expect(worstOver(map, errorAt)).toBeLessThan(0.3);
    expect(errorAt(40, 200)).toBeLessThan(0.01);
  });

  it.each([
    ['central', 0, 1],
    ['sobel', 1 / 4, 2 / 4],
    ['scharr', 3 / 16, 10 / 16],
  ] as const)('weighs a lone texel as the %s kernel does', (filter, corner, side) => {
    const spike = heightsOf(5, 5, (u, v) => Number(u === 0.5 && v === 0.5));
    const map = bakeNormalMap(spike, { strength: 1, filter, bits: 16 });
    expect(degreesBetween(normalAt(map, 3, 2), [side, 0, 1])).toBeLessThan(0.01);
    expect(degreesBetween(normalAt(map, 2, 3), [0, -side, 1])).toBeLessThan(0.01);
    expect(degreesBetween(normalAt(map, 1, 1), [-corner, corner, 1])).toBeLessThan(0.01);
  });

  it.each([64, 1024])('gives the default depth the same relief at %i px', (size) => {
    const ramp = heightsOf(size, 4, (u) => u);
    expect(worstAngle(bakeNormalMap(ramp, { bits: 16 }), [-0.04, 0, 1])).toBeLessThan(0.01);
  });

  it('bakes a 16-bit ramp with no terrace and no seam', async () => {
    const { bakeStrength, bakedNormal } = expected['ramp-16bit.png'];
    const map = bakeNormalMap(await readCase('ramp-16bit.png'), { strength: bakeStrength, bits: 16 });
    expect(worstAngle(map, bakedNormal)).toBeLessThan(0.01);
  });
});

describe('options', () => {
  it('wraps an image that tiles', async () => {
    const image = await readCase('waves-tile.png');
    expect(worstDifference(bakeNormalMap(image).data, bakeNormalMap(image, { edge: 'wrap' }).data)).toBe(0);
  });

  it.each(EDGES)('bakes grey and RGBA alike with %s edges and green down', (edge) => {
    const grey = heightsOf(290, 256, (u, v) => (u < 0.002 ? 1 : 0.5 * waves(u, v)), 8);
    const [fromGrey, fromRgba] = [grey, toRgba8(grey)].map((image) => bakeNormalMap(image, { edge, green: 'down' }));
    expect(worstDifference(fromGrey.data, fromRgba.data)).toBe(0);
  });

  it('flips Y for green down, and both for inverted heights', () => {
    const ramp = heightsOf(8, 8, (u, v) => 0.5 * u + 0.25 * v);
    expect(worstAngle(bakeNormalMap(ramp, { depth: 1, green: 'down', bits: 16 }), [-0.5, -0.25, 1])).toBeLessThan(0.01);
    expect(worstAngle(bakeNormalMap(ramp, { depth: 1, invert: true, bits: 16 }), [0.5, -0.25, 1])).toBeLessThan(0.01);
  });

  it.each([
    ['red', 10],
    ['green', 20],
    ['blue', 60],
    ['alpha', 40],
    ['luminance', 30],
  ] as const)('reads the height from %s', (channel, step) => {
    const data = Uint8Array.of(0, 0, 0, 0, 10, 20, 60, 40, 20, 40, 120, 80);
    const map = bakeNormalMap({ width: 3, height: 1, channels: 4, data }, { channel, strength: 2, bits: 16 });
    expect(worstAngle(map, [(-4 * step) / 255, 0, 1])).toBeLessThan(0.01);
  });

  it('keeps alpha only on request', () => {
    const image: Raster = { width: 2, height: 1, channels: 2, data: Uint8Array.of(9, 0, 9, 7) };
    expect([...bakeNormalMap(image).data]).toEqual([128, 128, 255, 255, 128, 128, 255, 255]);
    expect([...bakeNormalMap(image, { keepAlpha: true }).data]).toEqual([128, 128, 255, 0, 128, 128, 255, 7]);
    expect(bakeNormalMap(image, { keepAlpha: true, bits: 16 }).data[7]).toBe(7 * 257);
  });

  it.each([0.5, 1.7, 6])('blurs a wave as a Gaussian of %f texels does', (blur) => {
    const field = heightField(
      heightsOf(128, 128, (u, v) => Math.cos(TAU * (u + 2 * v))),
      heightSchema.parse({ blur }),
    );
    const row = new Float32Array(128);
    heightRows(field, 0, 0)(row);
    const kept = Math.exp(-0.5 * (blur * (TAU / 128)) ** 2 * (1 + 4));
    expect(
      worstDifference(
        row,
        field.image.data.slice(0, 128).map((value) => value * kept),
      ),
    ).toBeLessThan(0.003);
  });

  it('leaves what is flat exactly flat after a blur', () => {
    const image = heightsOf(200, 200, (u, v) => (u < 0.3 && v < 0.3 ? waves(u, v) : 0), 8);
    const { data } = bakeNormalMap(image, { blur: 2.3, edge: 'clamp' });
    expect(new Set(data.subarray(100 * 200 * 4))).toEqual(new Set([128, 255]));
  });
});

describe('unusual input', () => {
  it('takes a given depth from 0 to 1 in float heights, and spreads the default over a wider range', () => {
    const terrain = heightsOf(100, 4, (u) => 2000 * u - 300);
    expect(worstAngle(bakeNormalMap(terrain, { depth: 0.0005, bits: 16 }), [-1, 0, 1])).toBeLessThan(0.01);
    expect(worstAngle(bakeNormalMap(terrain, { bits: 16 }), [-0.04 / 0.99, 0, 1])).toBeLessThan(0.01);
  });

  it('keeps a NaN to its own neighbourhood', () => {
    const image = heightsOf(64, 64, () => 0.5);
    image.data[65] = Number.NaN;
    expect(degreesBetween(normalAt(bakeNormalMap(image, { blur: 1 }), 30, 30), [0, 0, 1])).toBeLessThan(0.4);
  });

  it('reads a view that starts at an odd byte', () => {
    const image = noisyRgba(64, 64);
    const data = Uint8Array.of(0, ...image.data).subarray(1);
    expect(worstDifference(bakeNormalMap({ ...image, data }).data, bakeNormalMap(image).data)).toBe(0);
  });

  it.each([
    [{ depth: 1, strength: 1 }, /either depth or strength/],
    [{ filter: 'prewitt' }, /"filter" is "prewitt"; allowed: "central"/],
    [{ strenght: 2 }, /unknown key "strenght"/],
    [{ depth: Number.NaN }, /"depth" is NaN/],
    [{ channel: 'alpha' }, /no alpha channel/],
  ])('refuses %o', (options, message) => {
    expect(() => bakeNormalMap(heightsOf(4, 4, waves), options as never)).toThrow(message);
  });

  it('refuses a raster whose data is too short', () => {
    expect(() => bakeNormalMap({ ...heightsOf(4, 4, waves), channels: 4 })).toThrow('16 samples do not make 4 × 4 × 4');
  });
});
