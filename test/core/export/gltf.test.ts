import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { KHRMeshQuantization, KHRTextureTransform } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { exportMaterial, exportModel } from '../../../src/core/export/export-material';
import { openDraft, writeDraft } from '../../../src/core/gltf/draft';
import { openGltf } from '../../../src/core/gltf/container';
import { withPlainUvs } from '../../../src/core/gltf/plain-uvs';
import { readGltf } from '../../../src/core/gltf/read';
import { drawnPrimitives } from '../../../src/core/gltf/scene';
import { readImage } from '../../../src/core/image/read';
import { writeImage } from '../../../src/core/image/write';
import { embeddedImage, ownMaterials } from '../../../src/core/model/own-materials';
import { packModel } from '../../../src/core/model/pack-model';
import { corpusFiles, corpusPath } from '../../support/corpus';
import { SAMPLE_SETTINGS, sampleBundle, sampleNormal } from '../../support/export-samples';
import { mappedQuad } from '../../support/mapped-quad';
import { ownBundles } from '../../support/own-bundles';
import { readBytes } from '../../support/read-map';

const modelAt = (name: string) => ({
  name,
  bytes: readBytes(name),
  readRelative: async (path: string) => readBytes(join(dirname(name), path)),
});
const quad = async (options = {}) => ({ name: 'quad.glb', bytes: await mappedQuad(options) });
const jsonOf = (glb: Uint8Array) => openGltf(glb, 'out.glb').json as Record<string, never>;

async function dress(bundle, model, replace?) {
  const { files, notes } = await exportMaterial(bundle, { to: 'gltf', model, replace });
  const container = openGltf(files[0].bytes, 'out.glb');
  const json = jsonOf(files[0].bytes);
  const imageOf = ({ index }) => embeddedImage(container, json.textures[index].source, 'out.glb').bytes;
  return { glb: files[0].bytes, json, notes, imageOf, material: json.materials[json.meshes[0].primitives[0].material] };
}

/** The codes of the Khronos validator's errors and warnings. */
async function complaints(glb: Uint8Array) {
  const { issues } = await validateBytes(glb, { maxIssues: 0 });
  return [...new Set<string>(issues.messages.flatMap(({ severity, code }) => (severity < 2 ? [code] : [])))];
}

/** Where each triangle corner is, in the rest pose and part of the way through the first animation. */
async function cornersOf(glb: Uint8Array) {
  const gltf = await readGltf(glb, 'model.glb');
  const [animation] = gltf.getRoot().listAnimations();
  return [undefined, ...(animation ? [{ animation, timeS: 0.4 }] : [])].flatMap((pose) =>
    drawnPrimitives(gltf, pose).map(({ positions, indices }) =>
      crc32(
        Float32Array.from(
          { length: indices.length * 3 },
          (_, i) => positions[indices[Math.floor(i / 3)] * 3 + (i % 3)],
        ),
      ),
    ),
  );
}

const MODELS = [
  ...readdirSync('test/fixtures/models').map((name) => `test/fixtures/models/${name}`),
  ...Object.keys(corpusFiles).map(corpusPath),
  'models/cube.glb',
].filter((path) => /\.(glb|gltf)$/.test(path));

it.each(MODELS)('%s keeps its shape, its motion and its validity, dressed or edited', async (path) => {
  const model = modelAt(path);
  const input = await packModel(model.bytes, path, model.readRelative);
  const [known, corners, before] = [await complaints(input), await cornersOf(input), jsonOf(input)];
  const bundle = await sampleBundle(SAMPLE_SETTINGS.samplers);
  const dressed = await dress(bundle, model);
  const edits = ownBundles(input).map(({ settings, textures }, slot) => ({
    settings: { ...settings, tiling: [2, 2] as [number, number] },
    // A clear coat's normals may use another UV set than a new normal map, which the validator rightly remarks on.
    textures: {
      ...(JSON.stringify(before.materials?.[slot] ?? '').includes('clearcoatNormal') ? {} : bundle.textures),
      ...textures,
    },
  }));
  for (const glb of [dressed.glb, (await exportModel(model, edits)).files[0].bytes]) {
    expect((await complaints(glb)).filter((code) => !known.includes(code))).toEqual([]);
    expect(await cornersOf(glb)).toEqual(corners);
    for (const key of ['animations', 'skins', 'nodes', 'cameras'])
      expect(jsonOf(glb)[key]?.length).toBe(before[key]?.length);
  }
  for (const { tangents, material } of drawnPrimitives(await readGltf(dressed.glb, path))) {
    expect([material?.getName(), !!tangents]).toEqual(['Sample', true]);
  }
});

describe('the material', () => {
  it('is said in glTF’s terms, and its maps pass through untouched', async () => {
    const bundle = await sampleBundle({
      shininess: 30 / 128,
      normalScale: 1.5,
      tiling: [8, 4],
      offset: [0.25, 0],
      color: '#ff0080',
      ambient: 0.2,
      technique: 'pom',
    });
    const { material, imageOf, json, notes } = await dress(bundle, await quad());
    const { baseColorTexture, baseColorFactor, ...factors } = material.pbrMetallicRoughness;
    // (2 / (30 + 2)) ^ ¼
    expect(factors).toEqual({ metallicFactor: 0, roughnessFactor: 0.5 });
    expect(baseColorFactor).toEqual([1, 0, expect.closeTo(0.2159, 4), 1]);
    const extensions = { KHR_texture_transform: { scale: [8, 4], offset: [0.25, 0], rotation: 0 } };
    expect([baseColorTexture, material.normalTexture]).toMatchObject([{ extensions }, { extensions, scale: 1.5 }]);
    expect(json.extensionsUsed).toEqual(['KHR_texture_transform']);
    expect(material.occlusionTexture.strength).toBe(0);
    const held = [baseColorTexture, material.normalTexture, material.occlusionTexture].map(imageOf);
    expect(held).toEqual(Object.values(bundle.textures).map(({ bytes }) => bytes));
    expect(notes[0]).toMatch(/will not show: ambient 0.2, technique pom/);
  });

  it.each(Object.keys(SAMPLE_SETTINGS))('%s comes back exactly, with an RGB map whose green is up', async (name) => {
    const bundle = await sampleBundle(SAMPLE_SETTINGS[name]);
    const [{ settings, textures }] = ownBundles((await dress(bundle, await quad())).glb);
    expect(settings).toMatchObject({ ...bundle.settings, normalFormat: 'rgb', green: 'up' });
    const { data, channels } = await readImage(textures.normalMap.bytes, 'normals');
    const at = (5 * 64 + 9) * channels;
    sampleNormal(9.5 / 64, 5.5 / 32).forEach((value, k) =>
      expect(Math.abs(data[at + k] - value * 255)).toBeLessThan(1),
    );
  });

  it('flips green exactly, and changes nothing else', async () => {
    const bundle = await sampleBundle({ green: 'down' });
    const [{ textures }] = ownBundles((await dress(bundle, await quad())).glb);
    const [before, after] = await Promise.all(
      [bundle.textures, textures].map(({ normalMap }) => readImage(normalMap.bytes, 'normals', { rgba8: true })),
    );
    expect(after.data).toEqual(before.data.map((byte, i) => (i % 4 === 1 ? 255 - byte : byte)));
  });

  it('fits float heights in metres from black to white, as the material does', async () => {
    // A bare TIFF of three float samples. Each tag is a number and one 32-bit value.
    const tags = [
      [256, 3],
      [257, 1],
      [258, 32],
      [259, 1],
      [262, 1],
      [273, 8],
      [277, 1],
      [278, 1],
      [279, 12],
      [339, 3],
    ];
    const entries = tags.flatMap(([tag, value]) => [tag, 4, 1, 0, value, 0]);
    const parts = [
      Uint16Array.of(0x4949, 42, 20, 0),
      Float32Array.of(100, 150, 300),
      Uint16Array.of(tags.length, ...entries, 0, 0),
    ];
    const bytes = new Uint8Array(Buffer.concat(parts.map(({ buffer }) => Buffer.from(buffer))));
    const { settings } = await sampleBundle({ depth: 0.1 });
    const { glb } = await dress({ settings, textures: { heightMap: { name: 'metres.tif', bytes } } }, await quad());
    const [{ textures }] = ownBundles(glb);
    expect([...(await readImage(textures.heightMap.bytes, 'heights')).data]).toEqual([0, 16384, 65535]);
    // In the middle it climbs 0.1 over two thirds of the tile.
    const { data, channels } = await readImage(textures.normalMap.bytes, 'normals');
    expect((2 * data[channels]) / 65535 - 1).toBeCloseTo(-Math.sin(Math.atan(0.15)), 3);
  });

  it('turns a TGA into a PNG, and takes the colour profile off a PNG', async () => {
    const { settings, textures } = await sampleBundle();
    const tga = await writeImage(await readImage(textures.map.bytes, 'colour'), 'tga');
    const chunk = Buffer.from('\0\0\0\x05iCCPa\0\0bc\0\0\0\0', 'latin1');
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), 13);
    const png = textures.normalMap.bytes;
    const tagged = new Uint8Array(Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]));
    const bundle = {
      settings,
      textures: { map: { name: 'c.tga', bytes: tga }, normalMap: { name: 'n.png', bytes: tagged } },
    };
    const { glb, material, imageOf } = await dress(bundle, await quad());
    expect(await complaints(glb)).toEqual([]);
    expect(imageOf(material.normalTexture)).toEqual(png);
    expect(imageOf(material.pbrMetallicRoughness.baseColorTexture)).toEqual(textures.map.bytes);
  });
});

describe('what was not edited', () => {
  const twoMaterials = () =>
    quad({
      edit(gltf) {
        const [mesh] = gltf.getRoot().listMeshes();
        const [wall] = gltf.getRoot().listMaterials();
        const texture = wall.getNormalTexture();
        wall.setName('Wall').setMetallicFactor(0.7).setRoughnessFactor(0.9).setOcclusionTexture(texture);
        mesh.addPrimitive(mesh.listPrimitives()[0].clone().setMaterial(wall.clone().setName('Trim')));
      },
    });

  it('stays, in an edited material and beside it', async () => {
    const model = await twoMaterials();
    const [wall] = ownBundles(model.bytes);
    const { heightMap } = (await sampleBundle()).textures;
    const edit = {
      settings: { ...wall.settings, normalScale: 2, tiling: [3, 3] as [number, number] },
      textures: { ...wall.textures, heightMap },
    };
    const glb = (await exportModel(model, [edit, undefined])).files[0].bytes;
    const { materials, images } = jsonOf(glb);
    expect(materials[1]).toEqual(jsonOf(model.bytes).materials[1]);
    expect(materials[0]).toMatchObject({
      pbrMetallicRoughness: { metallicFactor: 0.7, roughnessFactor: 0.9 },
      normalTexture: { scale: 2 },
      occlusionTexture: { extensions: { KHR_texture_transform: { scale: [3, 3] } } },
    });
    expect(images).toHaveLength(2);
    expect(ownBundles(glb)[0].textures.heightMap.bytes).toEqual(heightMap.bytes);
  });

  it('is still worn when only some materials are replaced', async () => {
    const [bundle, model] = [await sampleBundle(), await twoMaterials()];
    const { json } = await dress(bundle, model, ['Trim']);
    expect(json.meshes[0].primitives.map(({ material }) => json.materials[material].name)).toEqual(['Wall', 'Sample']);
    await expect(dress(bundle, model, ['Roof'])).rejects.toThrow('no material "Roof"; allowed: "Wall", "Trim"');
  });

  it('includes an unknown extension, and the indices that it may hold', async () => {
    const draft = openDraft(await quad({ signs: null }));
    const extensions = { VENDOR_notes: { material: 0, accessor: 2 } };
    Object.assign(draft.json, { extensions, extensionsUsed: ['VENDOR_notes'], extras: { by: 'someone' } });
    const { json } = await dress(await sampleBundle(), { name: 'in.glb', bytes: writeDraft(draft) });
    expect(json).toMatchObject({ extensions, extensionsUsed: ['VENDOR_notes'], extras: { by: 'someone' } });
    expect([json.materials[0], json.accessors[2]]).toEqual([draft.json.materials![0], draft.json.accessors![2]]);
  });

  it('does not pile up over repeated exports', async () => {
    const first = await dress(await sampleBundle({ green: 'down' }), modelAt('models/cube.glb'));
    const { settings, textures } = await sampleBundle();
    const second = await dress({ settings, textures: { map: textures.map } }, { name: 'first.glb', bytes: first.glb });
    expect([second.json.materials.length, second.json.images.length]).toEqual([first.json.materials.length, 1]);
    expect(await complaints(second.glb)).toEqual([]);
  });
});

describe('UVs that gltfpack has cut to 12 bits, and that their material scales back', () => {
  const packed = () =>
    quad({
      edit(gltf) {
        gltf.createExtension(KHRMeshQuantization).setRequired(true);
        const [primitive] = gltf.getRoot().listMeshes()[0].listPrimitives();
        primitive
          .getAttribute('TEXCOORD_0')
          .setArray(Uint16Array.of(0, 4095, 4095, 4095, 4095, 0, 0, 0))
          .setNormalized(true);
        const transform = gltf.createExtension(KHRTextureTransform).createTransform();
        transform.setScale([65535 / 4095, 2 * (65535 / 4095)]).setOffset([0.5, 0]);
        primitive.getMaterial().getNormalTextureInfo().setExtension('KHR_texture_transform', transform);
      },
    });
  const RESTORED = [0.5, 2, 1.5, 2, 1.5, 0, 0.5, 0].map((value) => expect.closeTo(value, 5));
  const uvsOf = async (glb) => [...drawnPrimitives(await readGltf(glb, 'a.glb'))[0].uvs[0]];

  it('are restored for another material', async () => {
    const { glb } = await dress(await sampleBundle(), await packed());
    expect([await uvsOf(glb), await complaints(glb)]).toEqual([RESTORED, []]);
  });

  it('leave their own material with no transform to apply', async () => {
    const glb = await withPlainUvs(await packed());
    expect(await uvsOf(glb)).toEqual(RESTORED);
    expect(ownMaterials(openGltf(glb, 'a.glb').json, 'a.glb', String)[0].normalMapSampler).toBeUndefined();
  });
});

it('lets another tool’s later edits win over the settings in extras, and keeps the rest', async () => {
  const bundle = await sampleBundle();
  const { json, material } = await dress(bundle, await quad());
  Object.assign(material, { name: 'Renamed' }).pbrMetallicRoughness.baseColorFactor.splice(0, 3, 0, 1, 0);
  Object.assign(material.normalTexture, { scale: 3, extensions: { KHR_texture_transform: { scale: [5, 7] } } });
  expect(ownMaterials(json as never, 'a.glb', String)[0]).toMatchObject({
    name: 'Renamed',
    color: '#00ff00',
    normalScale: 3,
    tiling: [1, 1],
    normalMapSampler: { scale: [5, 7] },
    shininess: bundle.settings.shininess,
    ambient: bundle.settings.ambient,
  });
});
