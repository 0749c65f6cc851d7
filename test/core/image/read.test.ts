import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isInputError } from '../../../src/core/errors';
import { toRgba8 } from '../../../src/core/image/raster';
import { checkImage, readImage } from '../../../src/core/image/read';
import { writeImage } from '../../../src/core/image/write';
import { bmp, bytesOf, dds, exr, KNOWN_FILES, ktx2, tga } from './files';
import { randomBytes, testPicture } from './images';

const fixture = (name) => new Uint8Array(readFileSync(`test/fixtures/images/${name}`));
const png = await writeImage(testPicture(9, 7, 3, 8), 'png');
const FILES = [
  ...KNOWN_FILES.map(([name, file]) => [name, file]),
  ['PNG', png],
  ['BC7', dds({ width: 8, height: 8, dxgi: 98 }, randomBytes(64))],
  ...[
    'waves.jpg',
    'waves.webp',
    'waves-piz.exr',
    'waves-dwaa.exr',
    'waves-b44.exr',
    'waves-pxr24.exr',
    'waves-zip.exr',
    'waves-uastc.ktx2',
  ].map((name) => [name, fixture(name)]),
];

describe('readImage', () => {
  it.each(KNOWN_FILES)('reads %s', async (_, file, channels, samples) => {
    const raster = await readImage(file, 'no extension');
    expect([raster.channels, [...raster.data]]).toEqual([channels, samples]);
  });

  it.each(FILES)('reads %s from the middle of a buffer, as RGBA too, and leaves it unchanged', async (_, file) => {
    const whole = Buffer.concat([randomBytes(3), file, randomBytes(5)]);
    const raster = await readImage(file, 'a');
    expect(await readImage(whole.subarray(3, -5), 'a', { rgba8: true })).toEqual(toRgba8(raster));
    expect(await checkImage(file, 'a')).toMatchObject({ width: raster.width, height: raster.height });
    expect(whole.subarray(3, -5).equals(file)).toBe(true);
  });

  it('reads 16-bit heights at full precision', async () => {
    const { channels, data } = await readImage(readFileSync('test/fixtures/maps/ramp-16bit.png'), 'ramp.png');
    expect([channels, data.constructor, data.some((value) => value % 257 !== 0)]).toEqual([1, Uint16Array, true]);
  });
});

describe('float files', () => {
  const rgba8 = async (channels) => [...(await readImage(exr(channels), 'a.exr', { rgba8: true })).data];

  it.each([
    ['signed normals', { B: [0.8], G: [0], R: [-0.6] }, [51, 128, 230, 255]],
    ['flat signed normals', { B: [1], G: [0], R: [0] }, [128, 128, 255, 255]],
    [
      'normals in 0..1, with overshoot',
      { B: [1.01, 0.5], G: [0.5, 0.5], R: [0.5, -0.06] },
      [128, 128, 255, 255, 0, 128, 128, 255],
    ],
    ['a colour of unit length', { B: [0], G: [0.6], R: [0.8] }, [204, 153, 0, 255]],
    ['heights within 0..1', { Y: [0.2, 0.4] }, [51, 51, 51, 255, 102, 102, 102, 255]],
    ['heights in scene units', { Y: [-2, 3, -1] }, [0, 0, 0, 255, 255, 255, 255, 255, 51, 51, 51, 255]],
    [
      'heights that are not all numbers',
      { Y: [NaN, Infinity, 0.2] },
      [0, 0, 0, 255, 255, 255, 255, 255, 51, 51, 51, 255],
    ],
  ])('shows %s', async (_, channels, expected) => {
    expect(await rgba8(channels)).toEqual(expected);
  });

  it('does not take grey heights of unit length for normals', async () => {
    const grey = [-0.57, 0.57];
    expect((await readImage(exr({ B: grey, G: grey, R: grey }), 'a.exr')).signed).toBeUndefined();
  });
});

describe('bad input', () => {
  it.each([
    ['an empty file', [], 'is empty'],
    ['a web page', '<!DOCTYPE html><p>404', 'HTML'],
    ['text', 'Just some notes, saved under the wrong name.', 'not an image in a known format'],
    ['a Photoshop file', '8BPS\0\x01', 'a Photoshop document cannot be read'],
    ['BC6H', dds({ width: 4, dxgi: 95 }, randomBytes(16)), 'DXGI format 95'],
    ['ASTC', ktx2({ width: 4, vkFormat: 157 }, randomBytes(16)), 'Vulkan format 157'],
    ['a huge DDS', dds({ width: 2 ** 31, height: 2 ** 31, dxgi: 2 }, []), 'limit is 16384'],
    ['a huge BMP', bmp({ width: 16385, height: 1, bits: 24 }, []), 'limit is 16384'],
    ['a huge TGA', tga({ width: 65535, height: 65535, type: 10, bits: 32 }, [255, 0, 0, 0, 0]), 'limit is 16384'],
    ['a huge PNG', png.with(17, 1), 'limit is 16384'],
    ['a picture with no texels', dds({ width: 0, dxgi: 28 }, []), 'no pixels'],
    ['a PNG with a flipped bit', png.with(90, png[90] ^ 1), 'checksum'],
    ['a DDS without its mips', dds({ width: 8, height: 8, fourCc: 'DXT1', levels: 4 }, randomBytes(32)), 'cut short'],
    ['a JPEG that lost its middle', [...fixture('waves.jpg').subarray(0, -60), 0xff, 0xd9], 'premature end'],
  ])('refuses %s by name and cause', async (_, file, cause) => {
    await expect(readImage(bytesOf(file), 'my map.png')).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(new RegExp(`^my map.png: .*${cause}`)),
    });
  });

  it.each(FILES)('refuses %s cut anywhere, unless the picture is whole', async (_, file) => {
    const whole = await readImage(file, 'a');
    for (let length = 0; length < file.length; length += length < file.length - 40 ? 7 : 1) {
      const cut = file.subarray(0, length);
      const [read, checked] = await Promise.allSettled([readImage(cut, 'a'), checkImage(cut, 'a')]);
      expect(checked.status).toBe(read.status);
      expect(read.value ?? isInputError(read.reason)).toEqual(read.value ? whole : true);
    }
  });

  it.each(FILES)('reads or refuses %s with bytes changed', async (_, file) => {
    const change = fc.tuple(fc.nat(file.length - 1), fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 127, 128, 255)));
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
        const changed = changes.reduce((bytes, [at, value]) => bytes.with(at, value), file);
        const isSound = await readImage(changed, 'a').then(
          ({ width, height, channels, data }) => data.length === width * height * channels,
          (error) => isInputError(error) && error.message.startsWith('a: '),
        );
        expect(isSound).toBe(true);
      }),
      {
        seed: 4,
        numRuns: Number(process.env.FUZZ_RUNS ?? 40),
        interruptAfterTimeLimit: 20_000,
        markInterruptAsFailure: true,
      },
    );
    expect(process.exitCode).toBeUndefined();
  });
});
