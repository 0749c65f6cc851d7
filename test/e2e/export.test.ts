import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openGltf } from '../../src/core/gltf/container';
import { readZip } from '../../src/core/zip';
import { mappedQuad } from '../support/mapped-quad';
import {
  comparePictures,
  downloadFrom,
  errorsOn,
  exportedJson,
  exportFrom,
  fileOf,
  openFiles,
  openPlayground,
  pictureOf,
  setControl,
} from '../support/playground';
import { matText, metaText } from '../support/unity-files';

const SMALL = { width: 800, height: 480 };
const statusOf = async (page) => (await page.getByRole('status').allTextContents()).join();

it('a tuned material comes back from Unity and from glTF with the same picture', async () => {
  const page = await openPlayground(SMALL);
  await setControl(page, 'Shininess', 1.25);
  const [expected, json] = [await pictureOf(page), await exportedJson(page)];
  const unity = await exportFrom(page, /^Unity package/);
  const glb = await exportFrom(page, /^glTF model/);
  expect([unity.name, glb.name]).toEqual(['Brick.unitypackage', 'Brick.glb']);
  expect(await statusOf(page)).toContain('Other glTF viewers will not show: ambient 0.15');

  for (const { name, bytes } of [unity, glb]) {
    await setControl(page, 'Shininess', 0.1);
    await openFiles(page, fileOf(name, bytes));
    expect(await exportedJson(page)).toEqual(json);
    expect(comparePictures(expected, await pictureOf(page)).largest, name).toBeLessThanOrEqual(2);
  }

  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: /^three\.js and React/ }).click();
  await page.getByRole('dialog').getByText("await loadMaterial('Brick.json')").waitFor();
  const project = await downloadFrom(page, () => page.getByRole('button', { name: 'Download project' }).click());
  expect((await readZip(project.bytes, project.name)).map(({ name }) => name)).toContain('Brick-three/r3f.jsx');
  expect(await errorsOn(page)).toEqual([]);
});

it('exports a model with only its edited material changed, and opens a .mat with its files', async () => {
  const page = await openPlayground(SMALL);
  const model = await mappedQuad({
    edit(gltf) {
      const [mesh] = gltf.getRoot().listMeshes();
      const trim = gltf.createMaterial('Trim').setRoughnessFactor(0.9).setBaseColorFactor([0.123, 0.5, 1, 1]);
      mesh.addPrimitive(mesh.listPrimitives()[0].clone().setMaterial(trim));
    },
  });
  await openFiles(page, fileOf('quad.glb', model));
  await setControl(page, 'Shininess', 2.5);
  const [before, after] = [model, (await exportFrom(page, /^glTF model/)).bytes].map(
    (glb) => openGltf(glb, 'a.glb').json.materials,
  );
  expect(after).toEqual([
    expect.objectContaining({ extras: { normalLab: expect.objectContaining({ shininess: 2.5 }) } }),
    before![1],
  ]);

  const mat = fileOf('Wall.mat', matText({ normalSlot: '_NormalMap', floats: { _Shininess: 0.3 } }));
  await openFiles(page, mat);
  expect(await statusOf(page)).toContain('Wall.mat: Missing textures: normalMap (_NormalMap).');
  await openFiles(page, [
    mat,
    fileOf('n.png', readFileSync('test/fixtures/maps/bumps.png')),
    fileOf('n.png.meta', metaText()),
  ]);
  expect(await exportedJson(page)).toMatchObject({
    name: 'Wall',
    shininess: 0.3,
    tiling: [2, 3],
    normalMap: expect.any(String),
  });
  expect(await errorsOn(page)).toEqual([]);
});
