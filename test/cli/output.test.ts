import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { writeOutputs } from '../../src/cli/output';
import { CLI, scratchFolder } from '../support/cli';

const bytes = Uint8Array.of(1, 2, 3);

it('writes nothing, and harms nothing, when a later file fails', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'old'), 'kept');
  async function* files() {
    yield { name: join(folder, 'old'), bytes };
    yield { name: join(folder, 'new/deep/file'), bytes };
    throw new Error('broken');
  }
  await expect(writeOutputs(files(), [])).rejects.toThrow('broken');
  expect(readdirSync(folder)).toEqual(['old']);
  expect(readFileSync(join(folder, 'old'), 'utf8')).toBe('kept');
});

it('refuses to land on an input, even through a link, or on another output', async () => {
  const folder = scratchFolder();
  const [input, link] = [join(folder, 'in'), join(folder, 'link')];
  writeFileSync(input, 'kept');
  symlinkSync(input, link);
  await expect(writeOutputs([{ name: input, bytes }], [link])).rejects.toThrow('this is an input');
  const twins = ['a', 'A'].map((name) => ({ name: join(folder, name), bytes }));
  await expect(writeOutputs(twins, [])).rejects.toThrow('two outputs');
  expect(readdirSync(folder).sort()).toEqual(['in', 'link']);
});

it.skipIf(process.platform === 'win32')('writes through a link, and keeps the file’s permissions', async () => {
  const folder = scratchFolder();
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  writeFileSync(real, 'old', { mode: 0o600 });
  symlinkSync(real, link);
  await writeOutputs([{ name: link, bytes }], []);
  expect([lstatSync(link).isSymbolicLink(), lstatSync(real).mode & 0o777]).toEqual([true, 0o600]);
  expect([...readFileSync(real)]).toEqual([1, 2, 3]);
  const both = [real, link].map((name) => ({ name, bytes }));
  await expect(writeOutputs(both, [])).rejects.toThrow('two outputs');
});

it.skipIf(!process.getuid?.())('leaves a read-only file as it is', async () => {
  const locked = join(scratchFolder(), 'locked');
  writeFileSync(locked, 'kept', { mode: 0o444 });
  await expect(writeOutputs([{ name: locked, bytes }], [])).rejects.toThrow('cannot be written: permission denied');
  expect(readFileSync(locked, 'utf8')).toBe('kept');
});

it.skipIf(process.platform === 'win32')('keeps the old file when the disk takes no more', () => {
  const folder = scratchFolder();
  const output = join(folder, 'out.png');
  writeFileSync(output, 'kept');
  const command = [process.execPath, CLI, 'bake', 'materials/rock/rock_height.png', '-o', output];
  const { status, stderr } = spawnSync('sh', ['-c', 'trap "" XFSZ; ulimit -f 8; exec "$@"', 'sh', ...command], {
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/out\.png: cannot be written/) });
  expect(readdirSync(folder)).toEqual(['out.png']);
  expect(readFileSync(output, 'utf8')).toBe('kept');
});

it.skipIf(process.platform === 'win32')('leaves no partial file at Ctrl-C', async () => {
  const [inputs, outputs] = [scratchFolder(), scratchFolder()];
  const height = readFileSync('materials/brick/brick_height.png');
  const names = Array.from({ length: 200 }, (_, index) => join(inputs, `${index}.png`));
  for (const name of names) writeFileSync(name, height);
  const child = spawn(process.execPath, [CLI, 'bake', ...names, '-o', outputs]);
  await vi.waitUntil(() => readdirSync(outputs).length > 0, { timeout: 30_000, interval: 2 });
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  for (const name of readdirSync(outputs))
    expect(readFileSync(join(outputs, name)).subarray(-8, -4).toString(), name).toBe('IEND');
});

it.skipIf(!existsSync('/dev/full'))('fails when its results cannot be printed', () => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'check', 'test/fixtures/maps/bumps.png', '--json'], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('cannot be written') });
});
