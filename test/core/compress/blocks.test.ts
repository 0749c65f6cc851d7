import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { measureAngleError } from '../../../src/core/compress/angle-error';
import { encodeBlocks } from '../../../src/core/compress/encode-blocks';
import { BLOCK_FORMATS, type BlockFormat, FORMAT_LAYOUTS } from '../../../src/core/compress/formats';
import { decodeBlocks } from '../../../src/core/image/bcn';
import type { Raster } from '../../../src/core/image/raster';
import { noise } from '../../support/heights';
import { normalMapOf, roughHills } from '../../support/normal-maps';

const CODECS = { bc1: 'bc1', dxt5nm: 'bc3', bc5: 'bc5' } as const;
const roundTrip = (map: Raster, format: BlockFormat, from: 'rgb' | 'rg' = 'rgb') =>
  decodeBlocks(encodeBlocks(map, { format: from }, format), map.width, map.height, CODECS[format]);
const errorOf = (map: Raster, format: BlockFormat) =>
  measureAngleError(map, roundTrip(map, format), { format: FORMAT_LAYOUTS[format][0] });

const slope = fc.integer({ min: -1000, max: 1000 }).map((value) => value / 1000);
const side = fc.integer({ min: 1, max: 13 });
const anyMap = fc
  .tuple(side, side)
  .chain(([width, height]) =>
    fc
      .uint8Array({ minLength: width * height * 3, maxLength: width * height * 3 })
      .map((data): Raster => ({ width, height, channels: 3, data })),
  );

describe.each(BLOCK_FORMATS)('%s', (format) => {
  // Half a byte is 0.22° on a flat normal and grows with the tilt. Five-bit ends place a level to about 1.4 bytes.
  const limitDeg = { bc5: 0.6, dxt5nm: 0.9, bc1: 1.6 }[format];

  it('keeps a map of one normal, at any size (seed 1)', () => {
    const property = fc.property(side, side, slope, slope, (width, height, x, y) => {
      const map = normalMapOf(width, height, () => [x, y, 1], 16);
      expect(errorOf(map, format).maxDeg).toBeLessThan(limitDeg);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('keeps a hard edge between two normals (seed 2)', () => {
    const property = fc.property(slope, slope, slope, slope, (ax, ay, bx, by) => {
      const map = normalMapOf(4, 4, (x, y) => (x > y ? [ax, ay, 1] : [bx, by, 1]), 16);
      // The worst rounding of the ends themselves: 8 bits, 6 bits, and 5:6:5.
      expect(errorOf(map, format).maxDeg).toBeLessThan({ bc5: 1.2, dxt5nm: 1.9, bc1: 3.5 }[format]);
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});

it('never writes BC1’s transparent black, whatever the bytes (seed 3)', () => {
  const property = fc.property(anyMap, (map) => {
    expect(roundTrip(map, 'bc1').data.every((byte, i) => i % 4 < 3 || byte === 255)).toBe(true);
  });
  fc.assert(property, { seed: 3 });
});

it('keeps DXT5nm’s red at 1, so that Unity’s red × alpha is X (seed 4)', () => {
  const property = fc.property(anyMap, (map) => {
    expect(roundTrip(map, 'dxt5nm').data.every((byte, i) => i % 4 > 0 || byte === 255)).toBe(true);
  });
  fc.assert(property, { seed: 4 });
});

it('stores BC5 exactly where a block spans eight bytes or fewer', () => {
  const random = noise(5);
  const data = Uint8Array.from({ length: 8 * 8 * 3 }, (_, i) => [150 + 8 * random(), 90, 0][i % 3]);
  expect(roundTrip({ width: 8, height: 8, channels: 3, data }, 'bc5', 'rg').data).toEqual(data);
});

it('comes within 8% of trying every pair of BC5 ends', () => {
  const map = roughHills(16, 16, 0.5);
  const decoded = roundTrip(map, 'bc5', 'rg');
  let ours = 0;
  let least = 0;
  for (let block = 0; block < 16; block++) {
    const greenAt = (i: number) => 3 * (((block >> 2) * 4 + (i >> 2)) * 16 + (block & 3) * 4 + (i & 3)) + 1;
    const places = Array.from({ length: 16 }, (_, i) => greenAt(i));
    for (const at of places) ours += (map.data[at] - decoded.data[at]) ** 2;
    let best = Number.POSITIVE_INFINITY;
    for (let low = 0; low < 255; low++) {
      for (let step = 1 / 7; low + 7 * step < 255.5; step += 1 / 7) {
        let sum = 0;
        for (const at of places) {
          const level = Math.min(7, Math.max(0, Math.round((map.data[at] - low) / step)));
          sum += (map.data[at] - (low + level * step)) ** 2;
        }
        best = Math.min(best, sum);
      }
    }
    least += best;
  }
  expect(Math.sqrt(ours / least)).toBeLessThan(1.08);
});

it.each(['bc5', 'dxt5nm'] as const)('puts a normal that points below the horizon on it in %s', (format) => {
  // 30° below it. Keeping X as it is would rebuild a normal 30° above, and err by 60°.
  const map = normalMapOf(4, 4, () => [Math.sqrt(3), 0, -1]);
  expect(errorOf(map, format).meanDeg).toBeCloseTo(30, 0);
});
