import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeImage } from '../../src/core/image/write';
import { repackNormalMap } from '../../src/core/normals/layouts';
import { runCli, scratchFolder } from '../support/cli';
import { mapAngles, withFault } from '../support/map-faults';
import { mappedQuad } from '../support/mapped-quad';
import { caseMapPath, readBytes, readMap } from '../support/read-map';

const caseMap = (name: string) => readMap(caseMapPath(name));
const bumps = await caseMap('bumps.png');

async function convert(input: string, args: string[], extension = 'png') {
  const output = join(scratchFolder(), `out.${extension}`);
  const { status, stderr } = await runCli(['convert', input, '-o', output, ...args]);
  expect(status, stderr).toBe(0);
  return { output, stderr };
}

describe('normal-lab convert', () => {
  it.each(['b', 'd', 'h', 'j'])('--fix brings bumps-%s.png back, and check --strict passes it', async (letter) => {
    const { output } = await convert(caseMapPath(`bumps-${letter}.png`), ['--fix']);
    expect(mapAngles(await readMap(output), bumps).meanDeg).toBeLessThan(0.7);
    expect((await runCli(['check', '--strict', output])).status).toBe(0);
  });

  it.each([
    ['bumps-b.png', [], false],
    ['bumps-h.png', [], false],
    ['bumps.png', ['--fix'], false],
    ['bumps.png', ['--green', 'down'], true],
    ['bumps-b.png', ['--green', 'up'], true],
    ['bumps-b.png', ['--fix', '--green', 'down'], false],
    ['bumps-b.png', ['--fix', '--ignore', 'green-down'], false],
    ['bumps-b.png', ['--fix', '--from-green', 'up'], false],
    ['bumps.png', ['--fix', '--from-green', 'down'], true],
  ])('%s with %j flips green (%s) and changes nothing else', async (input, args, flips) => {
    const { output } = await convert(caseMapPath(input), args);
    const expected = withFault(await caseMap(input), (r, g, b) => [r, flips ? 1 - g : g, b, 1]);
    expect(mapAngles(await readMap(output), expected).maxDeg).toBe(0);
  });

  it('keeps alpha unless it is told to fix the map', async () => {
    const { output } = await convert(caseMapPath('bumps-j.png'), []);
    expect((await readMap(output)).data).toEqual((await caseMap('bumps-j.png')).data);
  });

  it('offers the red flip, and applies it in place of the green one', async () => {
    const input = join(scratchFolder(), 'red.png');
    writeFileSync(
      input,
      await writeImage(
        withFault(bumps, (r, g, b) => [1 - r, g, b, 1]),
        'png',
      ),
    );
    expect((await convert(input, ['--fix'])).stderr).toContain('--apply flip-red');
    const { output } = await convert(input, ['--fix', '--apply', 'flip-red']);
    expect(mapAngles(await readMap(output), bumps).maxDeg).toBe(0);
  });

  it.each([
    ['png', ['--layout', 'ag'], 'ag'],
    ['png', ['--layout', 'rrrg'], 'rrrg'],
    ['tga', ['--layout', 'rg'], 'rg'],
    ['dds', [], 'rg'],
    ['dds', ['--format', 'dxt5nm'], 'ag'],
    ['ktx2', ['--format', 'bc5'], 'rg'],
  ] as const)('writes a .%s with %j that check reads as %s', async (extension, args, layout) => {
    const { output } = await convert(caseMapPath('bumps-b.png'), ['--fix', ...args], extension);
    const [entry] = JSON.parse((await runCli(['check', '--json', output])).stdout);
    const findings = extension === 'dds' || extension === 'ktx2' ? [] : [{ code: 'packed-layout' }];
    expect(entry).toMatchObject({ layout, green: 'up', findings });
    const plain = repackNormalMap(await readMap(output), { format: layout }, { layout: 'rgb' });
    expect(mapAngles(plain, bumps).meanDeg).toBeLessThan(0.7);
  });

  it('warns of a size that block formats cannot be loaded at', async () => {
    const input = join(scratchFolder(), 'odd.png');
    writeFileSync(
      input,
      await writeImage(
        withFault(bumps, (r, g, b) => [r, g, b, 1], 126),
        'png',
      ),
    );
    expect((await convert(input, [], 'dds')).stderr).toMatch(/126 × 126.*multiples of 4/);
  });

  it('repairs a model', async () => {
    const input = join(scratchFolder(), 'in.glb');
    writeFileSync(input, await mappedQuad({ map: 'bumps-b.png', signs: null }));
    const { output, stderr } = await convert(input, ['--fix'], 'glb');
    expect(stderr).toMatch(/wall: Fixed green-down[^]*Fixed missing-tangents/);
    expect((await runCli(['check', '--strict', output])).status).toBe(0);
  });

  it.each([
    [['height.png', '-o', 'out.png'], /height\.png: .*height map/],
    [['map.png', '-o', 'out.jpg'], /out\.jpg: .*\.png/],
    [['map.png', '-o', 'out.png', '--format', 'bc5'], /needs a \.dds/],
    [['map.png', '-o', 'out.dds', '--format', 'bc5', '--layout', 'ag'], /cannot hold the layout ag/],
    [['map.png', '-o', 'out.png', '--layout', 'xyz'], /"layout" is "xyz"/],
    [['map.png', '-o', 'out.png', '--apply', 'magic'], /"magic"/],
    [['map.png', '-o', 'map.png', '--green', 'down'], /would be overwritten/],
    [['cut.png', '-o', 'out.png'], /cut\.png: /],
  ])('refuses %j and writes nothing', async (args, cause) => {
    const folder = scratchFolder();
    copyFileSync(caseMapPath('bumps.png'), join(folder, 'map.png'));
    copyFileSync(caseMapPath('waves-tile.png'), join(folder, 'height.png'));
    writeFileSync(join(folder, 'cut.png'), readBytes(caseMapPath('bumps.png')).subarray(0, 900));
    const { status, stderr } = await runCli(['convert', ...args], folder);
    expect([status, readdirSync(folder).sort()]).toEqual([2, ['cut.png', 'height.png', 'map.png']]);
    expect(stderr).toMatch(cause);
  });
});
