import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { shareOut } from '../../src/cli/sprites/share-out';
import { readImage } from '../../src/core/image/read';
import { spriteBakeSchema } from '../../src/core/sprites/schema';
import { inlineWorkers } from '../../src/core/workers';
import { runCli, scratchFolder } from '../support/cli';
import { corpusFiles, corpusPath, hasCorpus } from '../support/corpus';
import { block, voxFile } from '../support/vox';

const CUBE = voxFile(block([6, 6, 6]));
const BALL = "{ shape: 'sphere', center: [0, 0, 5], radius: 5, color: '#ff8800' }";

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}
const atlasIn = (folder, name) => JSON.parse(readFileSync(join(folder, 'out', name), 'utf8'));

it('writes an atlas, a colour page and a half-size normal page for each model', async () => {
  const folder = folderWith({ 'Кубик 1.VOX': CUBE, 'ball.mjs': `export default [${BALL}];` });
  const { status, stdout } = await runCli(
    ['sprites', 'Кубик 1.VOX', 'ball.mjs', '-o', 'out', '--directions', '5'],
    folder,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/ball\.json: 5 frames .* differ from full size by \d/);
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(
    ['ball', 'Кубик 1'].flatMap((stem) => [`${stem}.json`, `${stem}.png`, `${stem}_n.png`]),
  );
  const [{ image, normalMap, size, frames }] = atlasIn(folder, 'Кубик 1.json').textures;
  const [page, map] = await Promise.all(
    [image, normalMap].map((name) => readImage(readFileSync(join(folder, 'out', name)), name)),
  );
  expect([page.width, page.height, 2 * map.width, 2 * map.height, frames.length]).toEqual([
    size.w,
    size.h,
    size.w,
    size.h,
    5,
  ]);
});

it('pairs a picture with its normal map in any letter case', async () => {
  const [color, normal] = ['color.jpg', 'normal.png'].map((name) => readFileSync(`materials/rock/rock_${name}`));
  const folder = folderWith({ 'ROCK.PNG': color, 'ROCK_N.png': normal });
  const { status, stderr } = await runCli(['sprites', 'ROCK.PNG', 'ROCK_N.png', '-o', 'out'], folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(['ROCK.json', 'ROCK.png', 'ROCK_n.png']);
});

it.each([1, 3])(
  'gives the same files on four threads as on one, for an animation from %i sides',
  async (directions) => {
    const frames = [2, 3, 4].map((side) => [{ shape: 'box', from: [0, 0, 0], to: [side, 2, 5], color: '#778844' }]);
    const bytes = new TextEncoder().encode(JSON.stringify({ version: 1, shapes: [], frames }));
    const source = { fileName: 'grow.json', bytes, bake: spriteBakeSchema.parse({ directions }), own: {} };
    const unused = () => Promise.reject(new Error('unused'));
    const [alone, shared] = await Promise.all(
      [1, 4].map((threads) => shareOut(source, unused, threads, inlineWorkers, () => {})),
    );
    expect(alone.summary).toMatch(`${3 * directions} frames`);
    expect(shared).toEqual(alone);
  },
);

it.each([
  ['cut.vox', CUBE.slice(0, 100), /cut short/],
  ['empty.glb', '', /empty/],
  ['page.vox', '<!DOCTYPE html>', /HTML/],
  ['shapes.json', '{"shapes":[{"shape":"torus"}]}', /shapes\.0\.shape/],
  ['code.mjs', 'export default [', /failed to load/],
  ['model.fbx', 'Kaydara', /baked from \.vox/],
])('refuses %s by name, and leaves no pages of the batch', async (name, bytes, cause) => {
  const folder = folderWith({ 'good.vox': CUBE, [name]: bytes });
  const { status, stderr } = await runCli(['sprites', 'good.vox', name, '-o', 'out'], folder);
  expect(status).toBe(2);
  expect(stderr).toContain(`normal-lab: ${name}: `);
  expect(stderr).toMatch(cause);
  expect(existsSync(join(folder, 'out'))).toBe(false);
});

it('does not write over a picture’s own files', async () => {
  const folder = folderWith({ 'cube.vox': CUBE });
  await runCli(['sprites', 'cube.vox', '-o', '.'], folder);
  const { status, stderr } = await runCli(['sprites', 'cube.png', '-o', '.'], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('would be overwritten')]);
});

it.skipIf(!hasCorpus)('takes every real sprite, and an animated, skinned glTF', async () => {
  const folder = scratchFolder();
  const files = Object.keys(corpusFiles).filter((file) => file.startsWith('sprites/'));
  const args = [...files, 'models/Fox.glb'].map(corpusPath);
  const { status, stderr } = await runCli(['sprites', ...args, '-o', 'out', '--fps', '2'], folder);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('bevel')]);
  expect(readdirSync(join(folder, 'out'))).toHaveLength(3 * 9);
  const greenDown = files.filter((file) => corpusFiles[file].green === '-Y').map((file) => basename(file));
  expect(stderr.match(/\w+_n\.png(?=: .* green points down)/g).sort()).toEqual(greenDown.sort());
  expect(atlasIn(folder, 'spritesheet.json').textures[0].frames).toHaveLength(11);
  expect(atlasIn(folder, 'Fox.json').meta.clips.map(({ name }) => name)).toEqual(['Survey', 'Walk', 'Run']);
});

it('never lights a sheet by a picture that is only named like its normal map', async () => {
  const picture = readFileSync('materials/leather/leather_color.jpg');
  const folder = folderWith({ 'walk.jpg': picture, 'walk_n.jpg': picture });
  expect(await runCli(['sprites', 'walk.jpg', 'walk_n.jpg', '-o', 'out'], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/walk_n\.jpg: .*holds no normals\. Rename it/),
  });
  expect(await runCli(['sprites', 'walk.jpg', '-o', 'out'], folder)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('walk_n.jpg holds no normals, so they come from a bevel'),
  });
});
