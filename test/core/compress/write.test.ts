import { read as readKtx2 } from 'ktx-parse';
import { describe, expect, it } from 'vitest';
import { measureAngleError } from '../../../src/core/compress/angle-error';
import { encodeBlocks } from '../../../src/core/compress/encode-blocks';
import { CONTAINER_FORMATS, CONTAINERS, FORMAT_LAYOUTS, sizeWarning } from '../../../src/core/compress/formats';
import { mipChain } from '../../../src/core/compress/mips';
import { resolveOptions } from '../../../src/core/compress/options';
import { compressNormalMap, writeCompressed } from '../../../src/core/compress/write';
import { readImage } from '../../../src/core/image/read';
import { repackNormalMap } from '../../../src/core/normals/layouts';
import { inlineWorkers } from '../../../src/core/workers';
import { roughHills } from '../../support/normal-maps';

const RGB = { format: 'rgb' } as const;
const LIMITS_DEG = { bc1: 3, dxt5nm: 1.3, bc5: 0.7, uastc: 2, etc1s: 6 };
const everyFile = CONTAINERS.flatMap((container) =>
  CONTAINER_FORMATS[container].flatMap((format) =>
    FORMAT_LAYOUTS[format].map((layout) => ({ container, format, layout })),
  ),
);

it.each(everyFile)(
  'reads back $format ($layout) from $container, at a size that is no multiple of 4',
  async (options) => {
    const map = roughHills(61, 35);
    const decoded = await readImage(await compressNormalMap(map, options), `map.${options.container}`);
    expect(measureAngleError(map, decoded, { format: options.layout }).meanDeg).toBeLessThan(
      LIMITS_DEG[options.format],
    );
  },
);

it('writes green up from any source, or down when asked', async () => {
  const map = roughHills(16, 16);
  const source = repackNormalMap(map, RGB, { layout: 'ag', green: 'down', bits: 16 });
  for (const green of ['up', 'down'] as const) {
    const decoded = await readImage(
      await compressNormalMap(source, { green }, { format: 'ag', green: 'down' }),
      'map.dds',
    );
    expect(measureAngleError(map, decoded, { format: 'rg', green }).meanDeg).toBeLessThan(LIMITS_DEG.bc5);
  }
});

it('makes in bands on three workers the same levels as in one piece, and leaves the map intact', async () => {
  const map = roughHills(1031, 1025);
  const shares: number[] = [];
  const file = await writeCompressed(
    map,
    RGB,
    {},
    { ...inlineWorkers, size: 3 },
    { onProgress: (share) => shares.push(share) },
  );
  const whole = Array.from(mipChain(map, RGB), (level) => encodeBlocks(level.map, level.decoding, 'bc5'));
  expect(Buffer.concat(whole).equals(file.subarray(128))).toBe(true);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

it('joins the bands of a UASTC level into one that decodes', async () => {
  const map = roughHills(300, 300);
  const decoded = await readImage(await compressNormalMap(map, { format: 'uastc', mips: false }), 'map.ktx2');
  expect(measureAngleError(map, decoded).meanDeg).toBeLessThan(LIMITS_DEG.uastc);
});

it.each(CONTAINER_FORMATS.ktx2)('tags %s in KTX2 as linear data, with every mip or only the first', async (format) => {
  const file = readKtx2(await compressNormalMap(roughHills(16, 8), { container: 'ktx2', format }));
  expect(file.dataFormatDescriptor[0]).toMatchObject({ transferFunction: 1, colorPrimaries: 0 });
  expect(file.levels).toHaveLength(5);
  expect(
    readKtx2(await compressNormalMap(roughHills(16, 8), { container: 'ktx2', format, mips: false })).levels,
  ).toHaveLength(1);
});

it('stops between bands once cancelled', async () => {
  const stop = new AbortController();
  const run = { signal: stop.signal, onProgress: () => stop.abort() };
  await expect(writeCompressed(roughHills(8, 8), RGB, {}, inlineWorkers, run)).rejects.toThrow('aborted');
});

it('warns of sides that are no multiple of 4', () => {
  expect(sizeWarning({ width: 747, height: 600 })).toContain('747 × 600');
  expect(sizeWarning({ width: 748, height: 600 })).toBeUndefined();
});

describe('options', () => {
  it.each([
    [{}, 'dds bc5 rg'],
    [{ container: 'ktx2' }, 'ktx2 uastc rgb'],
    [{ format: 'etc1s' }, 'ktx2 etc1s rgb'],
    [{ container: 'dds', layout: 'ag' }, 'dds dxt5nm ag'],
    [{ layout: 'rrrg' }, 'ktx2 uastc rrrg'],
  ] as const)('completes %j', (options, expected) => {
    const { container, format, layout } = resolveOptions(options, 'a.png');
    expect(`${container} ${format} ${layout}`).toBe(expected);
  });

  it.each([
    [{ container: 'dds', format: 'uastc' }, 'a.png: a dds file cannot hold uastc; allowed: bc1, dxt5nm, bc5.'],
    [{ format: 'bc5', layout: 'ag' }, 'a.png: bc5 cannot hold the layout ag; allowed: rg.'],
    [{ container: 'dds', layout: 'rrrg' }, 'no dds format holds the layout rrrg'],
    [{ format: 'bc7' }, '"format" is "bc7"; allowed: "bc1"'],
  ])('refuses %j', (options, message) => {
    expect(() => resolveOptions(options as never, 'a.png')).toThrow(message);
  });

  it('refuses a map too large for ETC1S before it reads a texel', async () => {
    const map = { width: 4096, height: 4096, channels: 3, data: new Uint8Array(4096 * 4096 * 3) } as const;
    await expect(compressNormalMap(map, { format: 'etc1s' })).rejects.toThrow('Use UASTC');
  });
});
