import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

/** Outside a project, a .mat may lie in a home folder, all of which must not be searched. */
const LOOSE_DEPTH = 3;

async function filesUnder(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const visible = entries.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules');
  const listed = visible.map(async (entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return [path];
    return depth > 0 ? filesUnder(path, depth - 1) : [];
  });
  return (await Promise.all(listed)).flat();
}

/** The files among which a .mat's textures may be: all of its project's Assets, or else those around it. */
export async function projectFiles(matPath: string): Promise<string[]> {
  const own = dirname(resolve(matPath));
  for (let folder = own; folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder) === 'Assets') return filesUnder(folder, Infinity);
  }
  return filesUnder(/^materials?$/i.test(basename(own)) ? dirname(own) : own, LOOSE_DEPTH);
}
