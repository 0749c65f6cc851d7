import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRaster } from '../../../src/core/image/raster';
import { formatReadsLayout, GREENS, LAYOUTS, NORMAL_FORMATS } from '../../../src/core/normals/conventions';
import { readNormalRow, unpackRow, writeNormalRow } from '../../../src/core/normals/layouts';
import golden from '../../fixtures/golden/unpack.json';
import { degreesBetween } from '../../support/angles';

it.each(['rgb', 'ag', 'rgOrAg'] as const)('unpacks %s as Unity does', (format) => {
  for (const { texel, unscaled } of golden.cases) {
    const row = Float32Array.from(texel, (byte) => byte / 255);
    unpackRow(row, { format });
    for (const axis of [0, 1, 2]) expect(Math.abs(row[axis] - unscaled[format][axis])).toBeLessThan(golden.tolerance);
  }
});

it('gives back a packed normal through every decoder that claims its layout', () => {
  const pairs = NORMAL_FORMATS.flatMap((format) =>
    LAYOUTS.filter((layout) => formatReadsLayout(format, layout)).map((layout) => ({ format, layout })),
  );
  const angle = (max: number) => fc.double({ min: 0, max, noNaN: true });
  fc.assert(
    fc.property(
      angle(1.4),
      angle(6.28),
      fc.constantFrom(...pairs),
      fc.constantFrom(...GREENS),
      (tilt, turn, pair, green) => {
        const normal = Float32Array.of(
          Math.sin(tilt) * Math.cos(turn),
          Math.sin(tilt) * Math.sin(turn),
          Math.cos(tilt),
          1,
        );
        const map = createRaster(1, 1, 4, 16);
        writeNormalRow(map, 0, normal, pair.layout, green);
        const back = new Float32Array(4);
        readNormalRow(map, 0, { format: pair.format, green }, back);
        expect(degreesBetween(back, normal)).toBeLessThan(0.02);
      },
    ),
    { seed: 1 },
  );
});
