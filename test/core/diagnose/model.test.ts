import { readdirSync } from 'node:fs';
import { KHRMaterialsClearcoat } from '@gltf-transform/extensions';
import { describe, expect, it } from 'vitest';
import { readBeside } from '../../../src/cli/input';
import { convertModel, diagnoseModel } from '../../../src/core/diagnose/lazy-model';
import { openGltf } from '../../../src/core/gltf/container';
import { openDraft, writeDraft } from '../../../src/core/gltf/draft';
import { readGltf } from '../../../src/core/gltf/read';
import { drawnPrimitives } from '../../../src/core/gltf/scene';
import { readImage } from '../../../src/core/image/read';
import { corpusFiles, corpusPath, hasCorpus } from '../../support/corpus';
import { mapAngles } from '../../support/map-faults';
import { mappedQuad } from '../../support/mapped-quad';
import { caseMapPath, readBytes, readMap } from '../../support/read-map';
import { validationErrors } from '../../support/validate-gltf';

const bumps = await readMap(caseMapPath('bumps.png'));
const codesOf = async (glb: Uint8Array) => (await diagnoseModel(glb, 'a.glb')).findings.map(({ code }) => code);
const fixed = async (glb: Uint8Array) => (await convertModel(glb, 'a.glb', { fix: true })).bytes;
const materialOf = async (glb: Uint8Array) => (await readGltf(glb, 'a.glb')).getRoot().listMaterials()[0];
const firstPrimitive = async (glb: Uint8Array) => drawnPrimitives(await readGltf(glb, 'a.glb'))[0];

describe('diagnoseModel', () => {
  const CASES: Record<string, string[]> = {
    'degenerate-uv.gltf': ['degenerate-uvs', 'missing-tangents'],
    'mirrored-uv-no-tangents.gltf': ['missing-tangents'],
    'no-normals.gltf': ['missing-normals', 'missing-tangents'],
    'no-tangents.gltf': ['missing-tangents'],
    'normal-scale.gltf': ['missing-tangents'],
    'second-uv.gltf': ['missing-tangents'],
    'texture-rotation.gltf': ['missing-tangents'],
  };

  it.each(readdirSync('test/fixtures/models').filter((name) => name.endsWith('.gltf')))('judges %s', async (name) => {
    const { triangles, findings } = await diagnoseModel(readBytes(`test/fixtures/models/${name}`), name);
    expect([triangles, findings.map(({ code }) => code)]).toEqual([2, CASES[name] ?? []]);
  });

  it.each([
    ['nothing in a sound model', {}, []],
    ['no UVs', { uvs: null }, ['missing-uvs']],
    ['a welded mirror seam', { signs: [1, -1, 1, 1] }, ['mixed-handedness']],
    ['w of 0', { signs: [0, 0, 0, 0] }, ['invalid-tangents']],
    ['tangents of the other hand', { signs: [-1, -1, -1, -1] }, ['flipped-tangents']],
    ['nothing when tangents and green are both flipped', { signs: [-1, -1, -1, -1], map: 'bumps-b.png' }, []],
    ['nothing in flipped tangents whose map gives no verdict', { signs: [-1, -1, -1, -1], map: 'stripes.png' }, []],
    ['a green-down map', { map: 'bumps-b.png' }, ['green-down']],
    ['a DXT5nm map', { map: 'bumps-c.png' }, ['packed-layout']],
    ['nothing in alpha, which glTF ignores', { map: 'bumps-j.png' }, []],
    ['a height map in the slot', { map: 'waves-tile.png' }, ['not-a-normal-map']],
  ])('finds %s', async (_, options, codes) => {
    expect(await codesOf(await mappedQuad(options))).toEqual(codes);
  });

  it.skipIf(!hasCorpus)(
    'counts real models’ triangles, and finds which lack tangents',
    { timeout: 120_000 },
    async () => {
      for (const path of Object.keys(corpusFiles).filter((path) => corpusFiles[path].kind === 'model')) {
        const { triangles, findings } = await diagnoseModel(
          readBytes(corpusPath(path)),
          path,
          readBeside(corpusPath(path)),
        );
        const codes = findings.map(({ code }) => code);
        const expected = corpusFiles[path];
        expect.soft(triangles, path).toBe(expected.triangles);
        expect
          .soft(
            codes.filter((code) => /invalid|not-a|swapped|tilt/.test(code)),
            path,
          )
          .toEqual([]);
        if (expected.tangents === 'some') continue;
        expect
          .soft(codes.includes('missing-tangents'), path)
          .toBe(expected.tangents === 'none' && expected.normalMappedMaterials > 0);
      }
    },
  );
});

describe('convertModel', () => {
  it.each(['bumps-b.png', 'bumps-c.png', 'bumps-e.png', 'bumps-g.png', 'bumps-h.png'])(
    'repairs %s inside a valid .glb',
    async (map) => {
      const glb = await fixed(await mappedQuad({ map }));
      const image = await readImage((await materialOf(glb)).getNormalTexture()!.getImage()!, 'map');
      expect(mapAngles(image, bumps).meanDeg).toBeLessThan(0.7);
      expect([await codesOf(glb), await validationErrors(glb)]).toEqual([[], []]);
    },
  );

  it('gives back the very bytes of a model that needs nothing', async () => {
    const glb = await mappedQuad();
    expect(await fixed(glb)).toEqual(glb);
  });

  it.each([[null], [[-1, -1, -1, -1]], [[1, -1, 1, 1]]])(
    'writes tangents along +X with w = 1 in place of %j',
    async (signs) => {
      const glb = await fixed(await mappedQuad({ signs }));
      expect(Array.from((await firstPrimitive(glb)).tangents!, (value) => Math.round(value) + 0)).toEqual(
        Array(4).fill([1, 0, 0, 1]).flat(),
      );
      expect(await validationErrors(glb)).toEqual([]);
    },
  );

  it('splits the vertices of a mirror seam, morph targets included', async () => {
    const folded = await mappedQuad({
      uvs: [0, 1, 1, 1, 1, 0, 1, 1],
      signs: null,
      edit: (gltf) => {
        const offsets = gltf
          .createAccessor()
          .setType('VEC3')
          .setArray(new Float32Array([0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 4]));
        const mesh = gltf.getRoot().listMeshes()[0].setWeights([0.25]);
        mesh.listPrimitives()[0].addTarget(gltf.createPrimitiveTarget().setAttribute('POSITION', offsets));
      },
    });
    const glb = await fixed(folded);
    const cornersOf = async (model: Uint8Array) => {
      const { positions, indices } = await firstPrimitive(model);
      return Array.from(indices, (vertex) => Array.from(positions.subarray(vertex * 3, vertex * 3 + 3)));
    };
    expect(await cornersOf(glb)).toEqual(await cornersOf(folded));
    const { tangents, indices } = await firstPrimitive(glb);
    expect(Array.from(indices, (vertex) => tangents![vertex * 4 + 3])).toEqual([1, 1, 1, -1, -1, -1]);
    expect(await validationErrors(glb)).toEqual([]);
  });

  it('keeps extensions that it does not know, and the indices that they hold', async () => {
    const draft = openDraft({ name: 'a.glb', bytes: await mappedQuad({ map: 'bumps-b.png', signs: null }) });
    const extensions = { ACME_detail: { texture: 0, accessor: 0 } };
    Object.assign(draft.json, { extensionsUsed: ['ACME_detail'] }).nodes![0].extensions = extensions;
    const glb = await fixed(writeDraft(draft));
    expect(openGltf(glb, 'a.glb').json).toMatchObject({ extensionsUsed: ['ACME_detail'], nodes: [{ extensions }] });
    expect([await codesOf(glb), await validationErrors(glb)]).toEqual([[], []]);
  });

  const FLIPPED = { map: 'bumps-b.png', signs: [-1, -1, -1, -1] };

  it('turns flipped tangents and their green-down map the usual way up, only when asked', async () => {
    const flipped = await mappedQuad(FLIPPED);
    expect(await diagnoseModel(flipped, 'a.glb')).toMatchObject({ findings: [], flippedFor: [0] });
    expect(await fixed(flipped)).toEqual(flipped);
    const { bytes } = await convertModel(flipped, 'a.glb', { apply: ['unflip'] });
    const image = await readImage((await materialOf(bytes)).getNormalTexture()!.getImage()!, 'map');
    expect([mapAngles(image, bumps).maxDeg < 0.7, (await firstPrimitive(bytes)).tangents![3]]).toEqual([true, 1]);
  });

  it('leaves green alone under tangents that it has not judged', async () => {
    const offStage = await mappedQuad({
      ...FLIPPED,
      edit: (gltf) => gltf.getRoot().setDefaultScene(gltf.createScene()),
    });
    expect((await diagnoseModel(offStage, 'a.glb')).findings).toMatchObject([{ code: 'green-down', sure: false }]);
    expect(await fixed(offStage)).toEqual(offStage);
  });

  it('does not fix the normals of a morphing mesh in its rest pose', async () => {
    const morphing = await mappedQuad({
      signs: null,
      edit: (gltf) => {
        const [primitive] = gltf.getRoot().listMeshes()[0].listPrimitives();
        const target = gltf.createPrimitiveTarget().setAttribute('POSITION', primitive.getAttribute('POSITION'));
        primitive.setAttribute('NORMAL', null).addTarget(target);
      },
    });
    expect(await fixed(morphing)).toEqual(morphing);
  });

  it('projects UVs only when asked', async () => {
    const glb = await mappedQuad({ uvs: null });
    expect(await codesOf(await fixed(glb))).toEqual(['missing-uvs']);
    expect(await codesOf((await convertModel(glb, 'a.glb', { apply: ['make-uvs'] })).bytes)).toEqual([]);
  });

  it('repairs a clear coat’s map too, and leaves the image alone where it serves as colour', async () => {
    const shared = await mappedQuad({
      map: 'bumps-b.png',
      edit: (gltf) => {
        const [texture] = gltf.getRoot().listTextures();
        const coat = gltf.createExtension(KHRMaterialsClearcoat).createClearcoat().setClearcoatNormalTexture(texture);
        gltf.getRoot().listMaterials()[0].setBaseColorTexture(texture).setExtension('KHR_materials_clearcoat', coat);
      },
    });
    const glb = await fixed(shared);
    expect(await codesOf(glb)).toEqual([]);
    expect(Array.from((await materialOf(glb)).getBaseColorTexture()!.getImage()!)).toEqual(
      Array.from(readBytes(caseMapPath('bumps-b.png'))),
    );
  });

  it('writes UASTC maps with the extension that they need', async () => {
    const { bytes } = await convertModel(await mappedQuad({ map: 'bumps-b.png' }), 'a.glb', {
      fix: true,
      format: 'uastc',
    });
    const texture = (await materialOf(bytes)).getNormalTexture()!;
    expect(texture.getMimeType()).toBe('image/ktx2');
    expect(mapAngles(await readImage(texture.getImage()!, 'map'), bumps).meanDeg).toBeLessThan(1);
  });
});
