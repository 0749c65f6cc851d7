import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../core/errors';
import { extensionOf, stemOf } from '../../core/files';
import { isImageName } from '../../core/image/formats';

/** Where each input's result goes: to `output` itself if that names an image, and otherwise into it as a folder. */
export function outputPaths(inputs: string[], output: string, suffix: string): string[] {
  if (output === '') throw new InputError('The output path is empty.');
  const isFolder = /[/\\]$/.test(output) || (existsSync(output) && statSync(output).isDirectory());
  if (!isFolder && inputs.length === 1 && extensionOf(output) !== '') {
    if (['png', 'tga'].includes(extensionOf(output))) return [output];
    throw new InputError(`${output}: the output must be a .png or .tga file, or a folder (end its name with "/").`);
  }
  if (!isFolder && (isImageName(output) || existsSync(output))) {
    throw new InputError(`${output}: this names a file, where the results need a folder.`);
  }
  const names = inputs.map((input) => `${stemOf(input)}${suffix}.png`);
  const areDistinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
  if (areDistinct) return names.map((name) => join(output, name));
  // Like names are kept apart by the folders they came from.
  const folders = inputs.map((input) => dirname(resolve(input)));
  const root = folders.reduce(commonFolder);
  return names.map((name, i) => join(output, relative(root, folders[i]).replace(/^(\w):/, '$1'), name));
}

function commonFolder(folder: string, other: string): string {
  const isOutside = relative(folder, other).split(sep)[0] === '..';
  return isOutside ? commonFolder(dirname(folder), other) : folder;
}
