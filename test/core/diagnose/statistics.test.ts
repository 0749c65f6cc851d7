import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quantile } from '../../../src/core/diagnose/statistics';

it('selects the value that sorting would, with many ties or none', () => {
  const values = fc.oneof(
    fc.array(fc.float({ noNaN: true }), { minLength: 1 }),
    fc.array(fc.nat(3), { minLength: 1, size: 'large' }),
  );
  fc.assert(
    fc.property(values, fc.double({ min: 0, max: 1, noNaN: true }), (list, share) => {
      const sorted = Float32Array.from(list).sort();
      expect(quantile(Float32Array.from(list), share) + 0).toBe(sorted[Math.floor(share * (list.length - 1))] + 0);
    }),
    { seed: 8 },
  );
});
