import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromDataUri, toDataUri } from '../../../src/core/data-uri';
import { embedMaterial, readMaterial, texturesBeside } from '../../../src/core/material/bundle';
import { TECHNIQUES } from '../../../src/core/material/defaults';
import { defaultMaterial, parseMaterial, serialiseMaterial } from '../../../src/core/material/json';
import { NORMAL_FORMATS } from '../../../src/core/normals/conventions';

const encode = (text: string) => new TextEncoder().encode(text);
const parse = (text: string) => parseMaterial(encode(text), 'a.json');

it('needs only the version, and has the published shader’s defaults', () => {
  const published = {
    shininess: 0.07,
    normalScale: 1,
    normalFormat: 'rgb',
    green: 'up',
    ambient: 0,
    asPublished: false,
  };
  expect(parse('\ufeff{\r\n"version": 1\r\n}')).toMatchObject(published);
});

it('round-trips any material, and writes it the same whatever the order of its keys', () => {
  const number = (min: number, max: number) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
  const settings = fc.record({
    name: fc.string({ unit: 'binary' }),
    shininess: number(0, 64),
    tiling: fc.tuple(number(-1e6, 1e6), number(-1e6, 1e6)),
    technique: fc.constantFrom(...TECHNIQUES),
    normalFormat: fc.constantFrom(...NORMAL_FORMATS),
    normalMapSampler: fc.record({ rotationRad: number(-7, 7) }),
  });
  fc.assert(
    fc.property(settings, (given) => {
      const material = defaultMaterial(given);
      const text = serialiseMaterial(material);
      expect(parse(text)).toEqual(material);
      expect(serialiseMaterial(Object.fromEntries(Object.entries(material).reverse()))).toBe(text);
    }),
    { seed: 4 },
  );
});

it.each([
  [
    '{"version":1,"normalFormat":"dxt5"}',
    /a\.json: "normalFormat" is "dxt5"; allowed: "rgb", "rg", "ag", "rrrg", "rgOrAg"/,
  ],
  ['{"version":1,"shininess":"high"}', /a\.json: "shininess" is "high"; .*number/],
  ['{"version":1,"shininess":-1}', /"shininess" is -1; allowed: at least 0/],
  ['{"version":1,"shinyness":1}', /"shinyness" is not a material option; allowed: .*shininess/],
  ['{"version":2,"future":true}', /"version" is 2, from a later normal-lab/],
  ['{"shininess":1}', /"version" is missing; allowed: 1/],
  ['[1]', /a material is a JSON object/],
  ['{"version":1,', /not valid JSON, or it is cut short/],
  ['<!DOCTYPE html>', /HTML/],
  ['', /empty/],
])('names the file and the fault in %s', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

it('finds textures by encoded, plain and Windows paths, and embeds them byte for byte', async () => {
  const png = new Uint8Array(readFileSync('test/fixtures/maps/bumps.png'));
  const files = { 'maps/a b.png': png, '100%.png': png, 'maps/c.png': png };
  const beside = texturesBeside(async (path) => files[path] ?? Promise.reject(new Error('absent')));
  const text = JSON.stringify({ version: 1, map: 'maps/a%20b.png', normalMap: '100%.png', heightMap: 'maps\\c.png' });
  const embedded = embedMaterial(await readMaterial(encode(text), 'a.json', beside));
  expect(JSON.parse(embedded).heightMap).toBe(`data:image/png;base64,${Buffer.from(png).toString('base64')}`);
  await expect(readMaterial(encode('{"version":1,"map":"https://a.example/b.png"}'), 'a.json', beside)).rejects.toThrow(
    'only files beside',
  );
});

it('writes base64 as Node does', () => {
  for (const length of [0, 1, 2, 12287, 12288, 12289, 40000]) {
    const bytes = Uint8Array.from({ length }, (_, index) => (index * 7919) % 256);
    expect(toDataUri(bytes, 'a/b')).toBe(`data:a/b;base64,${Buffer.from(bytes).toString('base64')}`);
    expect(fromDataUri(toDataUri(bytes, 'a/b'))).toEqual(bytes);
  }
});
