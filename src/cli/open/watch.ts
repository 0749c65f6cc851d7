import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServedFiles } from '../../core/served';
import { namer, referencesOf } from './served-files';

export interface Watched {
  served: ServedFiles;
  /** Where each served name is on disk. Nothing else is served. */
  paths: Map<string, string>;
}

/** Polled, because editors that save by renaming, and network drives, defeat the system's file events. */
const POLL_MS = 150;

async function stampOf(path: string): Promise<string | undefined> {
  const info = await stat(path).catch(() => undefined);
  return info?.isFile() ? `${info.mtimeMs}-${info.size}` : undefined;
}

/** Lists the given files and their references, and again each time that they have changed and then held still. */
export async function* watchFiles(given: string[]): AsyncGenerator<Watched, never> {
  const run = randomUUID();
  const references = new Map<string, string[]>();
  let nameOf: ((path: string) => string) | undefined;
  for (;;) {
    const givenStamps = await Promise.all(given.map(stampOf));
    for (const path of given) {
      // A file caught half-written keeps the references that it had.
      references.set(path, await referencesOf(path).catch(() => references.get(path) ?? []));
    }
    const all = [...new Set([...given, ...[...references.values()].flat()])];
    const stamps = await Promise.all(
      all.map((path, index) => (index < given.length ? Promise.resolve(givenStamps[index]) : stampOf(path))),
    );
    const present = all.flatMap((path, index) => (stamps[index] ? [{ path, stamp: stamps[index] }] : []));
    const name = (nameOf ??= namer(present.map(({ path }) => path)));
    yield {
      served: { run, files: present.map(({ path, stamp }) => ({ name: name(path), stamp })) },
      paths: new Map(present.map(({ path }) => [name(path), path])),
    };

    const shown = stamps.join();
    for (let previous = shown, now = shown; now === shown || now !== previous; ) {
      await sleep(POLL_MS);
      previous = now;
      now = (await Promise.all(all.map(stampOf))).join();
    }
  }
}
