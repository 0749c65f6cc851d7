import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readRgbaRow, toRgba8 } from '../../../src/core/image/raster';
import { checkImage, readImage } from '../../../src/core/image/read';
import { corpusFiles, corpusPath, hasCorpus } from '../../support/corpus';
import { maxDifference, rgbaOf } from './images';

const images = Object.entries(corpusFiles).filter(([, entry]) => entry.probes);
const read = (path) => readImage(readFileSync(corpusPath(path)), path);

/** Which of our channels each of the reference's holds. Some references are unpacked, and we give what is stored. */
function channelPairs({ encoding, referenceFrom = '' }) {
  if (/unpacked|ignore blue/.test(referenceFrom)) return encoding === 'ag' ? [3, 1] : [0, 1];
  return [0, 1, 2, 3];
}

describe.skipIf(!hasCorpus)('the corpus', () => {
  it.each(images)('reads %s to its probes', async (path, entry) => {
    const raster = await read(path);
    expect([raster.width, raster.height]).toEqual([entry.width, entry.height]);
    expect(await checkImage(readFileSync(corpusPath(path)), path)).toMatchObject({
      width: entry.width,
      height: entry.height,
    });
    expect(raster.channels).toBe(entry.channels ?? raster.channels);
    expect(raster.data.BYTES_PER_ELEMENT * 8).toBe(
      entry.float || entry.bitDepth === 32 ? 32 : Math.max(8, entry.bitDepth),
    );
    expect(raster.signed ?? false).toBe(entry.encoding === 'rgb-signed');

    const tolerance = /JPEG|WebP|DDS/.test(entry.format) ? 1.01 / 255 : /dwaa/.test(path) ? 0.002 : 1e-5;
    const row = new Float32Array(raster.width * 4);
    for (const { x, y, rgba } of entry.probes) {
      readRgbaRow({ ...raster, signed: false }, y, row);
      channelPairs(entry).forEach((ours, theirs) => {
        expect(Math.abs(row[4 * x + ours] - rgba[theirs])).toBeLessThanOrEqual(tolerance);
      });
    }
  });

  it.each(images.filter(([, entry]) => entry.rgbaSha256))('reads every sample of %s', async (path, entry) => {
    const raster = await read(path);
    const deep = Uint16Array.from(rgbaOf(raster), (value) => Math.round(value * 65535));
    const samples = entry.bitDepth === 16 ? Buffer.from(deep.buffer).swap16() : toRgba8(raster).data;
    expect(createHash('sha256').update(samples).digest('hex')).toBe(entry.rgbaSha256);
  });

  it.each(images.filter(([, entry]) => entry.sameAs))(
    'reads %s as the picture it was made from',
    async (path, entry) => {
      const difference = maxDifference(rgbaOf(await read(path)), rgbaOf(await read(entry.sameAs)));
      expect(difference).toBeLessThan(entry.maxDiffFromSameAs * 1.05 + 1e-5);
    },
  );

  it.each(images.filter(([, entry]) => entry.reference))(
    'reads %s within a step of its reference',
    async (path, entry) => {
      const [ours, theirs] = [toRgba8(await read(path)), toRgba8(await read(entry.reference))];
      let worst = 0;
      channelPairs(entry).forEach((ourChannel, theirChannel) => {
        for (let i = 0; i < theirs.width * theirs.height; i++) {
          const ourTexel = Math.floor(i / theirs.width) * ours.width + (i % theirs.width);
          worst = Math.max(worst, Math.abs(ours.data[4 * ourTexel + ourChannel] - theirs.data[4 * i + theirChannel]));
        }
      });
      // BC7 and Basis are defined to the bit; the older formats leave rounding open.
      expect(worst).toBeLessThanOrEqual(/BC7|KTX2|uncompressed/.test(entry.format) ? 0 : 1);
    },
  );
});
