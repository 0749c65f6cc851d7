import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { openGltf } from '../../src/core/gltf/container';
import { readZip } from '../../src/core/zip';
import { runCli, scratchFolder } from '../support/cli';
import { readBytes } from '../support/read-map';
import { matText, metaText } from '../support/unity-files';

const ROCK = resolve('materials/rock/rock.json');
const NORMALS = readFileSync('materials/rock/rock_normal.png');

function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const text = (name: string) => readFileSync(join(folder, name), 'utf8');
  return { folder, text, run: (...args: string[]) => runCli(['export', ...args], folder) };
}

it('takes a material to Unity and back to the same JSON', async () => {
  const { run, text } = folderWith();
  expect(await run(ROCK, '--to', 'json', '-o', 'first.json')).toEqual({
    status: 0,
    stdout: 'first.json\n',
    stderr: '',
  });
  const { stderr } = await run('first.json', '--to', 'unity', '-o', '岩 1.unitypackage');
  expect(stderr).toMatch(/^The URP Lit material is approximate.*\n$/);
  await run('岩 1.unitypackage', '-o', 'second.json');
  expect(text('second.json')).toBe(text('first.json'));
  expect((await run('岩 1.unitypackage', '-o', 'x.json', '--material', 'Stone')).stderr).toContain(
    '"Rock", "Rock (Lit)"',
  );
});

it('writes a zip for --to json with that extension, and dresses a bundled model', async () => {
  const { run, folder } = folderWith();
  await Promise.all([run(ROCK, '--to', 'json', '-o', 'rock.ZIP'), run(ROCK, '--to', 'gltf', '-o', 'rock.glb')]);
  const names = (await readZip(readBytes(join(folder, 'rock.ZIP')), 'rock.zip')).map(({ name }) => name);
  expect(names).toEqual(['Rock.json', 'Rock_color.jpg', 'Rock_normal.png', 'Rock_height.png']);
  const { json } = openGltf(readBytes(join(folder, 'rock.glb')), 'rock.glb');
  expect(json.meshes![0].primitives).toMatchObject([{ material: 0, attributes: { TANGENT: expect.any(Number) } }]);
  expect(json.materials![0]).toMatchObject({ name: 'Rock' });
});

it('finds a .mat’s textures anywhere in its project', async () => {
  const { run, text } = folderWith({
    'Assets/Art/Walls/Wall.mat': matText({ normalSlot: '_NormalMap', floats: { _Shininess: 0.3 } }),
    'Assets/Shared/a/b/c/d/n.png': NORMALS,
    'Assets/Shared/a/b/c/d/n.png.meta': metaText('    flipGreenChannel: 1'),
  });
  await run('Assets/Art/Walls/Wall.mat', '--to', 'json', '-o', 'wall.json');
  const normalMap = `data:image/png;base64,${NORMALS.toString('base64')}`;
  expect(JSON.parse(text('wall.json'))).toMatchObject({ shininess: 0.3, green: 'down', normalMap });
});

it('leaves the user’s own files in a three folder as they are', async () => {
  const { run, text } = folderWith({ 'app/package.json': 'mine', 'app/public/material/material.json': 'old' });
  const { stderr } = await run(ROCK, '--to', 'three', '-o', 'app');
  expect([text('app/package.json'), stderr]).toEqual(['mine', 'These files exist, and were kept: package.json.\n']);
  expect(JSON.parse(text('app/public/material/material.json')).name).toBe('Rock');
});

it.each([
  [['lost.json', '--to', 'unity'], /lost.json: "map" is "nowhere.png", which cannot be read/],
  [['notes.json', '--to', 'json'], /notes.json: notes.txt: this is not an image/],
  [['cut.json', '--to', 'three'], /cut.json: cut.png: this PNG file is cut short/],
  [['good.json', '--to', 'gltf', '--model', 'notes.txt'], /^normal-lab: notes.txt: this is not a glTF model/],
  [['good.json', '--to', 'unity', '--model', 'vase'], /--model goes with --to gltf/],
  [['good.json', '--to', 'godot'], /"to" is "godot"; allowed: "json"/],
  [['good.json', '--to', 'unity', '-o', 'out/a.glb'], /--to unity writes a .unitypackage file/],
  [['good.json', '--to', 'json', '-o', 'n.png'], /n.png: this is an input/],
])('%j fails with its cause, and writes nothing', async (args, message) => {
  const { run, folder } = folderWith({
    'lost.json': '{"version": 1, "map": "nowhere.png"}',
    'notes.json': '{"version": 1, "map": "notes.txt"}',
    'notes.txt': 'Some notes that are not for sharing.',
    'cut.json': '{"version": 1, "normalMap": "cut.png"}',
    'cut.png': NORMALS.subarray(0, 9000),
    'good.json': '{"version": 1, "normalMap": "n.png"}',
    'n.png': NORMALS,
  });
  const { status, stdout, stderr } = await run('-o', 'out/result', ...args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect([existsSync(join(folder, 'out')), readdirSync(folder).length]).toEqual([false, 7]);
});

it('reads its own zip, and says what it takes when given a model', async () => {
  const { run, text } = folderWith();
  await Promise.all([run(ROCK, '-o', 'rock.zip'), run(ROCK, '-o', 'first.json')]);
  await run('rock.zip', '-o', 'second.json');
  expect(text('second.json')).toBe(text('first.json'));
  expect(await run(resolve('models/cube.glb'), '-o', 'x.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cube\.glb: export takes a material.*--model/),
  });
});
