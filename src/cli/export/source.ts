import { dirname, resolve } from 'node:path';
import { InputError } from '../../core/errors';
import { extensionOf, type ReadRelative, stemOf } from '../../core/files';
import { type MaterialBundle, readMaterial, texturesBeside } from '../../core/material/bundle';
import { readInput } from '../input';

/** Reads the files that the file at `path` refers to, and adds them to `inputs`. */
export function readAndList(path: string, inputs: string[]): ReadRelative {
  return (relative) => {
    const beside = resolve(dirname(path), relative);
    inputs.push(beside);
    return readInput(beside);
  };
}

/** The material in a file of ours or of Unity's. `wanted` picks one of a package's by name. */
export async function readSource(
  path: string,
  wanted: string | undefined,
  inputs: string[],
): Promise<MaterialBundle & { notes: string[] }> {
  const bytes = await readInput(path);
  const extension = extensionOf(path);
  if (wanted !== undefined && extension !== 'unitypackage') {
    throw new InputError(`${path}: --material picks from a .unitypackage, and this file holds one material.`);
  }
  if (extension === 'mat' || extension === 'unitypackage') {
    return (await import('./unity-source')).readUnitySource({ name: path, bytes }, wanted, readAndList(path, inputs));
  }
  const { settings, textures } = await readMaterial(bytes, path, texturesBeside(readAndList(path, inputs)));
  // Unity's guids follow the name, so two unnamed materials would replace each other there.
  const { name = stemOf(path) } = JSON.parse(new TextDecoder().decode(bytes)) as { name?: string };
  return { settings: { ...settings, name }, textures, notes: [] };
}
