import { type Container, type Encoding, isBlockFormat } from '../../../core/compress/formats';
import { writeCompressed } from '../../../core/compress/write';
import { safeFileName } from '../../../core/files';
import { assetLabel } from '../../assets/asset-ids';
import { workers } from '../../assets/workers';
import { type Report, runTask } from '../../state/notices';
import { download } from '../../ui/file-dialogs';
import { readSubject, type Subject, subjectName } from './subject';
import type { Trials } from './trials';

/** Saves the whole map with its mips: the very file that was measured, where there is one. */
export async function downloadCompressed(
  subject: Subject,
  encoding: Encoding,
  container: Container,
  trials: Trials,
): Promise<void> {
  const { format } = encoding;
  const trial = trials.results[format];
  const name = `${safeFileName(subjectName(subject))}_${format}.${container}`;
  if (typeof trial === 'object' && !trials.reducedTo && isBlockFormat(format) === (container === 'dds')) {
    return download(name, trial.file);
  }
  const stop = new AbortController();
  const encode = async (onProgress: Report): Promise<void> => {
    const run = { fileName: assetLabel(subject.image), signal: stop.signal, onProgress };
    const map = await readSubject(subject, stop.signal);
    download(name, await writeCompressed(map, subject.decoding, { ...encoding, container }, workers, run));
  };
  await runTask(`Writing ${name}`, encode, () => stop.abort());
}
