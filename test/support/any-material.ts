import fc from 'fast-check';
import { TECHNIQUES } from '../../src/core/material/defaults';
import { defaultMaterial } from '../../src/core/material/json';

const PIECES = [
  '../',
  '..\\',
  'C:',
  '"',
  "'",
  ': ',
  ' #',
  '\n',
  '\r',
  '\u2028',
  '\u0085',
  '%20',
  '${x}',
  '`',
  '*/',
  '- ',
  '煉瓦',
  '🧱',
  'no',
  '12',
  ' ',
  '.',
  '--- ',
  'a',
];

export const awkwardNames = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));

const number = (min: number, max: number) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const pair = fc.tuple(number(-9, 9), number(-9, 9));
const wrap = fc.constantFrom('repeat', 'clamp', 'mirror');
const sampler = fc.record({
  uvSet: fc.integer({ min: 1, max: 3 }),
  scale: pair,
  offset: pair,
  rotationRad: number(-3, 3),
  wrapU: wrap,
  wrapV: wrap,
  filter: fc.constantFrom('linear', 'nearest'),
});

/** Any settings for a plain RGB normal map. */
export const anySettings = fc
  .record(
    {
      name: awkwardNames,
      color: fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`),
      shininess: number(0, 64),
      ambient: number(0, 4),
      normalScale: number(-9, 9),
      tiling: pair,
      offset: pair,
      technique: fc.constantFrom(...TECHNIQUES),
      depth: number(0, 1),
      selfShadow: fc.boolean(),
      toksvig: fc.boolean(),
      asPublished: fc.boolean(),
      doubleSided: fc.boolean(),
      vertexColors: fc.boolean(),
      alphaMode: fc.constantFrom('opaque', 'mask', 'blend'),
      alphaCutoff: number(0, 1),
      opacity: number(0, 1),
      mapSampler: sampler,
      normalMapSampler: sampler,
    },
    { requiredKeys: ['name'] },
  )
  .map(defaultMaterial);
