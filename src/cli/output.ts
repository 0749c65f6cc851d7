import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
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
    const key = resolve(path).toLowerCase();
    if (written.has(key)) throw new InputError(`${path}: two outputs would have this name.`);
    written.add(key);
  }
}

/** The folders that had to be made, deepest first. */
function makeFolders(folder: string): string[] {
  const first = mkdirSync(folder, { recursive: true });
  const made: string[] = [];
  for (let path = folder; first && path.length >= first.length; path = dirname(path)) made.push(path);
  return made;
}

/**
 * Writes all of the files, each `name` a path, or none: they take their names only once every byte is on disk.
 * A generator may produce them one at a time, and may throw.
 */
export async function writeOutputs(
  files: Iterable<NamedBytes> | AsyncIterable<NamedBytes>,
  inputs: string[],
): Promise<void> {
  const staged: { path: string; temporary: string }[] = [];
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
        if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
        folders.unshift(...makeFolders(dirname(resolve(path))));
        const temporary = join(dirname(path), `.${randomUUID()}.part`);
        staged.push({ path, temporary });
        await writeFile(temporary, bytes);
      } catch (error) {
        throw new InputError(`${path}: cannot be written: ${systemCause(error)}.`);
      }
    }
    checkOutputs(
      staged.map(({ path }) => path),
      inputs,
    );
    for (const { path, temporary } of staged) renameSync(temporary, path);
  } catch (error) {
    rollback();
    throw error;
  } finally {
    rollbacks.delete(rollback);
  }
}
