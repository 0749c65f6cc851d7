import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../core/errors';
import type { ReadRelative } from '../core/files';
import { checkFileSize } from '../core/limits';
import { plainBytes } from '../core/plain-bytes';

/** The system's own words for a failed call, such as "no such file or directory". */
export function systemCause(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export async function readInput(path: string): Promise<Uint8Array> {
  const refuse = (error: unknown): never => {
    throw new InputError(`${path}: cannot be read: ${systemCause(error)}.`);
  };
  const info = await stat(path).catch(refuse);
  if (info.isDirectory()) throw new InputError(`${path}: this is a folder, not a file.`);
  checkFileSize(path, info.size);
  return plainBytes(await readFile(path).catch(refuse), path);
}

/** Reads the files that the file at `path` refers to. */
export function readBeside(path: string): ReadRelative {
  return (relative) => readInput(resolve(dirname(path), relative));
}
