import type { ReadRelative } from '../../core/files';
import type { SheetFiles } from '../../core/jobs/sprites';
import { isOwnSheet } from '../../core/sprites/names';
import type { SheetSource } from '../../core/sprites/source';
import type { Workers } from '../../core/workers';

/** Each thread reads the model and its textures for itself, so more of them cost more memory than they save time. */
const MOST_SHARES = 4;

/** Bakes one sheet on up to `threads` of the workers, each of which draws a run of a model's frames. */
export async function shareOut(
  source: SheetSource,
  readRelative: ReadRelative,
  threads: number,
  workers: Workers,
  onProgress: (share: number) => void,
): Promise<SheetFiles> {
  const count = Math.min(MOST_SHARES, Math.floor(threads));
  if (count < 2 || isOwnSheet(source.fileName, source.bytes)) {
    return workers.run('sprites', 'sheetFiles', [source, readRelative, onProgress]);
  }
  const done = Array.from({ length: count }, () => 0);
  const shares = done.map((_, index) => {
    const onShareProgress = (share: number): void => {
      done[index] = share / count;
      onProgress(done.reduce((sum, part) => sum + part));
    };
    return workers.run('sprites', 'drawModelShare', [source, { index, count }, readRelative, onShareProgress]);
  });
  return workers.run('sprites', 'sheetFilesOfShares', [source.fileName, await Promise.all(shares), source.bake]);
}
