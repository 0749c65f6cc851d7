import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportMaterial } from '../../../src/core/export/export-material';
import { materialJsonSchema } from '../../../src/core/export/json-schema';
import { EXPORT_TARGETS } from '../../../src/core/export/schema';
import { snippetsFor } from '../../../src/core/export/snippets';
import { writeImage } from '../../../src/core/image/write';
import { readMaterial, texturesBeside } from '../../../src/core/material/bundle';
import { readZip } from '../../../src/core/zip';
import { anySettings, awkwardNames } from '../../support/any-material';
import { sampleBundle } from '../../support/export-samples';
import { noise } from '../../support/heights';
import { mappedQuad } from '../../support/mapped-quad';
import { readBytes } from '../../support/read-map';

const FIXTURES = 'test/fixtures/materials';
const fixture = (name: string) =>
  readMaterial(
    readBytes(`${FIXTURES}/${name}`),
    name,
    texturesBeside(async (path) => readBytes(`${FIXTURES}/${path}`)),
  );
const readBack = (files, json = files.find(({ name }) => /(?<!package)\.json$/.test(name))) =>
  readMaterial(
    json.bytes,
    json.name,
    texturesBeside(async (path) => files.find(({ name }) => name.endsWith(path)).bytes),
  );
const bytesOf = ({ textures }) => ['map', 'normalMap', 'heightMap'].map((slot) => textures[slot]?.bytes);

it('material.schema.json is current: run `npm run schema` after changing the material', () => {
  const shipped = JSON.parse(readFileSync('material.schema.json', 'utf8'));
  expect(shipped).toEqual(JSON.parse(materialJsonSchema()));
  expect(shipped).toMatchObject({ required: ['version'], additionalProperties: false });
});

describe('version 1 files, which every later release must open', () => {
  it.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.json')))(
    '%s keeps each value it states',
    async (name) => {
      const stated = JSON.parse(new TextDecoder().decode(readBytes(`${FIXTURES}/${name}`)));
      expect((await fixture(name)).settings).toMatchObject(stated);
    },
  );

  it('keeps the defaults that a file may rely on', async () => {
    expect((await fixture('v1-minimal.json')).settings).toMatchObject({
      color: '#ffffff',
      shininess: 0.07,
      ambient: 0,
      normalFormat: 'rgb',
      green: 'up',
      normalScale: 1,
      tiling: [1, 1],
      offset: [0, 0],
      technique: 'normal',
      depth: 0.04,
      asPublished: false,
      alphaMode: 'opaque',
    });
  });

  it('writes a full file again byte for byte, whatever order its keys are in', async () => {
    const { settings, textures } = await fixture('v1-every-option.json');
    const reversed = Object.fromEntries(Object.entries(settings).reverse()) as typeof settings;
    const { files } = await exportMaterial({ settings: reversed, textures }, { to: 'json' });
    expect(files[0].bytes).toEqual(readBytes(`${FIXTURES}/v1-every-option.json`));
  });
});

it('any material comes back from JSON, a zip and the three folder, under names that stay inside', async () => {
  const { textures } = await sampleBundle();
  const roundTrip = async (settings, to) => {
    const { files: written } = await exportMaterial({ settings, textures }, { to });
    const files = to === 'zip' ? await readZip(written[0].bytes, 'out.zip') : written;
    for (const { name } of [...written, ...files])
      expect(name).toMatch(/^(public\/material\/)?[^./\\:"\p{Cc}][^/\\:"\p{Cc}]*$/u);
    const back = await readBack(files);
    expect(back.settings).toMatchObject(settings);
    expect(bytesOf(back)).toEqual(bytesOf({ textures }));
  };
  await fc.assert(fc.asyncProperty(anySettings, fc.constantFrom('json', 'zip', 'three'), roundTrip), {
    seed: 5,
    numRuns: 60,
  });
});

it('a name stays text in the snippets', () => {
  const url = (name: string) => /loadMaterial\('([^'"\n\\]*)'\);/.exec(snippetsFor(name).three)![1];
  for (const name of fc.sample(awkwardNames, { seed: 5, numRuns: 100 }))
    expect(decodeURIComponent(url(name))).toBe(name);
});

it.each(EXPORT_TARGETS)('%s embeds nothing that does not decode as an image', async (to) => {
  const { settings, textures } = await sampleBundle();
  const model = { name: 'quad.glb', bytes: await mappedQuad() };
  const damaged = textures.map.bytes.slice().fill(7, 60, 90);
  // Large enough to be judged by its checksums.
  const random = noise(1);
  const large = await writeImage(
    { width: 1100, height: 1000, channels: 1, data: new Uint8Array(1_100_000).map(() => random() * 256) },
    'png',
  );
  await exportMaterial({ settings, textures: { map: { name: 'colour.png', bytes: large } } }, { to, model });
  large[700_000] ^= 1;
  for (const bytes of [new TextEncoder().encode('Some notes that are not for sharing.'), damaged, large]) {
    const bundle = { settings, textures: { map: { name: 'colour.png', bytes } } };
    await expect(exportMaterial(bundle, { to, model })).rejects.toThrow(
      /^colour.png: this (is not an image|PNG file is damaged)/,
    );
  }
});
