import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  mkdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors';
import type { NamedBytes } from '../core/files';
import { systemCause } from './input';

/** How to undo each write in progress, for when the process ends in the middle of it. */
const rollbacks = new Set<() => void>();
process.on('exit', () => {
  for (const rollback of rollbacks) rollback();
});

/** Equal for two paths to one file, through links or another letter case. */
function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return resolve(path);
  }
}

/** Refuses outputs that would land on an input or on each other. Call it before the work, too, to fail early. */
export function checkOutputs(outputs: string[], inputs: string[]): void {
  const read = new Set(inputs.map(identityOf));
  const written = new Set<string>();
  for (const path of outputs) {
    if (read.has(identityOf(path))) throw new InputError(`${path}: this is an input, and would be overwritten.`);
    // Without regard to case, so that the folder survives a copy to Windows or macOS.
    const keys = [resolve(path).toLowerCase(), identityOf(path)];
    if (keys.some((key) => written.has(key))) throw new InputError(`${path}: two outputs would have this name.`);
    for (const key of keys) written.add(key);
  }
}

/** The folders that had to be made, deepest first. */
function makeFolders(folder: string): string[] {
  const first = mkdirSync(folder, { recursive: true });
  const made: string[] = [];
  for (let path = folder; first && path.length >= first.length; path = dirname(path)) made.push(path);
  return made;
}

/** A rename would replace a link, or a file that is locked, and lose its permissions. A plain write does none of that. */
function targetOf(path: string): { target: string; mode?: number } {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return { target: resolve(path) };
  if (!existing.isFile()) throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not a plain file');
  accessSync(path, constants.W_OK);
  return { target: realpathSync(path), mode: existing.mode };
}

/**
 * Writes all of the files, each `name` a path, or none: they take their names only once every byte is on disk.
 * A generator may produce them one at a time, and may throw.
 */
export async function writeOutputs(
  files: Iterable<NamedBytes> | AsyncIterable<NamedBytes>,
  inputs: string[],
): Promise<void> {
  const staged: { path: string; target: string; temporary: string }[] = [];
  const folders: string[] = [];
  const rollback = (): void => {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    try {
      for (const folder of folders) rmdirSync(folder);
    } catch {
      // The folder now holds another output of the same batch.
    }
  };
  rollbacks.add(rollback);
  try {
    for await (const { name: path, bytes } of files) {
      try {
        const { target, mode } = targetOf(path);
        folders.unshift(...makeFolders(dirname(target)));
        const temporary = join(dirname(target), `.${randomUUID()}.part`);
        staged.push({ path, target, temporary });
        await writeFile(temporary, bytes);
        if (mode !== undefined) chmodSync(temporary, mode);
      } catch (error) {
        throw new InputError(`${path}: cannot be written: ${systemCause(error)}.`);
      }
    }
    checkOutputs(
      staged.map(({ path }) => path),
      inputs,
    );
    for (const { target, temporary } of staged) renameSync(temporary, target);
  } catch (error) {
    rollback();
    throw error;
  } finally {
    rollbacks.delete(rollback);
  }
}
