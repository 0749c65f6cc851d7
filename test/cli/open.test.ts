import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { watchFiles } from '../../src/cli/open/watch';
import { CLI, runCli, scratchFolder } from '../support/cli';
import { serve } from '../support/serve';

/** Not fetch, which tidies paths and refuses to set Host. */
async function statusOf(url: string, path: string, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: new URL(url).port, path, headers }), 'response');
  response.destroy();
  return response.statusCode;
}

function materialFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'maps'));
  copyFileSync('test/fixtures/maps/bumps.png', join(folder, 'maps/n 1.png'));
  writeFileSync(join(folder, 'maps/other.png'), 'private');
  writeFileSync(join(folder, 'secret.txt'), 'private');
  writeFileSync(join(folder, 'a.json'), '{ "version": 1, "normalMap": "maps/n%201.png" }');
  return folder;
}

it('serves the files given and what they refer to, and nothing beside them', async () => {
  const url = await serve([join(materialFolder(), 'a.json')]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const path of ['/', '/served/files/a.json', '/served/files/maps%2Fn%201.png', '/models/wall.glb']) {
    expect(await statusOf(url, path), path).toBe(200);
  }
  const others = ['secret.txt', 'maps/other.png', 'maps/../secret.txt', '..%2F..%2Fpackage.json', '%'].map(
    (name) => `/served/files/${name}`,
  );
  for (const path of [...others, '/../lib/cli.js', '/%2e%2e/lib/cli.js', '/assets'])
    expect(await statusOf(url, path), path).toBe(404);
});

it('goes on serving a material’s textures while it is half-written', async () => {
  const json = join(materialFolder(), 'a.json');
  const lists = watchFiles([json]);
  const names = async () => (await lists.next()).value.served.files.map(({ name }) => name);
  expect(await names()).toEqual(['a.json', 'maps/n 1.png']);
  writeFileSync(json, '{ "version": 1, "norm');
  expect(await names()).toEqual(['a.json', 'maps/n 1.png']);
  writeFileSync(json, '{ "version": 1 }');
  expect(await names()).toEqual(['a.json']);
});

it('answers only to its own loopback name', async () => {
  const url = await serve([join(materialFolder(), 'a.json')]);
  const { port } = new URL(url);
  expect(await statusOf(url, '/', { Host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(url, '/', { Host: `rebound.example:${port}` })).toBe(403);
  expect(await statusOf(url, '/served/files/a.json', { Origin: 'http://elsewhere.example' })).toBe(403);
});

it('keeps a file’s name as text in the page', async () => {
  const path = join(scratchFolder(), '<!--$&<script>.png');
  copyFileSync('test/fixtures/maps/bumps.png', path);
  const html = await (await fetch(await serve([path]))).text();
  const [, json] = /id="normal-lab-served">([^<]*)<\/script>/.exec(html)!;
  expect(JSON.parse(json).files[0].name).toBe('<!--$&<script>.png');
});

it('names a busy port', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const port = String(other.address().port);
  expect(await runCli(['open', '--port', port, '--no-browser'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(`port ${port}.*in use`),
  });
});

it.each([
  ['absent.glb', undefined, /absent\.glb.*no such file/],
  ['empty.glb', '', /empty\.glb.*empty/],
  ['lost.gltf', '{"asset":{"version":"2.0"},"buffers":[{"uri":"lost.bin","byteLength":4}]}', /lost\.gltf.*lost\.bin/],
  ['lfs.png', 'version https://git-lfs.github.com/spec/v1', /lfs\.png.*Git LFS/],
  ['future.json', '{"version": 2, "shininess": 1}', /future\.json.*later normal-lab/],
  ['typed.json', '{"version": 1, "shininess": "high"}', /typed\.json.*"shininess"/],
  ['mapless.json', '{"version": 1, "map": "gone.png"}', /mapless\.json.*gone\.png/],
])('refuses %s by name and cause instead of serving', async (name, content, message) => {
  const folder = scratchFolder();
  if (content !== undefined) writeFileSync(join(folder, name), content);
  expect(await runCli([name, '--port', '0', '--no-browser'], folder)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('stops at Ctrl-C', async () => {
  const child = spawn(process.execPath, [CLI, '--port', '0', '--no-browser']);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
});
