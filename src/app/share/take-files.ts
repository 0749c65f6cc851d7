import { extensionOf } from '../../core/files';
import type { Dropped } from '../import/dropped';

/** `format` is written first; this much also finds it in a long file whose keys an editor has put in another order. */
const SNIFFED_BYTES = 2 ** 22;

/** Opens the first lesson file or project among `files`, which then takes them all. Otherwise gives them back. */
export async function takeSharedFiles(files: Dropped[]): Promise<Dropped[]> {
  for (const file of files.filter(({ name }) => extensionOf(name) === 'json')) {
    // A file that cannot be read is reported by whoever tries next.
    const bytes = await file.read().catch(() => new Uint8Array());
    const text = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES));
    const [, kind] =
      /"format"\s*:\s*"normal-lab-(lesson|project)"/.exec(text) ??
      /\.(lesson)\.json$/.exec(file.name.toLowerCase()) ??
      [];
    if (!kind) continue;
    const { openLessonFile, openProject } = await import('./open');
    const named = { name: file.name, bytes };
    await (kind === 'project' ? openProject(named, files) : openLessonFile(named));
    return [];
  }
  return files;
}
