import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { createTar } from 'nanotar';
import { describe, expect, it } from 'vitest';
import { compressNormalMap } from '../../../src/core/compress/write';
import { isInputError } from '../../../src/core/errors';
import { textFile } from '../../../src/core/export/exported';
import { readImage } from '../../../src/core/image/read';
import { importUnity } from '../../../src/core/unity/import';
import { hasCorpus, referencePath } from '../../support/corpus';
import { sampleBundle } from '../../support/export-samples';
import { matText, metaText, NORMALS_GUID } from '../../support/unity-files';
import { unityExport } from '../../support/unity-package';

const { textures } = await sampleBundle();
const normals = (settings = '') => [
  { name: 'Textures/bumps.PNG', bytes: textures.normalMap.bytes },
  textFile('Textures/bumps.PNG.meta', metaText(settings)),
];
const importOne = async (text: string, ...others) => {
  const { materials, errors } = await importUnity([textFile('Wall.mat', text), ...others]);
  if (errors.length > 0) throw errors[0];
  return materials[0];
};
const ARTICLE = matText({ normalSlot: '_NormalMap', floats: { _Shininess: 0.3, _BumpScale: 5 } });
const LIT = { shader: '4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7', baseSlot: '_BaseMap', keywords: '_NORMALMAP' };

describe('shaders', () => {
  it('reads the published one, and none of the properties left over from others', async () => {
    const {
      shader,
      settings,
      textures: found,
    } = await importOne(`\ufeff${ARTICLE.replaceAll('\n', '\r\n')}`, ...normals());
    expect(shader).toBe('article');
    // Unity's v runs up: 1 - 3 - 0.25.
    expect(settings).toMatchObject({
      name: 'Wall',
      shininess: 0.3,
      asPublished: true,
      tiling: [2, 3],
      offset: [0.5, -2.25],
    });
    expect(settings).toMatchObject({ color: '#ffffff', normalScale: 1, ambient: 0, green: 'up' });
    expect(found).toEqual({ normalMap: { name: 'bumps.PNG', bytes: textures.normalMap.bytes } });
  });

  it('decodes a DDS normal map as Unity’s shaders do', async () => {
    const bytes = await compressNormalMap(await readImage(textures.normalMap.bytes, 'n.png'), { format: 'dxt5nm' });
    const dds = [{ name: 'n.dds', bytes }, textFile('n.dds.meta', metaText())];
    expect((await importOne(ARTICLE, ...dds)).settings.normalFormat).toBe('rgOrAg');
    expect((await importOne(ARTICLE, ...normals())).settings.normalFormat).toBe('rgb');
  });

  it('goes by the guid, though a Lit material once had the published shader', async () => {
    const floats = { _Shininess: 0.3, _BumpScale: 2, _Cull: 0, _AlphaClip: 1 };
    const { shader, settings } = await importOne(matText({ ...LIT, normalSlot: '_NormalMap', floats }));
    expect(shader).toBe('lit');
    expect(settings).toMatchObject({
      asPublished: false,
      normalScale: 2,
      doubleSided: true,
      alphaMode: 'mask',
      color: '#ff8000',
    });
  });

  it('gives Simple Lit its own exponent, and no strength', async () => {
    const shader = '4800000, guid: 8d2bb70cbf9db8d4da26e15b26e74248';
    const { settings } = await importOne(matText({ ...LIT, shader, floats: { _Smoothness: 0.7, _BumpScale: 3 } }));
    expect([settings.shininess * 128, settings.normalScale]).toEqual([expect.closeTo(2 ** 8), 1]);
  });

  it('reads Standard, whose normal map counts only with its keyword', async () => {
    const standard = { shader: '46, guid: 0000000000000000f000000000000000', floats: { _Mode: 2, _Metallic: 1 } };
    const { settings, notes } = await importOne(matText(standard), ...normals());
    expect(settings).toMatchObject({ alphaMode: 'blend', opacity: 0.5, tiling: [2, 3], technique: 'flat' });
    expect(notes.join()).toMatch(/left out: _Metallic 1.*_NORMALMAP keyword is off/);
  });

  it('says so when the shader is unknown, or a value out of range', async () => {
    expect((await importOne(matText({}), ...normals())).notes).toEqual([
      expect.stringContaining('not one that normal-lab knows'),
    ]);
    const { settings, notes } = await importOne(ARTICLE.replace('0.3', '-1'), ...normals());
    expect([settings.shininess, notes.at(-1)]).toEqual([0, 'Its shininess of -1 is out of range, and became 0.']);
  });

  it('fills a variant in from its parent', async () => {
    const guid = 'ab'.repeat(16);
    const variant = matText({ ...LIT, floats: { _BumpScale: 4 } })
      .replace(/m_TexEnvs:[^]*m_Floats/, 'm_TexEnvs: []\n    m_Floats')
      .replace('  m_Shader:', `  m_Parent: {fileID: 2100000, guid: ${guid}, type: 2}\n$&`);
    const parent = [textFile('Parent.mat', matText(LIT)), textFile('Parent.mat.meta', `guid: ${guid}`)];
    expect((await importOne(variant, ...parent)).settings).toMatchObject({ normalScale: 4, tiling: [2, 3] });
    expect((await importOne(variant)).notes[0]).toContain('variant of a material that was not given');
  });
});

describe('textures', () => {
  it('follow their import settings', async () => {
    const flipped = await importOne(
      ARTICLE,
      ...normals('    flipGreenChannel: 1\n    filterMode: 0\n    wrapU: 1\n    wrapV: -1'),
    );
    expect(flipped.settings).toMatchObject({
      green: 'down',
      normalMapSampler: { filter: 'nearest', wrapU: 'clamp', wrapV: 'repeat' },
    });
    expect(Object.keys((await importOne(ARTICLE, ...normals('    convertToNormalMap: 1'))).textures)).toEqual([
      'heightMap',
    ]);
  });

  it('are listed by slot when missing, with the cause', async () => {
    const [image, meta] = normals();
    const causes = [
      [[image], 'give both'],
      [[meta], 'bumps.PNG is not beside its .meta file'],
      [[meta, textFile(image.name, 'version https://git-lfs.github.com/spec/v1')], 'Git LFS pointer'],
    ] as const;
    for (const [files, cause] of causes) {
      const { missing, notes } = await importOne(ARTICLE, ...files);
      expect(missing).toEqual([{ slot: 'normalMap', property: '_NormalMap', guid: NORMALS_GUID }]);
      expect(notes[0]).toMatch(new RegExp(`^Missing textures: normalMap \\(_NormalMap\\)\\. .*${cause}`));
    }
  });
});

describe.skipIf(!hasCorpus)('real materials', () => {
  it.each([
    [
      'Metallic.mat',
      'lit',
      { tiling: [2, 2], technique: 'parallaxUrp', depth: 0.005 },
      ['map', 'normalMap', 'heightMap'],
    ],
    ['Robot_Color.mat', 'lit', { tiling: [1, 1], technique: 'normal' }, ['map', 'normalMap']],
    [
      'MI_Penny_Prototype_Clothes.mat',
      'simple-lit',
      { shininess: expect.toSatisfy((value) => value > 0) },
      ['map', 'normalMap'],
    ],
    ['sp_00_luk_mal1.mat', 'standard', { technique: 'normal' }, ['normalMap']],
  ])('%s imports', async (name, shader, settings, slots) => {
    const material = await importOne(readFileSync(referencePath(`unity-samples/${name}`), 'utf8'));
    expect(material).toMatchObject({ shader, settings: { ...settings, name: name.slice(0, -4) } });
    expect(material.missing.map(({ slot }) => slot)).toEqual(slots);
  });

  it('leaves a DirectX map that Unity does not flip as Unity shows it, and says so', async () => {
    const read = (name: string) => readFileSync(referencePath(`unity-samples/${name}`), 'utf8');
    const name = 'Metal001_1K-PNG_NormalDX.png';
    const files = [textFile(`${name}.meta`, read(`${name}.meta`)), { name, bytes: textures.normalMap.bytes }];
    const { settings, notes } = await importOne(read('Metallic.mat'), ...files);
    expect([settings.green, notes.at(-1)]).toEqual(['up', expect.stringContaining('named as a DirectX map')]);
  });
});

describe('packages', () => {
  const packaged = (bytes: Uint8Array) => importUnity([{ name: 'p.unitypackage', bytes: new Uint8Array(bytes) }]);

  it('may have "./" before names, a second line in paths, and one bad material among good ones', async () => {
    const entries = (guid: string, path: string, data) => [
      { name: `./${guid}/pathname`, data: `${path}\n00` },
      { name: `./${guid}/asset`, data },
    ];
    const tar = createTar([
      ...entries('1'.repeat(32), 'Assets/Bad.mat', 'nothing'),
      ...entries('2'.repeat(32), 'Assets/Wall.mat', ARTICLE),
      ...entries(NORMALS_GUID, 'Assets/壁.png', textures.normalMap.bytes),
    ]);
    const { materials, errors } = await packaged(gzipSync(tar));
    expect(materials.map((material) => material.textures.normalMap?.name)).toEqual(['壁.png']);
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringContaining('Assets/Bad.mat: this is not a Unity material'),
    ]);
  });

  it('are refused by name and cause', async () => {
    const { file } = await unityExport(await sampleBundle());
    await expect(packaged(file.bytes.slice(0, 5000))).rejects.toThrow(
      'p.unitypackage: this Unity package is damaged or cut short',
    );
    await expect(packaged(textures.map.bytes)).rejects.toThrow('not a Unity package');
    await expect(packaged(gzipSync(createTar([{ name: 'a', data: 'b' }])))).rejects.toThrow('holds no material');
    const negativeSize = createTar([{ name: 'a', data: 'b' }]);
    negativeSize.set(Buffer.from('-0000001000'), 124);
    await expect(packaged(gzipSync(negativeSize))).rejects.toThrow('an entry has no size');
  });

  it('and materials, mutated at random, import or give an input error', async () => {
    const { file, bytesOf } = await unityExport({ settings: (await sampleBundle()).settings, textures: {} }, 'lit');
    const sources = [
      (change) => [{ name: 'm.mat', bytes: change(bytesOf('.mat')) }],
      (change) => [{ name: 'm.mat', bytes: change(new TextEncoder().encode(ARTICLE)) }],
      (change) => [
        { name: 'p.unitypackage', bytes: new Uint8Array(gzipSync(change(gunzipSync(file.bytes).subarray(0, 5120)))) },
      ],
    ];
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Buffer.from('\0\n :-{}[]&*!"#7e'))), {
      minLength: 1,
      maxLength: 4,
    });
    const survives = async (source, changes) => {
      const change = (bytes: Uint8Array) => {
        const copy = new Uint8Array(bytes);
        for (const [at, byte] of changes) copy[at % copy.length] = byte;
        return copy;
      };
      const { errors } = await importUnity(source(change)).catch((error) => ({ errors: [error] }));
      expect(errors.filter((error) => !isInputError(error))).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...sources), edits, survives), { seed: 5, numRuns: 500 });
  });
});

it.each([
  ['', 'the file is empty'],
  ['\0\0\0\x16binary', 'Force Text'],
  [ARTICLE.slice(0, 400), 'cut short'],
  [ARTICLE.replace('{x: 2,', '{x: two,'), 'm_Scale.x'],
])('refuses a bad .mat (%#)', async (text, cause) => {
  await expect(importOne(text)).rejects.toThrow(new RegExp(`^Wall.mat: .*${cause}`));
});
