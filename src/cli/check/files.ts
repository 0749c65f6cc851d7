import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors';
import { baseName, isModelName } from '../../core/files';
import { isImageName } from '../../core/image/formats';
import { hintFromName, setNameOf } from '../../core/slot-names';
import { systemCause } from '../input';

/** The files named, and the images and models in the folders named. A file that is missing is left to its reader. */
export async function listFiles(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    const found = isFolder ? await search(path) : [path];
    if (found.length === 0) throw new InputError(`${path}: this folder holds no images or glTF models.`);
    for (const file of found) files.push(file);
  }
  return files;
}

/** Links to folders are not followed, so a loop of them cannot trap the search. */
async function search(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw new InputError(`${folder}: cannot be read: ${systemCause(error)}.`);
  });
  const found: string[][] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    // Hidden files include the "._name.png" that macOS leaves beside each image.
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(await search(path));
    else if (isImageName(path) || isModelName(path)) found.push([path]);
  }
  return found.flat();
}

const subjectOf = (path: string): string => join(dirname(path), setNameOf(path).toLowerCase());

/** For each normal map among the files, the height map beside it that is named for the same surface. */
export function pairHeights(files: string[]): Map<string, string | undefined> {
  const withSlot = (slot: string): string[] => files.filter((file) => hintFromName(file).slot === slot);
  // In a depth map white is low, which would turn every verdict around.
  const heights = new Map(
    withSlot('heightMap')
      .filter((file) => !/depth/i.test(baseName(file)))
      .map((file) => [subjectOf(file), file]),
  );
  return new Map(withSlot('normalMap').map((file) => [file, heights.get(subjectOf(file))]));
}
