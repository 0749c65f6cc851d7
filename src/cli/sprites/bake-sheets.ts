import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../../core/errors';
import { extensionOf, type NamedBytes, stemOf } from '../../core/files';
import { isImageName } from '../../core/image/formats';
import { readImage } from '../../core/image/read';
import { normalPageName, sheetFileStem } from '../../core/sprites/names';
import type { SheetSource } from '../../core/sprites/source';
import type { Workers } from '../../core/workers';
import { readInput } from '../input';
import { checkOutputs, writeOutputs } from '../output';
import { type ReportProgress, withProgress } from '../progress';
import { printNote } from '../terminal';
import { withThreads } from '../threads';
import { shareOut } from './share-out';

type Settings = Pick<SheetSource, 'bake' | 'own'>;

/** A module's default export is its shapes, which go on as the JSON that they are. */
async function readSource(path: string): Promise<Uint8Array> {
  const bytes = await readInput(path);
  if (!['js', 'mjs'].includes(extensionOf(path))) return bytes;
  const { default: model } = await import(/* @vite-ignore */ pathToFileURL(path).href).catch((error: unknown) => {
    throw new InputError(`${path}: the module failed to load (${messageOf(error)}).`);
  });
  if (typeof model !== 'object') throw new InputError(`${path}: its default export must be a list of shapes.`);
  return new TextEncoder().encode(JSON.stringify(model));
}

/** `HERO.PNG` has its normals in `HERO_N.PNG` or `hero_n.png`, as it would on Windows. */
async function inAnyCase(path: string): Promise<string> {
  if (existsSync(path)) return path;
  const names = await readdir(dirname(path)).catch((): string[] => []);
  const twin = names.find((name) => name.toLowerCase() === basename(path).toLowerCase());
  return twin ? join(dirname(path), twin) : path;
}

/** `*.png` names the `_n` maps too, and those belong to their pictures. */
async function withoutNormalMaps(paths: string[], { own }: Settings): Promise<string[]> {
  const maps = new Set(paths.filter(isImageName).map((path) => normalPageName(path).toLowerCase()));
  const isMap = (path: string): boolean => maps.has(path.toLowerCase());
  for (const path of own.normals === 'file' ? [] : paths.filter(isMap)) {
    const { holdsNormals } = await import('../../core/sprites/own-sheet');
    if (holdsNormals(await readImage(await readInput(path), path), path)) continue;
    throw new InputError(
      `${path}: its name is that of another picture’s normal map, but it holds no normals. Rename it, or pass --normals file to use it anyway.`,
    );
  }
  return paths.filter((path) => !isMap(path));
}

export async function bakeSheets(given: string[], folder: string, settings: Settings): Promise<void> {
  const paths = await withoutNormalMaps(given, settings);
  const inputs = [...given];
  const atlasPath = (path: string): string => join(folder, `${sheetFileStem(stemOf(path))}.json`);
  checkOutputs(paths.map(atlasPath), inputs);
  const [lines, notes]: string[][] = [[], []];

  async function bakeOne(index: number, workers: Workers, report: ReportProgress): Promise<NamedBytes[]> {
    const path = paths[index];
    const onProgress = (share: number): void => report(share, index);
    const readRelative = async (relative: string): Promise<Uint8Array> => {
      const found = await inAnyCase(resolve(dirname(path), relative));
      inputs.push(found);
      return readInput(found);
    };
    const source = { fileName: path, bytes: await readSource(path), ...settings };
    const result = await shareOut(source, readRelative, workers.size / paths.length, workers, onProgress);
    onProgress(1);
    lines[index] = `${atlasPath(path)}: ${result.summary}`;
    notes.push(...result.notes);
    return result.files;
  }

  // Only a few sheets are ahead of the disk at any time, so memory does not grow with their number.
  async function* bakeAll(workers: Workers, report: ReportProgress): AsyncGenerator<NamedBytes> {
    const running = new Map<number, Promise<[number, NamedBytes[]]>>();
    for (let next = 0; next < paths.length || running.size > 0; ) {
      for (; next < paths.length && running.size <= workers.size; next++) {
        const index = next;
        const job = bakeOne(index, workers, report).then((files): [number, NamedBytes[]] => [index, files]);
        // Its failure is met in the race below, unless another's has ended the batch first.
        job.catch(() => {});
        running.set(index, job);
      }
      const [index, files] = await Promise.race(running.values());
      running.delete(index);
      for (const { name, bytes } of files) yield { name: join(folder, name), bytes };
    }
  }

  const bakeOn = (workers: Workers): Promise<void> =>
    withProgress('baking sprites', paths.length, (report) => writeOutputs(bakeAll(workers, report), inputs));
  await withThreads(bakeOn);
  for (const note of notes) printNote(note);
  console.log(lines.join('\n'));
}
