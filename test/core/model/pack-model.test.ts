import { readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { expect, it } from 'vitest';
import { openGltf } from '../../../src/core/gltf/container';
import { embeddedImage, ownMaterials } from '../../../src/core/model/own-materials';
import { packModel } from '../../../src/core/model/pack-model';

const source = () => JSON.parse(readFileSync('test/fixtures/models/texture-rotation.gltf', 'utf8'));
const encode = (json: unknown) => new TextEncoder().encode(JSON.stringify(json));
const decodeUri = (uri: string) => new Uint8Array(Buffer.from(uri.split(',')[1], 'base64'));

it('packs a model’s separate files into a valid .glb that holds the same image', async () => {
  const json = source();
  const files = { 'maps/a b.png': decodeUri(json.images[0].uri), 'mesh.bin': decodeUri(json.buffers[0].uri) };
  json.images[0].uri = 'maps/a%20b.png';
  json.buffers[0].uri = 'mesh.bin';
  const glb = await packModel(encode(json), 'm.gltf', async (path) => files[path]);
  expect((await validateBytes(glb)).issues.numErrors).toBe(0);
  expect(embeddedImage(openGltf(glb, 'm'), 0, 'm')).toEqual({ name: 'a b.png', bytes: files['maps/a b.png'] });
});

it('names the model and its missing file', async () => {
  const json = source();
  json.buffers[0].uri = 'mesh.bin';
  await expect(packModel(encode(json), 'm.gltf', () => Promise.reject(new Error('absent')))).rejects.toThrow(
    /m\.gltf.*mesh\.bin/,
  );
});

it('keeps a material’s maps, their placing and its alpha', () => {
  const json = source();
  Object.assign(json.materials[0], { alphaMode: 'MASK', alphaCutoff: 0.25, doubleSided: true });
  json.materials[0].pbrMetallicRoughness.baseColorFactor = [1, 0.2159, 0, 0.5];
  expect(ownMaterials(json, 'm', (image) => `image ${image}`)).toMatchObject([
    {
      normalMap: 'image 0',
      normalMapSampler: { rotationRad: 1.4240460753440858, uvSet: 0 },
      color: '#ff8000',
      opacity: 0.5,
      alphaMode: 'mask',
      alphaCutoff: 0.25,
      doubleSided: true,
    },
  ]);
});
