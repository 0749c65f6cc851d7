import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { pairHeights } from '../../src/cli/check/files';
import { writeImage } from '../../src/core/image/write';
import { runCli, scratchFolder } from '../support/cli';
import { heightsOf, waves } from '../support/heights';
import { normalsOf, withFault } from '../support/map-faults';
import { mappedQuad } from '../support/mapped-quad';
import { caseMapPath } from '../support/read-map';

describe('normal-lab check', () => {
  it('prints an entry for each file, in order, and exits 0 even with findings', async () => {
    const files = [caseMapPath('bumps-b.png'), caseMapPath('waves-tile.png'), 'test/fixtures/models/no-tangents.gltf'];
    const { status, stdout, stderr } = await runCli(['check', ...files, '--json']);
    expect([status, stderr]).toEqual([0, '']);
    const entries = JSON.parse(stdout);
    expect(entries).toMatchObject([
      {
        file: files[0],
        kind: 'normal',
        layout: 'rgb',
        green: 'down',
        findings: [{ code: 'green-down', message: expect.any(String) }],
      },
      { file: files[1], kind: 'height', findings: [] },
      { file: files[2], kind: 'model', triangles: 2, findings: [{ code: 'missing-tangents' }] },
    ]);
    expect(entries[1]).not.toHaveProperty('green');
  });

  it.each([
    [['bumps.png'], 0],
    [['bumps.png', 'bumps-h.png'], 1],
    [['bumps-h.png', '--ignore', 'seam,srgb-curve'], 0],
    [['bumps.png', '--ignore', 'no-such-code'], 2],
  ])('with --strict and %j exits %i', async (args, status) => {
    expect((await runCli(['check', '--strict', ...args], caseMapPath(''))).status).toBe(status);
  });

  it('searches folders, passing over hidden and unrelated files, and prints a table', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'стены и полы'));
    for (const name of ['a.png', 'стены и полы/B.PNG', 'c.png'])
      copyFileSync(caseMapPath('bumps.png'), join(folder, name));
    writeFileSync(join(folder, 'model.glb'), await mappedQuad({ map: 'bumps-f.png' }));
    copyFileSync('test/fixtures/models/tangents.gltf', join(folder, 'tangents.gltf'));
    for (const name of ['._a.png', 'notes.txt']) writeFileSync(join(folder, name), 'text');
    const { status, stdout } = await runCli(['check', '.', '--strict'], folder);
    expect(status).toBe(1);
    expect(stdout).toMatch(/B\.PNG +normal +rgb, green up +none/);
    expect(stdout).toMatch(/model\.glb +model +2 triangles +packed-layout/);
    expect(stdout).toContain('1 of 5 files has findings.');
  });

  it('lets a height map show that red is flipped, whether given or found beside the map', async () => {
    const folder = scratchFolder();
    const normals = normalsOf(128, 128, (x, y) => 8 * waves((x + 0.5) / 128, (y + 0.5) / 128));
    writeFileSync(
      join(folder, 'Rock01_normal.png'),
      await writeImage(
        withFault(normals, (r, g, b) => [1 - r, g, b, 1]),
        'png',
      ),
    );
    writeFileSync(join(folder, 'Rock01_height.png'), await writeImage(heightsOf(128, 128, waves, 16), 'png'));
    const codeWith = async (...args: string[]) =>
      JSON.parse((await runCli(['check', 'Rock01_normal.png', ...args, '--json'], folder)).stdout)[0].findings[0].code;
    expect(await codeWith()).toBe('green-down');
    expect(await codeWith('--height', 'Rock01_height.png')).toBe('red-flipped');
    expect(await codeWith('Rock01_height.png')).toBe('red-flipped');
  });

  it('pairs maps by their subject and folder, and never with a depth map', () => {
    const files = [
      'a/rock_01_nor_gl_2k.jpg',
      'a/rock_01_disp_2k.png',
      'a/rock_02_nor_gl_2k.jpg',
      'b/rock_01_n.png',
      'cubeNormal.png',
      'cubeDepth.png',
    ];
    expect([...pairHeights(files).values()]).toEqual(['a/rock_01_disp_2k.png', undefined, undefined, undefined]);
  });

  it('names each unreadable file, still reports the rest, and exits 2', async () => {
    const folder = scratchFolder();
    copyFileSync(caseMapPath('bumps.png'), join(folder, 'good.png'));
    writeFileSync(join(folder, 'empty.png'), '');
    writeFileSync(join(folder, 'page.glb'), '<!doctype html><title>404</title>');
    const { status, stdout, stderr } = await runCli(
      ['check', 'empty.png', 'good.png', 'gone.png', 'page.glb', '--json', '--strict'],
      folder,
    );
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject([{ file: 'good.png' }]);
    for (const cause of [/empty\.png: .*empty/, /gone\.png: .*no such file/, /page\.glb: .*HTML/])
      expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it('does not pass an empty folder', async () => {
    expect(await runCli(['check', scratchFolder(), '--strict'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/holds no images/),
    });
  });
});
