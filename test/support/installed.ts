import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const npm = (args: string[], cwd?: string) =>
  execFileSync('npm', [...args, '--ignore-scripts'], { cwd, encoding: 'utf8', shell: process.platform === 'win32' });
const ourVersion = (name: string) =>
  `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`;

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A stranger's project outside the checkout, with the packed package and these others installed. */
export function installPacked(others: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'normal-lab-stranger-'));
  folders.push(folder);
  const report = npm(['pack', '--json', '--pack-destination', folder]);
  const [packed] = JSON.parse(report.slice(report.indexOf('[')));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  npm(
    ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${packed.filename}`, ...others.map(ourVersion)],
    folder,
  );
  return { folder, packed };
}
