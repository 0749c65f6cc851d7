import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { NodeIO } from '@gltf-transform/core';
import { describe, expect, it } from 'vitest';
import { readImage } from '../../src/core/image/read';
import { writeImage } from '../../src/core/image/write';
import { bakeSculpt } from '../../src/library/sculpt';
import { degreesBetween } from '../support/angles';
import { CLI, runCli, scratchFolder } from '../support/cli';
import { litSphere, SIDE_LIGHTS, sphereNormal } from '../support/lit-sphere';
import { vectorAt } from '../support/meshes';

const [LOW, HIGH] = ['low', 'high'].map((name) => resolve(`test/fixtures/sculpt/ring-${name}.glb`));
const read = (path) => new Uint8Array(readFileSync(path));
const picture = (folder, name) => readImage(read(join(folder, name)), name);

describe('bake --sculpt', () => {
  it('gives on threads exactly what the library gives, with the further maps', async () => {
    const folder = scratchFolder();
    const extras = ['--height-map', 'h.png', '--miss-map', 'm.png', '--error-map', 'e.png'];
    const { status, stdout, stderr } = await runCli(
      ['bake', LOW, '--sculpt', HIGH, '-o', 'n.png', '--size', '600', ...extras],
      folder,
    );
    expect(status, stderr).toBe(0);
    expect(stderr).toMatch(/65,536 triangles onto 400 .*: 0 of [\d,]+ texels missed/);
    expect(stdout).toMatch(/^n.png\nh.png\tdepth 0.02\d+, .*\nm.png\ne.png\tmean error 0.\d+°\n$/);
    const { normals } = await bakeSculpt(read(LOW), read(HIGH), { size: 600 });
    expect(Buffer.from((await picture(folder, 'n.png')).data).equals(normals.data)).toBe(true);
    expect((await picture(folder, 'h.png')).data).toBeInstanceOf(Uint16Array);
  });

  it('reads Draco, and a .gltf with its .bin, and converts its own object-space map', async () => {
    const folder = scratchFolder();
    const io = new NodeIO();
    await io.write(join(folder, 'my urn.gltf'), await io.read('models/samples/urn-simple.glb'));
    const bake = [
      'bake',
      'my urn.gltf',
      '--sculpt',
      resolve('models/samples/urn-sculpt.glb'),
      '--size',
      '64',
      '--bits',
      '16',
    ];
    await runCli([...bake, '-o', 'direct.png'], folder);
    await runCli([...bake, '-o', 'object.png', '--space', 'object'], folder);
    const { stdout } = await runCli(['bake', 'my urn.gltf', '--object-map', 'object.png', '-o', 'out/'], folder);
    const [direct, converted] = await Promise.all(['direct.png', stdout.trim()].map((name) => picture(folder, name)));
    expect(degreesBetween(vectorAt(direct, 20, 40), vectorAt(converted, 20, 40))).toBeLessThan(0.5);
  });

  it.each([
    [[HIGH, '--sculpt', LOW], /ring-high.glb: the simple mesh has no UVs/],
    [[LOW, '--sculpt', 'cut.glb'], /cut.glb: this model is cut short/],
    [[LOW, '--sculpt', 'gone.glb'], /gone.glb: cannot be read/],
    [[LOW], /this is a model. Add --sculpt/],
    [['height.png', '--size', '64'], /--size needs --sculpt/],
    [[LOW, '--sculpt', HIGH, '--strength', '2'], /--strength cannot be used with --sculpt/],
    [[LOW, '--sculpt', HIGH, '--size', 'big'], /"size" is "big"/],
    [[LOW, '--sculpt', HIGH, '--miss-map', 'n.png'], /two outputs would have this name/],
    [['a.png', 'b.png', 'c.png', '--light', '1,0'], /--light is "1,0"/],
  ])('refuses bad input, and writes nothing (%#)', async (args, message) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'cut.glb'), read(HIGH).subarray(0, 5000));
    const { status, stderr } = await runCli(['bake', ...args, '-o', 'n.png'], folder);
    expect([status, readdirSync(folder)]).toEqual([2, ['cut.glb']]);
    expect(stderr).toMatch(message);
  });

  it('stops at Ctrl-C, and leaves no file', async () => {
    const folder = scratchFolder();
    const child = spawn(
      process.execPath,
      [CLI, 'bake', LOW, '--sculpt', HIGH, '-o', 'n.png', '--size', '8192', '--samples', '4'],
      { cwd: folder },
    );
    await setTimeout(1000);
    child.kill('SIGINT');
    const [status, signal] = await once(child, 'exit');
    expect(status === 130 || signal === 'SIGINT').toBe(true);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('bake --lit', () => {
  const NAMES = ['left', 'right', 'above', 'below'].map((side) => `ball_${side}.png`);
  async function sphereFolder(lastSize = 64) {
    const folder = scratchFolder();
    for (const [i, light] of SIDE_LIGHTS.entries())
      writeFileSync(join(folder, NAMES[i]), await writeImage(litSphere(i === 3 ? lastSize : 64, light), 'png'));
    return folder;
  }

  it.each([
    [['--lit', ...NAMES.toSorted()]],
    [[...NAMES.slice(0, 3), '--light', '-1,0,1', '--light', '1,0,1', '--light', '0,1,1']],
  ])('solves %j', async (args) => {
    const folder = await sphereFolder();
    const { status, stderr } = await runCli(['bake', ...args, '-o', 'n.png', '--color-map', 'c.png'], folder);
    expect(status, stderr).toBe(0);
    const normals = await picture(folder, 'n.png');
    expect(degreesBetween(vectorAt(normals, 42, 16), sphereNormal(64, 42, 16))).toBeLessThan(1);
    expect([normals.data[3], (await picture(folder, 'c.png')).data[3]]).toEqual([0, 0]);
  });

  it('says which picture it took for which side when their names do not tell', async () => {
    const folder = await sphereFolder();
    NAMES.forEach((name, i) => renameSync(join(folder, name), join(folder, `${i}.png`)));
    const { stderr } = await runCli(['bake', '--lit', '0.png', '1.png', '2.png', '3.png', '-o', 'n.png'], folder);
    expect(stderr).toContain('left 0.png, right 1.png, above 2.png, below 3.png');
  });

  it('names pictures of different sizes', async () => {
    const { status, stderr } = await runCli(['bake', '--lit', ...NAMES, '-o', 'n.png'], await sphereFolder(32));
    expect(status).toBe(2);
    expect(stderr).toMatch(/ball_left.png is 64 × 64.*ball_below.png is 32 × 32/);
  });
});
