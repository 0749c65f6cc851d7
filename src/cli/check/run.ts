import { messageOf } from '../../core/errors';
import type { NamedBytes } from '../../core/files';
import { inlineWorkers, type Workers } from '../../core/workers';
import { readBeside, readInput } from '../input';
import { withProgress } from '../progress';
import { printNote } from '../terminal';
import { withThreads } from '../threads';
import { listFiles, pairHeights } from './files';
import { readLists } from './lists';
import { type Entry, entryOf, formatReport } from './report';

export interface CheckFlags {
  json?: boolean;
  strict?: boolean;
  ignore?: string;
  height?: string;
  tiled?: boolean;
}

/** For fewer files than this, starting threads costs more than it saves. */
const MIN_FILES_FOR_THREADS = 4;

/** An unreadable file does not stop the others from being checked, but it decides the exit status. */
export async function runCheck(paths: string[], flags: CheckFlags): Promise<void> {
  const { ignore } = readLists('check', flags);
  const files = await listFiles(paths);
  const paired = pairHeights(files);
  const read = async (name: string): Promise<NamedBytes> => ({ name, bytes: await readInput(name) });
  const entries: (Entry | undefined)[] = [];
  const failures = new Set<string>();

  async function check(file: string, workers: Workers, heightFile?: string): Promise<Entry> {
    const input = await read(file);
    const options = { tiled: flags.tiled, heights: heightFile === undefined ? undefined : await read(heightFile) };
    const entry = entryOf(file, await workers.run('diagnose', 'diagnoseFile', [input, options, readBeside(file)]));
    return { ...entry, findings: entry.findings.filter(({ code }) => !ignore.includes(code)) };
  }

  const checkAll = (workers: Workers): Promise<unknown> =>
    withProgress('checking', files.length, (report) => {
      // The lanes share one iterator, so that only as many files are in memory as are being checked.
      const queue = files.entries();
      const lane = async (): Promise<void> => {
        for (const [index, file] of queue) {
          const partner = flags.height ? undefined : paired.get(file);
          // A broken height map that was only found by its name is reported in its own turn.
          const withPartner = partner && (await check(file, workers, partner).catch(() => undefined));
          entries[index] =
            withPartner ||
            (await check(file, workers, flags.height).catch((error: unknown) => void failures.add(messageOf(error))));
          report(1, index);
        }
      };
      return Promise.all(Array.from({ length: workers.size }, lane));
    });
  await (files.length < MIN_FILES_FOR_THREADS ? checkAll(inlineWorkers) : withThreads(checkAll));

  const checked = entries.filter((entry) => entry !== undefined);
  if (checked.length > 0) {
    console.log(
      flags.json
        ? JSON.stringify(checked, null, 2)
        : formatReport(checked, Math.min(120, process.stdout.columns || 120)),
    );
  }
  for (const failure of failures) printNote(`normal-lab: ${failure}`);
  if (failures.size > 0) process.exitCode = 2;
  else if (flags.strict && checked.some(({ findings }) => findings.length > 0)) process.exitCode = 1;
}
