import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findProgram } from '../../../scripts/chromium.js';
import { measureAngleError } from '../../../src/core/compress/angle-error';
import { BLOCK_FORMATS, FORMAT_LAYOUTS } from '../../../src/core/compress/formats';
import { compressNormalMap } from '../../../src/core/compress/write';
import { readImage } from '../../../src/core/image/read';
import { scratchFolder } from '../../support/cli';
import { decodeWithOiio, NVCOMPRESS_MAPS, nvcompress } from '../../support/compression';
import { corpusPath, hasCorpus } from '../../support/corpus';
import { normalAt, worstOver } from '../../support/heights';
import { normalMapOf, roughHills } from '../../support/normal-maps';

function installed(program: string) {
  if (!findProgram(program)) console.warn(`Skipping the comparisons with ${program}: it is not installed.`);
  return Boolean(findProgram(program));
}

describe.runIf(installed('oiiotool')).each(BLOCK_FORMATS)('%s in OpenImageIO', (format) => {
  it('decodes as in our reader', async () => {
    const file = await compressNormalMap(roughHills(61, 35, 1), { format });
    const ours = await readImage(file, 'map.dds');
    const theirs = decodeWithOiio(file, scratchFolder());
    const xAt = format === 'dxt5nm' ? 3 : 0;
    const difference = (x: number, y: number) => {
      const at = y * ours.width + x;
      const [ourX, ourY] = [ours.data[at * ours.channels + xAt], ours.data[at * ours.channels + 1]];
      return Math.max(Math.abs(ourX - theirs.data[3 * at]), Math.abs(ourY - theirs.data[3 * at + 1]));
    };
    // The formats leave the rounding of the levels to the decoder.
    expect(worstOver(ours, difference)).toBeLessThanOrEqual(1);
  });

  it('shows mips that were renormalised', async () => {
    // The mean is (0.4, 0.4, 0.6), which is 0.82 long.
    const checker = normalMapOf(16, 16, (x, y) => ((x + y) % 2 ? [0.8, 0, 0.6] : [0, 0.8, 0.6]));
    const file = await compressNormalMap(checker, { format });
    for (const level of [1, 4]) {
      const mip = decodeWithOiio(file, scratchFolder(), level);
      expect(mip.width).toBe(16 >> level);
      expect(normalAt(mip, 0, 0)).toEqual([0.485, 0.485, 0.728].map((part) => expect.closeTo(part, 1.5)));
    }
  });
});

describe.runIf(installed('nvcompress'))('against nvcompress -normal', () => {
  const paths = ['test/fixtures/maps/bumps.png', ...(hasCorpus ? NVCOMPRESS_MAPS.map(corpusPath) : [])];

  it.each(paths.flatMap((path) => BLOCK_FORMATS.map((format) => [format, path.replace(/.*\//, ''), path] as const)))(
    'errs less in %s on %s',
    async (format, name, path) => {
      const map = await readImage(readFileSync(path), name, { rgba8: true });
      const errorOf = async (file: Uint8Array) =>
        measureAngleError(map, await readImage(file, 'map.dds'), { format: FORMAT_LAYOUTS[format][0] }).meanDeg;
      const ours = await errorOf(await compressNormalMap(map, { format, mips: false }));
      expect(ours).toBeLessThan(0.95 * (await errorOf(nvcompress(map, format, scratchFolder()))));
    },
  );
});
