import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { fileId, fileIdsIn } from '../../src/app/assets/asset-ids';
import { readLesson, writeLesson } from '../../src/app/share/formats';
import { inSight } from '../../src/app/share/in-sight';
import { keptIn } from '../../src/app/share/keep';
import { readLink, writeLink } from '../../src/app/share/link';
import { applyPatch, patchBetween } from '../../src/app/share/merge-patch';
import { readProject, writeProject } from '../../src/app/share/project';
import { viewOf, workOf } from '../../src/app/share/view';
import { addMaterial, addModel, deleteMaterial, patchMaterial, patchStage } from '../../src/app/state/changes';
import { BLANK_MATERIAL, cameraSchema, newDocument } from '../../src/app/state/document';
import { isInputError } from '../../src/core/errors';
import { readZip } from '../../src/core/zip';

// The list of stages brings in the worker pool, which counts the cores.
vi.hoisted(() => vi.stubGlobal('navigator', { hardwareConcurrency: 2, userAgent: '' }));

const SEED = { seed: 6, numRuns: 200 };
const fixture = (name: string) => readFileSync(`test/fixtures/teaching/${name}`);
const bytesOf = (value: unknown) => Buffer.from(JSON.stringify(value));
const linkOf = (json: unknown) => `#view=${deflateSync(bytesOf(json)).toString('base64url')}`;
const fileNamed = (name: string, ...bytes: number[]) => ({ name, bytes: Uint8Array.from(bytes) });

async function openZip(zip: Uint8Array, change = (files: Awaited<ReturnType<typeof readZip>>) => files) {
  const [json, ...rest] = change(await readZip(zip, 'a.zip'));
  const beside = rest.map(({ name, bytes }) => ({ name, read: async () => bytes }));
  return readProject({ name: 'a.zip', bytes: json.bytes }, beside);
}

describe('merge patches', () => {
  it.each([
    [{ a: 'b' }, { a: null }, {}],
    [{ a: ['b'] }, { a: 'c' }, { a: 'c' }],
    [{ a: { b: 'c' } }, { a: { b: 'd', c: null } }, { a: { b: 'd' } }],
    [{ a: [{ b: 'c' }] }, { a: [1] }, { a: [1] }],
    [{}, { a: { bb: { ccc: null } } }, { a: { bb: {} } }],
  ])('patches %j with %j as RFC 7386 does', (target, patch, result) => {
    expect(applyPatch(target, patch)).toEqual(result);
  });

  it('finds the patch between any two objects', () => {
    const key = fc.constantFrom('a', 'b', 'constructor', 'toString');
    const { tree } = fc.letrec((tie) => ({
      tree: fc.dictionary(key, fc.oneof({ maxDepth: 3 }, fc.nat(3), fc.array(fc.nat(2)), tie('tree'))),
    }));
    fc.assert(
      fc.property(tree, tree, (from, to) => {
        expect(patchBetween(applyPatch(from, patchBetween(from, to) ?? {}), to)).toBeUndefined();
        expect(patchBetween(from, to) === undefined).toBe(patchBetween(to, from) === undefined);
      }),
      SEED,
    );
  });
});

describe('links', () => {
  const number = (min: number, max: number) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);

  it('restores any work exactly', () => {
    const settings = fc.record({
      name: fc.string({ unit: 'grapheme' }),
      shininess: number(0, 64),
      map: fc.constant(undefined),
    });
    const deleted = fc.constantFrom('brick', 'rock');
    fc.assert(
      fc.property(settings, settings, deleted, number(-180, 180), (first, second, gone, azimuthDeg) => {
        let doc = addMaterial(patchMaterial(newDocument(), first), { ...BLANK_MATERIAL, ...second });
        doc = patchStage(deleteMaterial(doc, gone), 'compare', { panes: [{ material: 'tiles' }, {}] });
        const work = {
          doc: { ...doc, stage: 'compare', light: { ...doc.light, azimuthDeg } },
          camera: cameraSchema.parse({ azimuthDeg }),
        };
        expect(workOf([readLink(writeLink({ view: viewOf(work) })).view], 'link')).toEqual(work);
      }),
      SEED,
    );
  });

  it('is zlib in base64url, as the guide says', () => {
    const packed = Buffer.from(writeLink({ view: { stage: 'bake' } }).slice('#view='.length), 'base64url');
    expect(JSON.parse(String(inflateSync(packed)))).toEqual({ version: 1, view: { stage: 'bake' } });
  });

  it('survives the punctuation of the sentence that it ends', () => {
    expect(readLink(`${writeLink({ view: { stage: 'bake' } })}).`).view).toEqual({ stage: 'bake' });
  });

  it.each([
    'https://example.com/a.png',
    '//example.com/a.png',
    'materials/../../a.png',
    'repack:rgb:ag:https://example.com/a.png',
    'image:0:https://example.com/a.glb',
    'data:image/png;base64,AAAA',
  ])('refuses %s as a map or a model', (id) => {
    for (const view of [{ model: id }, { materials: { brick: { normalMap: id } } }]) {
      expect(() => readLink(linkOf({ version: 1, view }))).toThrow(/Nothing is fetched from other sites/);
    }
  });

  it.each([
    [{ version: 2, view: {} }, /from a later normal-lab/],
    [{ version: 1, view: { light: { intensity: 'high' } } }, /"light.intensity" is "high"/],
    [{ version: 1, view: { selected: 'constructor' } }, /no material "constructor"/],
    [{ version: 1, view: { lihgt: {} } }, /unknown key "lihgt"/],
  ])('names what is wrong with %j', (json, message) => {
    expect(() => readLink(linkOf(json))).toThrow(message);
  });

  it('opens a cut or altered link as it was written, or refuses it in words', () => {
    const link = String(fixture('version-1.link.txt')).trim();
    const whole = readLink(link);
    const at = fc.integer({ min: 6, max: link.length - 1 });
    const damaged = fc.oneof(
      at.map((end) => link.slice(0, end)),
      fc
        .tuple(at, fc.constantFrom('A', 'a', '0', '_', '-'))
        .map(([index, letter]) => link.slice(0, index) + letter + link.slice(index + 1)),
    );
    const outcome = (text: string) => {
      try {
        return patchBetween(readLink(text), whole) === undefined;
      } catch (error) {
        return isInputError(error);
      }
    };
    fc.assert(fc.property(damaged, outcome), { ...SEED, numRuns: 1500 });
    expect(() => readLink(link.slice(0, 80))).toThrow(/damaged or cut short/);
  });
});

describe('what a link takes along', () => {
  const [map, model] = [fileNamed('mine.png', 1), fileNamed('mine.glb', 2)].map(fileId);
  const owned = addModel(patchMaterial(newDocument(), { normalMap: map }, 'rock'), model, [BLANK_MATERIAL]);
  const doc = patchStage({ ...owned, model: 'models/wall.glb', selected: 'brick' }, 'bake', { image: map });

  it.each([
    ['nothing that is only on the shelf or in another stage', doc, []],
    ['the selected material’s map', { ...doc, selected: 'rock' }, [map]],
    ['the model on show', { ...doc, model }, [model]],
    [
      'a compared material’s map',
      patchStage({ ...doc, stage: 'compare' }, 'compare', { panes: [{ material: 'rock' }, {}] }),
      [map],
    ],
    ['the file of a stage that shows no model', { ...doc, model, stage: 'bake' }, [map]],
  ])('needs %s', (_, shown, ids) => {
    expect(fileIdsIn(inSight(shown))).toEqual(ids);
  });

  it('keeps the user’s own materials when they keep a link', () => {
    const own = patchMaterial(patchMaterial(newDocument(), { shininess: 1 }), { shininess: 2 }, 'rock');
    const kept = keptIn(own, patchMaterial(newDocument(), { shininess: 3 }));
    const shininess = Object.fromEntries(Object.values(kept.materials).map((each) => [each.name, each.shininess]));
    expect(shininess).toMatchObject({ Brick: 3, 'Brick 2': 1, Rock: 2 });
    expect(kept.materials[kept.selected].shininess).toBe(3);
  });
});

describe('lesson files', () => {
  it('reads what it writes, also with a byte-order mark and CRLF', () => {
    const lesson = readLesson(fixture('version-1.lesson.json'), 'a.json');
    expect(readLesson(Buffer.from(`\ufeff${writeLesson(lesson).replaceAll('\n', '\r\n')}`), 'a.json')).toEqual(lesson);
  });

  it('names the step that is wrong', () => {
    const steps = [{ title: 'a' }, { title: 'b', view: { camera: { distance: -1 } } }];
    expect(() => readLesson(bytesOf({ version: 1, title: '', steps }), 'a.json')).toThrow(
      'a.json, step 2: "camera.distance" is -1',
    );
  });

  it('opens or refuses in words, whatever a view holds', () => {
    const key = fc.constantFrom(
      'stage',
      'model',
      'selected',
      'materials',
      'ownMaterials',
      'light',
      'stages',
      'camera',
      '__proto__',
    );
    const deep = `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`;
    const view = fc.dictionary(key, fc.jsonValue({ maxDepth: 3 })).map((value) => JSON.stringify(value));
    const outcome = (text: string) => {
      try {
        return (
          readLesson(Buffer.from(`{"version":1,"title":"","steps":[{"title":"","view":${text}}]}`), 'a.json').steps
            .length === 1
        );
      } catch (error) {
        return isInputError(error);
      }
    };
    fc.assert(fc.property(view, outcome), { ...SEED, examples: [[`{"stages":${deep}}`]] });
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});

describe('projects', () => {
  const files = [fileNamed('壁 n.png', 1, 2, 3), fileNamed('壁 n.png', 4, 5)];
  const shared = {
    view: { materials: { brick: { map: fileId(files[0]), normalMap: `repack:rgb:ag:${fileId(files[1])}` } } },
  };
  const zip = writeProject(shared, async (id) => files.find((file) => fileId(file) === id)!);

  it('holds every file, namesakes too', async () => {
    expect(await openZip(await zip)).toEqual({ shared, files });
  });

  it('names a file that is missing or changed', async () => {
    await expect(openZip(await zip, (all) => all.slice(0, 2))).rejects.toThrow('a.zip: it lacks 壁 n.png');
    const changed = openZip(await zip, (all) => all.with(1, { ...all[1], bytes: Uint8Array.of(1, 2, 4) }));
    await expect(changed).rejects.toThrow('壁 n.png in it is damaged');
  });
});

describe('version 1 still opens', () => {
  it('as a link', () => {
    const { view, lesson, step } = readLink(String(fixture('version-1.link.txt')).trim());
    expect([lesson, step]).toEqual(['lambert', 2]);
    const { doc, camera } = workOf([view], 'link');
    expect(doc).toMatchObject({
      model: 'models/vase.glb',
      light: { azimuthDeg: 40 },
      stages: { material: { output: 'nDotL' } },
    });
    expect(doc.materials[doc.selected]).toMatchObject({ name: 'Glazed tiles', shininess: 0.5 });
    expect(camera.target).toEqual([0, 0.1, 0]);
  });

  it('as a lesson file', () => {
    const { view, steps } = readLesson(fixture('version-1.lesson.json'), 'a.json');
    const [first, second] = steps.map((step) => workOf([view, step.view], 'a.json').doc);
    expect([first.model, first.light.azimuthDeg, first.materials.cobbles.map]).toEqual([
      'models/sphere.glb',
      80,
      undefined,
    ]);
    expect([second.stages.material.faults, second.materials.cobbles.map]).toEqual([
      ['flipGreen'],
      'materials/cobbles/cobbles_color.jpg',
    ]);
  });

  it('as a project', async () => {
    const { shared, files } = await openZip(fixture('version-1.normal-lab.zip'));
    expect(files.map(({ name }) => name)).toEqual(['leaning normal.png']);
    expect(workOf([shared.view], 'a.zip').doc.materials.m8.normalMap).toBe(fileId(files[0]));
  });
});
