import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { createGate } from '../../src/cli/bake/memory-gate';
import type { Raster } from '../../src/core/image/raster';
import { readImage } from '../../src/core/image/read';
import { writeImage } from '../../src/core/image/write';
import { degreesBetween } from '../support/angles';
import { runCli, scratchFolder } from '../support/cli';
import { heightsOf, normalAt, waves, worstDifference } from '../support/heights';

const rampX = heightsOf(32, 32, (u) => u, 16);
const rampY = heightsOf(32, 32, (_, v) => v, 16);

/** A scratch folder holding these files, and ways to run the command in it and see what it left. */
async function folderWith(files: Record<string, Raster | string>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : await writeImage(content, 'png'));
  }
  const bytes = (name: string) => readFileSync(join(folder, name));
  return {
    folder,
    bytes,
    run: (line: string) => runCli(line.split(' '), folder),
    read: (name: string) => readImage(new Uint8Array(bytes(name)), name),
    list: (inside = '.') => readdirSync(join(folder, inside), { recursive: true }).map(String).sort(),
  };
}

it('bakes one file, with its flags, to RGB', async () => {
  const { run, read, bytes } = await folderWith({ 'Höhe石.PNG': rampY });
  const result = await run('bake Höhe石.PNG -o out/n.png --depth 1 --green down --bits 16 --filter scharr');
  expect(result).toEqual({ status: 0, stdout: 'out/n.png\n', stderr: '' });
  expect(degreesBetween(normalAt(await read('out/n.png'), 0, 31), [0, -1, 1])).toBeLessThan(0.05);
  // The header's bit depth and colour type.
  expect([...bytes('out/n.png').subarray(24, 26)]).toEqual([16, 2]);
});

it('keeps like names apart by their folders, each as if baked alone', async () => {
  const { run, list, bytes } = await folderWith({ 'a/rock.png': rampX, 'b/rock.png': rampY });
  expect((await run('bake a/rock.png b/rock.png -o out')).status).toBe(0);
  expect(list('out')).toEqual(['a', 'a/rock_n.png', 'b', 'b/rock_n.png']);
  await run('bake b/rock.png -o alone.png');
  expect(bytes('out/b/rock_n.png')).toEqual(bytes('alone.png'));
  expect(bytes('out/a/rock_n.png')).not.toEqual(bytes('alone.png'));
});

it('goes on past bad files, names each, and exits 2', async () => {
  const { run, list } = await folderWith({ 'a.png': rampX, 'empty.png': '', 'page.png': '<html>', 'x/z.png': rampY });
  const { status, stdout, stderr } = await run('bake empty.png a.png gone.png page.png x/z.png ./x/z.png -o out');
  expect([status, stdout, list('out')]).toEqual([2, 'out/a_n.png\nout/z_n.png\n', ['a_n.png', 'z_n.png']]);
  expect(stderr).toMatch(/3 of 5 files failed.\nempty.png: .*empty.*\ngone.png: .*no such file.*\npage.png: .*HTML/);
});

it.each([
  ['bake a.png -o a.png', /a.png: this is an input/],
  ['bake a.png a_n.png -o .', /a_n.png: this is an input/],
  ['bake a.png a.tga -o out', /a_n.png: two outputs/],
  ['bake a.png a_n.png -o out.png', /need a folder/],
  ['bake a.png -o out.jpg', /must be a .png or .tga/],
  ['bake a.png -o out.tga --bits 16', /TGA holds 8 bits/],
  ['bake a.png -o out.png --depth 1 --strength 2', /cannot be used with/],
  ['bake a.png -o out.png --bits 12', /"bits" is 12; allowed: 8, 16/],
  ['bake a.png -o out.png --depth deep', /"depth" is "deep"/],
  ['bake a.png -o out/n.png --channel alpha', /a.png: The image has no alpha/],
  ['height a.png -o out.png', /a.png: this image is grey/],
  ['blend a.png --detail a_n.png --detail-format rgb -o a_n.png', /a_n.png: this is an input/],
])('refuses "%s" and writes nothing', async (line, message) => {
  const { run, list } = await folderWith({ 'a.png': rampX, 'a.tga': rampX, 'a_n.png': rampY });
  const { status, stderr } = await run(line);
  expect([status, list()]).toEqual([2, ['a.png', 'a.tga', 'a_n.png']]);
  expect(stderr).toMatch(message);
});

it('says when the height seems to be in alpha', async () => {
  const { run } = await folderWith({ 'a.png': { width: 2, height: 1, channels: 2, data: Uint8Array.of(9, 0, 9, 99) } });
  expect(await run('bake a.png -o n.png')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/may be in alpha/),
  });
  expect((await run('bake a.png -o n.png --channel alpha')).stderr).toBe('');
});

it('recovers heights, and prints their depth', async () => {
  const { run, read } = await folderWith({ 'ramp.png': rampX });
  await run('bake ramp.png -o n.png --depth 0.64 --bits 16');
  // The ramp's texels span 31/32 of black to white.
  expect((await run('height n.png -o .')).stdout).toBe('n_height.png\tdepth 0.62\n');
  const { data, channels } = await read('n_height.png');
  expect([data[0], data[31 * channels]].map((value) => Math.round(value / 65535))).toEqual([0, 1]);
});

it('recovers the same heights from a green-down or DXT5nm map, and says how it read them', async () => {
  const { read, folder } = await folderWith({});
  const inputs = ['bumps', 'bumps-b', 'bumps-c'].map((name) => resolve(`test/fixtures/maps/${name}.png`));
  const { stderr } = await runCli(['height', ...inputs, '-o', folder]);
  expect(stderr).toMatch(/^.*bumps-b.png: .*green down.*\n.*bumps-c.png: .*DXT5nm.*\n$/);
  const { data } = await read('bumps_height.png');
  for (const name of ['bumps-b', 'bumps-c']) {
    expect(worstDifference((await read(`${name}_height.png`)).data, data) / 65535).toBeLessThan(0.01);
  }
});

it('blends two 45° slopes into a wall', async () => {
  const { run, read } = await folderWith({ 'ramp.png': rampX });
  await run('bake ramp.png -o n.png --depth 1 --bits 16');
  await run('blend n.png --detail n.png --detail-tiling 2 -o wall.tga');
  expect(degreesBetween(normalAt(await read('wall.tga'), 5, 5), [-1, 0, 0])).toBeLessThan(0.5);
});

it.each([
  ['occlusion', 'waves_ao.png'],
  ['curvature', 'waves_curvature.png'],
])('makes %s darker in the deepest hollow than on the highest top', async (command, name) => {
  const heights = heightsOf(64, 64, waves, 16);
  const { run, read } = await folderWith({ 'waves.png': heights });
  await run(`${command} waves.png -o . --depth 0.3`);
  const { data, channels } = await read(name);
  const [low, high] = [Math.min, Math.max].map((pick) => data[heights.data.indexOf(pick(...heights.data)) * channels]);
  expect(high - low).toBeGreaterThan(30);
});

it('holds back work that would not fit in memory, and goes on after a failure', async () => {
  const gate = createGate(10);
  const loads: number[] = [];
  let load = 0;
  const work = (cost: number) =>
    gate(cost, async () => {
      loads.push((load += cost));
      await Promise.resolve();
      load -= cost;
      if (cost === 6) throw new Error('bad file');
    });
  await Promise.allSettled([6, 4, 25, 7].map(work));
  expect(loads).toEqual([6, 10, 25, 7]);
});

it('warns of a normal map given as heights, and not of a colour picture', async () => {
  const pictures = ['normal.png', 'color.jpg'].map((name) => `materials/rock/rock_${name}`);
  const { status, stderr } = await runCli(['bake', ...pictures, '-o', scratchFolder()]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^\S+rock_normal\.png: This looks like a normal map[^\n]*\n$/);
});

it('keeps the control characters in a name out of the terminal', async () => {
  const { stderr } = await runCli(['bake', 'red\u001b[31m.png', '-o', scratchFolder()]);
  expect(stderr).toContain('red?[31m.png: cannot be read');
});
