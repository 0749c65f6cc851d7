import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBeside } from '../../../src/cli/input';
import { isInputError } from '../../../src/core/errors';
import { openGltf } from '../../../src/core/gltf/container';
import { readGltf, writeGlb } from '../../../src/core/gltf/read';
import { drawnPrimitives } from '../../../src/core/gltf/scene';
import { corpusFiles, corpusPath } from '../../support/corpus';

const encode = (json) => new TextEncoder().encode(JSON.stringify(json));
const trianglesOf = (gltf) => drawnPrimitives(gltf).reduce((sum, { indices }) => sum + indices.length / 3, 0);
const corners = new Uint8Array(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]).buffer);
const ring = new Uint8Array(readFileSync('test/fixtures/sculpt/ring-low.glb'));

const triangle = (uri = 'a.bin', changes = {}) => ({
  asset: { version: '2.0' },
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
  bufferViews: [{ buffer: 0, byteLength: 36 }],
  buffers: [{ uri, byteLength: 36 }],
  ...changes,
});
const folder = (files) => async (path) => files[path] ?? Promise.reject(new Error('no such file'));

describe('readGltf', () => {
  it.each([
    ['my%20data.bin', 'my data.bin'],
    ['my data.bin', 'my data.bin'],
    ['100%.bin', '100%.bin'],
    ['a%20b.bin', 'a%20b.bin'],
    ['parts\\データ.bin', 'parts/データ.bin'],
    [`data:application/octet-stream;base64,${Buffer.from(corners).toString('base64')}`, 'unused'],
  ])('finds the buffer %s, after a byte-order mark', async (uri, path) => {
    const bytes = new Uint8Array([0xef, 0xbb, 0xbf, ...encode(triangle(uri))]);
    const [{ positions }] = drawnPrimitives(await readGltf(bytes, 'm.gltf', folder({ [path]: corners })));
    expect([...positions]).toEqual([0, 0, 0, 1, 0, 0, 0, 1, 0]);
  });

  it.each([
    [triangle('gone.bin'), /buffer "gone.bin" is missing/],
    [triangle('short.bin'), /"short.bin" is cut short: it holds 20 of 36/],
    [triangle('https://example.invalid/a.bin'), /only files beside the model/],
    [triangle('a.bin', { images: [{ uri: 'gone.png' }] }), /image "gone.png" is missing/],
    [triangle('a.bin', { asset: { version: '3.0' } }), /version 3.0/],
    [triangle('a.bin', { nodes: 'none' }), /"nodes" is "none"/],
    [triangle('a.bin', { nodes: [{ mesh: 4 }] }), /meshes\[4\], which does not exist/],
    [triangle('a.bin', { nodes: [{ children: [1] }, { children: [0] }] }), /its own ancestor/],
    [triangle('a.bin', { extensionsRequired: ['ACME_magic'] }), /ACME_magic/],
    [triangle('a.bin', { bufferViews: [{ buffer: 0, byteLength: 24 }] }), /accessors\[0\] runs past/],
    [triangle('a.bin', { accessors: [{ componentType: 5126, count: 9e7, type: 'VEC3' }] }), /30,000,000 triangles/],
  ])('names the model and the cause (%#)', async (json, cause) => {
    const read = readGltf(encode(json), 'm.gltf', folder({ 'a.bin': corners, 'short.bin': corners.slice(0, 20) }));
    await expect(read).rejects.toThrow(cause);
    await expect(read).rejects.toThrow(/^m\.gltf: /);
  });

  it('does without a missing image when only geometry is wanted', async () => {
    const bytes = encode(triangle('a.bin', { images: [{ uri: 'gone.png' }] }));
    expect(trianglesOf(await readGltf(bytes, 'm.gltf', folder({ 'a.bin': corners }), { geometryOnly: true }))).toBe(1);
  });

  it('refuses a .glb that is cut short anywhere', async () => {
    for (const length of [3, 12, 100, ring.length - 1]) {
      await expect(readGltf(ring.slice(0, length), 'ring.glb')).rejects.toThrow(/^ring\.glb: .*cut short/);
    }
  });

  it('reads a mutated file or refuses it by name', async () => {
    const edit = fc.tuple(fc.nat(1400), fc.constantFrom(...new TextEncoder().encode('0123456789-"[]x')));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
        const bytes = ring.slice();
        for (const [at, value] of edits) bytes[at] = value;
        const outcome = await readGltf(bytes, 'ring.glb')
          .then(trianglesOf)
          .catch((error) => error);
        expect(typeof outcome === 'number' || (isInputError(outcome) && outcome.message.startsWith('ring.glb'))).toBe(
          true,
        );
      }),
      { seed: 9, numRuns: 1000 },
    );
  });

  const models = Object.entries(corpusFiles).filter(([path]) => /\.gl(b|tf)$/.test(path));
  it.each(models)('counts, draws and rewrites %s', async (name, { triangles }) => {
    const path = corpusPath(name);
    const bytes = new Uint8Array(readFileSync(path));
    expect(openGltf(bytes, name).triangles).toBe(triangles);
    const rewritten = await writeGlb(await readGltf(bytes, name, readBeside(path)));
    expect(trianglesOf(await readGltf(rewritten, name))).toBe(triangles);
  });
});
