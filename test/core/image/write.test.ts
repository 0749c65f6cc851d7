import { crc32 as zlibCrc32, inflateRawSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { crc32 } from '../../../src/core/image/checksums';
import { deflateBlock, FINAL_BLOCK } from '../../../src/core/image/deflate';
import { toRgba8 } from '../../../src/core/image/raster';
import { readImage } from '../../../src/core/image/read';
import { writeImage } from '../../../src/core/image/write';
import { maxDifference, randomBytes, testPicture } from './images';

const inflated = (bytes) => inflateRawSync(Buffer.concat([deflateBlock(bytes), Buffer.from(FINAL_BLOCK)]));

const rasters = fc
  .record({
    width: fc.integer({ min: 1, max: 40 }),
    height: fc.integer({ min: 1, max: 20 }),
    channels: fc.constantFrom(1, 2, 3, 4),
    Type: fc.constantFrom(Uint8Array, Uint16Array),
    seed: fc.nat(),
  })
  .map(({ width, height, channels, Type, seed }) => {
    const data = new Type(randomBytes(width * height * channels * Type.BYTES_PER_ELEMENT, seed).buffer);
    return { width, height, channels, data };
  });

describe('deflate', () => {
  it('gives what zlib inflates, for any mix of noise, runs and repeats', () => {
    const piece = fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 300 }), fc.integer({ min: 1, max: 300 }));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
        const bytes = Buffer.concat([...pieces, ...pieces].flatMap(([part, repeats]) => Array(repeats).fill(part)));
        expect(inflated(bytes).equals(bytes)).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([1, 2, 3, 4, 5, 255, 256, 257, 32767, 32768, 32769])('repeats from %i bytes back', (distance) => {
    const bytes = Buffer.concat(Array(distance > 300 ? 3 : 300).fill(randomBytes(distance)));
    expect(inflated(bytes).equals(bytes)).toBe(true);
  });

  it('limits the codes of very uneven counts', () => {
    const noise = new Uint32Array(randomBytes(1 << 21).buffer);
    const bytes = Buffer.from(Uint8Array.from(noise, (word, i) => (i < 256 ? i : Math.clz32(word))));
    expect(inflated(bytes).equals(bytes)).toBe(true);
  });

  it('has the CRC of zlib', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        expect(crc32(bytes)).toBe(zlibCrc32(bytes));
      }),
      { seed: 1 },
    );
  });
});

describe('writeImage', () => {
  it('gives each band of a PNG the filter that suits it', async () => {
    // Above, grain of four values: 2 bits a sample as it is, and over 3 after any difference. Below, a noiseless slope.
    const data = randomBytes(1024 * 1024, 1).map((byte, i) =>
      i < 2 ** 19 ? [3, 50, 130, 251][byte >> 6] : i + (i >> 10),
    );
    const file = await writeImage({ width: 1024, height: 1024, channels: 1, data }, 'png');
    expect(file.length).toBeLessThan(1.2 * 2 ** 17);
    expect(Buffer.compare(decode(file).data, data)).toBe(0);
  });

  it('writes PNG that another decoder and ours read exactly', async () => {
    await fc.assert(
      fc.asyncProperty(rasters, async (raster) => {
        const file = await writeImage(raster, 'png');
        expect(decode(file, { checkCrc: true })).toMatchObject(raster);
        expect(await readImage(file, 'a.png')).toEqual(raster);
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  it('writes pure noise so that fflate, which expects short blocks, reads all of it', async () => {
    const data = randomBytes(700 * 700, 5);
    const file = await writeImage({ width: 700, height: 700, channels: 1, data }, 'png');
    expect(maxDifference(decode(file).data, data)).toBe(0);
  });

  it.each([
    [3, Uint8Array],
    [4, Uint8Array],
    [3, Uint16Array],
  ] as const)('stores %i channels of few colours by the texel, not by the sample', async (channels, Type) => {
    // Sixteen colours in no order, between runs of one. Coded apart, the samples would take 15 bits a texel or more.
    const palette = new Type(randomBytes(128, 7).buffer);
    const picks = randomBytes(601 * 400, 8).map((byte, i) => (i % 601 < 100 ? 0 : byte >> 4));
    const data = new Type(picks.length * channels).map(
      (_, i) => palette[4 * picks[Math.floor(i / channels)] + (i % channels)],
    );
    const file = await writeImage({ width: 601, height: 400, channels, data }, 'png');
    expect(8 * file.length).toBeLessThan(9 * picks.length);
    expect(maxDifference(decode(file).data, data)).toBe(0);
  });

  it('joins bands into one stream with a right checksum', async () => {
    const raster = testPicture(701, 400, 3, 16);
    const file = Buffer.from(await writeImage(raster, 'png'));
    const parts = [];
    for (let at = 8; at < file.length; at += 12 + file.readUint32BE(at)) {
      if (file.toString('latin1', at + 4, at + 8) === 'IDAT')
        parts.push(file.subarray(at + 8, at + 8 + file.readUint32BE(at)));
    }
    expect(parts.length).toBeGreaterThan(4);
    expect(inflateSync(Buffer.concat(parts)).length).toBe(400 * (1 + 701 * 6));
    expect(maxDifference(decode(new Uint8Array(file)).data, raster.data)).toBe(0);
    expect(maxDifference((await readImage(file, 'a.png')).data, raster.data)).toBe(0);
  });

  it('keeps a flat map small', async () => {
    const data = new Uint8Array(1024 * 1024 * 3).map((_, i) => (i % 3 === 2 ? 255 : 128));
    expect((await writeImage({ width: 1024, height: 1024, channels: 3, data }, 'png')).length).toBeLessThan(12_000);
  });

  it('writes TGA that reads back as the same 8-bit picture', async () => {
    await fc.assert(
      fc.asyncProperty(rasters, async (raster) => {
        expect(toRgba8(await readImage(await writeImage(raster, 'tga'), 'a.tga'))).toEqual(toRgba8(raster));
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  it('writes floats as 16 bits, and signed normals as 0..1', async () => {
    const raster = { width: 1, height: 1, channels: 3, data: Float32Array.of(-1, 0.5, 1) };
    expect([...decode(await writeImage(raster, 'png')).data]).toEqual([0, 32768, 65535]);
    expect([...decode(await writeImage({ ...raster, signed: true }, 'png')).data]).toEqual([0, 49151, 65535]);
  });

  it('refuses a raster of the wrong length, and an unknown format', async () => {
    const raster = testPicture(2, 2, 3, 8);
    await expect(writeImage({ ...raster, width: 3 }, 'png')).rejects.toThrow('12 samples');
    await expect(writeImage(raster, 'jpg')).rejects.toThrow('not "jpg"');
  });
});
