import { dirname, posix, resolve } from 'node:path';
import { InputError } from '../../core/errors';
import { extensionOf, isModelName, type ReadRelative, stemOf } from '../../core/files';
import { isImageName } from '../../core/image/formats';
import { type MaterialBundle, readMaterial, texturesBeside } from '../../core/material/bundle';
import { isOtherJson } from '../../core/material/json';
import { readInput } from '../input';

type Source = MaterialBundle & { notes: string[] };

/** Reads the files that the file at `path` refers to, and adds them to `inputs`. */
export function readAndList(path: string, inputs: string[]): ReadRelative {
  return (relative) => {
    const beside = resolve(dirname(path), relative);
    inputs.push(beside);
    return readInput(beside);
  };
}

/** The material in a file of ours or of Unity's. `wanted` picks one of a package's by name. */
export async function readSource(path: string, wanted: string | undefined, inputs: string[]): Promise<Source> {
  const bytes = await readInput(path);
  const extension = extensionOf(path);
  if (wanted !== undefined && extension !== 'unitypackage') {
    throw new InputError(`${path}: --material picks from a .unitypackage, and this file holds one material.`);
  }
  if (extension === 'mat' || extension === 'unitypackage') {
    return (await import('./unity-source')).readUnitySource({ name: path, bytes }, wanted, readAndList(path, inputs));
  }
  if (isModelName(path) || isImageName(path)) {
    const hint = isModelName(path) ? ' A model goes after --model.' : '';
    throw new InputError(`${path}: export takes a material: a .json, its .zip, a .mat or a .unitypackage.${hint}`);
  }
  return extension === 'zip' ? readZipped(bytes, path) : readJson(bytes, path, readAndList(path, inputs));
}

async function readZipped(zip: Uint8Array, path: string): Promise<Source> {
  const files = await (await import('../../core/zip')).readZip(zip, path);
  const materials = files.filter(({ name, bytes }) => extensionOf(name) === 'json' && !isOtherJson(bytes));
  if (materials.length !== 1)
    throw new InputError(`${path}: this zip holds ${materials.length} material JSON files; export takes one.`);
  const [{ name, bytes }] = materials;
  return readJson(bytes, `${path}/${name}`, async (relative) => {
    const file = files.find((other) => other.name === posix.join(posix.dirname(name), relative));
    if (!file) throw new Error('it is not in the zip.');
    return file.bytes;
  });
}

async function readJson(bytes: Uint8Array, path: string, readRelative: ReadRelative): Promise<Source> {
  const { settings, textures } = await readMaterial(bytes, path, texturesBeside(readRelative));
  // Unity's guids follow the name, so two unnamed materials would replace each other there.
  const { name = stemOf(path) } = JSON.parse(new TextDecoder().decode(bytes)) as { name?: string };
  return { settings: { ...settings, name }, textures, notes: [] };
}
