import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { createRaster } from '../../../src/core/image/raster';
import { readImage } from '../../../src/core/image/read';
import { writeImage } from '../../../src/core/image/write';
import { SAMPLER_DEFAULTS } from '../../../src/core/material/defaults';
import { importUnity } from '../../../src/core/unity/import';
import { anySettings } from '../../support/any-material';
import { sampleBundle } from '../../support/export-samples';
import { unityExport } from '../../support/unity-package';

const guidsOf = ({ assets, textOf }) =>
  assets
    .filter(({ name }) => name.endsWith('.meta'))
    .map(({ name }) => parse(textOf(name), { schema: 'failsafe' }).guid);

it('brings any material back exactly, whatever its name', async () => {
  const { textures } = await sampleBundle();
  const roundTrip = async (settings) => {
    const { file, assets } = await unityExport({ settings, textures }, 'normal-lab');
    for (const { name } of assets)
      expect(name).toMatch(/^Assets\/NormalLab\/((Materials|Textures)\/)?[^./\\:"\p{Cc}][^/\\:"\p{Cc}]*$/u);
    const { materials, errors } = await importUnity([file]);
    expect(errors).toEqual([]);
    expect(materials).toHaveLength(1);
    expect(materials[0]).toMatchObject({ shader: 'normal-lab', missing: [], notes: [] });
    expect(materials[0].settings).toEqual(settings);
    for (const slot in textures)
      expect(Buffer.compare(materials[0].textures[slot].bytes, textures[slot].bytes)).toBe(0);
  };
  await fc.assert(fc.asyncProperty(anySettings, roundTrip), { seed: 5, numRuns: 60 });
});

it('is an archive that tar reads, with a folder for each guid', async () => {
  const exported = await unityExport(await sampleBundle());
  const listed = execFileSync('tar', ['tzf', '-'], { input: exported.file.bytes, encoding: 'utf8' })
    .trim()
    .split(/\r?\n/);
  expect(listed).toEqual(
    guidsOf(exported).flatMap((guid) => ['', 'asset', 'asset.meta', 'pathname'].map((part) => `${guid}/${part}`)),
  );
});

it('keeps its guids through a change of settings, and shares only the shader’s with another material', async () => {
  const [first, again, tuned, other] = await Promise.all(
    [{}, {}, { shininess: 3, green: 'down' as const }, { name: 'Samplf' }].map(async (settings) =>
      unityExport(await sampleBundle(settings)),
    ),
  );
  expect(again.file.bytes).toEqual(first.file.bytes);
  expect(guidsOf(tuned)).toEqual(guidsOf(first));
  expect(new Set([...guidsOf(first), ...guidsOf(other)]).size).toBe(11);
  // Projects that hold an earlier export depend on these.
  expect(first.textOf('.shader.meta')).toContain('guid: fc6ea6d3c16832d3384f6379c284a5a4');
  expect((await unityExport(await sampleBundle({ name: 'Brick' }))).textOf('Brick.mat.meta')).toContain(
    'guid: 23752a23b2a23b25baa30ad2f8b75387',
  );
});

it('has Unity import normals as normals, colour as sRGB, and a large map whole', async () => {
  const { settings, textures } = await sampleBundle({ green: 'down' });
  const wide = createRaster(3000, 1, 3, 8);
  wide.data.set([30, 60, 90]);
  const heightMap = { name: 'tinted.png', bytes: await writeImage(wide, 'png') };
  const { textOf, bytesOf, notes } = await unityExport({ settings, textures: { ...textures, heightMap } });
  const importer = (role: string) => parse(textOf(`_${role}.png.meta`)).TextureImporter;
  expect(importer('normal')).toMatchObject({
    textureType: 1,
    mipmaps: { sRGBTexture: 0 },
    bumpmap: { flipGreenChannel: 0 },
  });
  expect(importer('color')).toMatchObject({ textureType: 0, mipmaps: { sRGBTexture: 1 } });
  expect(importer('height')).toMatchObject({
    nPOTScale: 0,
    mipmaps: { sRGBTexture: 0 },
    platformSettings: [{ maxTextureSize: 4096 }],
  });
  expect((await readImage(bytesOf('_height.png')!, 'heights')).data[0]).toBe(60 * 257);
  expect(notes[0]).toBe('normals.png was converted from rgb, green down, to rgb, green up.');
});

describe('URP Lit', () => {
  it('gets the tiling on its base map, even with no base map, and gives it back', async () => {
    const { settings, textures } = await sampleBundle({ tiling: [8, 8], offset: [0.25, 0.5], shininess: 30 / 128 });
    const { file, textOf, assets } = await unityExport(
      { settings, textures: { normalMap: textures.normalMap } },
      'lit',
    );
    expect(assets.some(({ name }) => name.endsWith('.shader'))).toBe(false);
    const mat = textOf('(Lit).mat');
    expect(mat).toContain('guid: 933532a4fcc9baf4fa0491de14d08ed7');
    expect(mat).toContain('m_ShaderKeywords: _NORMALMAP\n');
    expect(mat).toContain('- _Smoothness: 0.5\n');
    expect(mat).toMatch(/- _BaseMap:\s+m_Texture: {fileID: 0}\s+m_Scale: {x: 8, y: 8}\s+m_Offset: {x: 0.25, y: -7.5}/);
    const [back] = (await importUnity([file])).materials;
    expect(back.settings).toMatchObject({ tiling: [8, 8], offset: [0.25, 0.5], shininess: 30 / 128 });
  });

  it('says in one line what it cannot hold, a second tiling included', async () => {
    const normalMapSampler = { ...SAMPLER_DEFAULTS, scale: [4, 4] as [number, number] };
    const { notes } = await unityExport(await sampleBundle({ normalMapSampler, technique: 'pom', asPublished: true }));
    expect(notes).toEqual([expect.stringMatching(/cannot hold: asPublished, technique pom .*, a second tiling/)]);
  });
});
