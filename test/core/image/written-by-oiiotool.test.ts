import { describe, expect, it } from 'vitest';
import { readImage } from '../../../src/core/image/read';
import { writeImage } from '../../../src/core/image/write';
import { maxDifference, rgbaOf, testPicture } from './images';
import { convertWithOiiotool, hasOiiotool } from './oiiotool';

const EXACT = 2e-5;
const HALF = 5e-4;
const BYTE = 0.51 / 255;

/** Extension, flags, channels, and the error that the format allows. */
const VARIANTS = [
  ['tif', '--compression none -d uint8', 3, BYTE],
  ['tif', '--compression lzw', 4, EXACT],
  ['tif', '--compression lzw -d float --planarconfig separate', 3, EXACT],
  ['tif', '--compression zip -d half --attrib tiff:half 1', 1, HALF],
  ['tif', '--compression zip --tile 16 32 --planarconfig separate', 2, EXACT],
  ['tif', '--compression zip -d double', 1, EXACT],
  ['tif', '--compression zip -d uint32', 1, EXACT],
  ['tif', '--compression packbits -d uint8', 3, BYTE],
  ['tif', '--compression zstd', 3, EXACT],
  ['tif', '--compression jpeg:98 -d uint8', 3, 0.08],
  ['tif', '--attrib tiff:bigtiff 1 --tile 32 32', 4, EXACT],
  ['exr', '--compression none -d float', 4, EXACT],
  ['exr', '--compression rle -d half', 3, HALF],
  ['exr', '--compression zips -d half --origin -7+9', 2, HALF],
  ['exr', '--compression zip -d float --tile 16 16', 3, EXACT],
  ['exr', '--compression zip -d float --chnames Z', 1, EXACT],
  ['exr', '--compression zip -d half --chnames N.X,N.Y,N.Z', 3, HALF],
  ['exr', '--compression zip -d half --attrib openexr:lineOrder decreasingY', 3, HALF],
  ['exr', '--compression zip -d half --dup --siappend', 3, HALF],
  ['exr', '--compression piz -d half', 4, HALF],
  ['exr', '--compression piz -d float --tile 32 16 --chnames V', 1, EXACT],
  ['exr', '--compression piz -d half --chnames Y,A --origin +3-5', 2, HALF],
  ['exr', '--compression piz -d half -d A=float', 4, HALF],
  ['exr', '--compression piz -d half --dup --siappend', 3, HALF],
  ['exr', '--compression pxr24 -d float', 3, 5e-5],
  ['exr', '--compression b44 -d half', 3, 0.02],
  ['exr', '--compression dwaa -d half', 4, 0.03],
  ['exr', '--compression dwaa -d float', 3, 0.03],
  ['exr', '--compression dwab -d half', 1, 0.03],
  ['tga', '--compression rle -d uint8', 4, BYTE],
  ['tga', '--compression none -d uint8', 1, BYTE],
  ['tga', '--compression rle -d uint8', 2, BYTE],
  ['bmp', '-d uint8', 3, BYTE],
  ['bmp', '-d uint8', 4, BYTE],
  ['jpg', '--compression jpeg:98 -d uint8', 1, 0.02],
  ['jpg', '--compression jpeg:98 -d uint8 --attrib jpeg:progressive 1', 3, 0.1],
  ['webp', '--compression webp:100 -d uint8', 3, 0.15],
  ['png', '-d uint16', 3, EXACT],
];

describe.skipIf(!hasOiiotool)('files that OpenImageIO writes', () => {
  it.each(VARIANTS)(
    'reads %s with %s (%i channels), and refuses it cut short',
    async (extension, flags, channels, tolerance) => {
      const picture = testPicture(45, 70, channels, 16);
      const file = convertWithOiiotool(await writeImage(picture, 'png'), flags, `out.${extension}`);
      const raster = await readImage(file, 'misnamed.jpg');
      expect(raster).toMatchObject({ width: 45, height: 70, channels });
      expect(maxDifference(rgbaOf(raster), rgbaOf(picture))).toBeLessThan(tolerance);
      await expect(readImage(file.subarray(0, file.length * 0.4), 'cut')).rejects.toThrow(/^cut: .*cut short/);
    },
  );

  it.each(['piz', 'pxr24', 'b44', 'b44a', 'dwaa', 'dwab'])(
    'decodes mixed channels with %s as OpenEXR does',
    async (compression) => {
      const png = await writeImage(testPicture(701, 75, 4, 16), 'png');
      const layers = '--ch R,G,B,A,Z=R,mist.Y=G --mulc 3,1,-1,1,9,1 -d half -d Z=float -d A=float';
      const file = convertWithOiiotool(png, `${layers} --compression ${compression}`, 'out.exr');
      const plain = convertWithOiiotool(file, '--ch R,G,B,A -d float --compression none', 'plain.exr');
      const [ours, theirs] = [await readImage(file, 'a'), await readImage(plain, 'b')];
      // DWA's transform may round to the next half float.
      const steps = ours.data.map((value, i) => Math.abs(value - theirs.data[i]) / Math.abs(value) / 2 ** -10);
      expect(steps.reduce((most, value) => Math.max(most, value))).toBeLessThanOrEqual(
        compression.startsWith('dwa') ? 4 : 0,
      );
    },
  );

  it('keeps floats outside 0..1, and tells signed normals from heights', async () => {
    const make = (flags) => readImage(convertWithOiiotool(png, `${flags} -d float`, 'out.exr'), 'a.exr');
    const png = await writeImage(
      { width: 2, height: 1, channels: 3, data: Uint8Array.of(51, 255, 0, 0, 0, 255) },
      'png',
    );
    const heights = await make('--ch R,R,R --chnames R,G,B --mulc 50 --subc 4');
    expect([heights.signed, heights.data[0], heights.data[3]]).toEqual([undefined, expect.closeTo(6), -4]);
    const normals = await make('--mulc -1,1,1');
    expect([normals.signed, normals.data[0]]).toEqual([true, expect.closeTo(-0.2)]);
  });

  it('names the channels of an EXR with several layers', async () => {
    const png = await writeImage(testPicture(4, 4, 2, 16), 'png');
    const file = convertWithOiiotool(png, '--chnames depth.Z,mist.Z', 'out.exr');
    await expect(readImage(file, 'layers.exr')).rejects.toThrow(/layers.exr.*depth.Z, mist.Z/);
  });
});
