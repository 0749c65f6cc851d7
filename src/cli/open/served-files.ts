import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isDataUri } from '../../core/data-uri';
import { InputError } from '../../core/errors';
import { extensionOf, isModelName } from '../../core/files';
import { listExternalFiles, openGltf } from '../../core/gltf/container';
import { isImageName } from '../../core/image/formats';
import { pathsOfUrl } from '../../core/material/bundle';
import { TEXTURE_SLOTS } from '../../core/material/defaults';
import { parseMaterial } from '../../core/material/json';
import { readInput, systemCause } from '../input';
import { checkInput } from './check-inputs';

const OTHER_EXTENSIONS = ['glb', 'gltf', 'json', 'zip', 'vox', 'mat', 'meta', 'shader', 'unitypackage'];
const MOST_FILES = 2000;

/** The files given, with each folder replaced by the files in it that the playground can open. */
export async function expandInputs(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  const visit = async (folder: string): Promise<void> => {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) await visit(path);
      else if (isImageName(path) || OTHER_EXTENSIONS.includes(extensionOf(path))) files.push(resolve(path));
      if (files.length > MOST_FILES)
        throw new InputError(`${folder}: there are more than ${MOST_FILES} files to open. Name fewer.`);
    }
  };
  for (const path of paths) {
    const info = await stat(path).catch((error: unknown) => {
      throw new InputError(`${path}: cannot be read: ${systemCause(error)}. For the commands, see normal-lab --help.`);
    });
    const before = files.length;
    if (info.isDirectory()) await visit(path);
    else await checkInput(path).then(() => files.push(resolve(path)));
    if (files.length === before) throw new InputError(`${path}: this folder holds no model, image or material.`);
  }
  return files;
}

/** The files that a model or a material refers to. Throws if it is neither, or cannot be read. */
export async function referencesOf(path: string): Promise<string[]> {
  const extension = extensionOf(path);
  let urls: string[] = [];
  if (isModelName(path)) {
    urls = listExternalFiles(openGltf(await readInput(path), path).json, path).map(({ uri }) => uri);
  } else if (extension === 'json') {
    const settings = parseMaterial(await readInput(path), path);
    urls = TEXTURE_SLOTS.flatMap((slot) => settings[slot] ?? []).filter((url) => !isDataUri(url));
  }
  return urls.flatMap(pathsOfUrl).map((each) => resolve(dirname(path), each));
}

/** Names that keep the files' places relative to one another, and tell nothing of the folders above them. */
export function namer(paths: string[]): (path: string) => string {
  let root = dirname(paths[0] ?? '.');
  const isOutside = (path: string): boolean => relative(root, path).split(sep)[0] === '..';
  while (paths.some(isOutside) && root !== dirname(root)) root = dirname(root);
  return (path) => (isOutside(path) ? basename(path) : relative(root, path).split(sep).join('/'));
}
