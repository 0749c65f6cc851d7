import { SingleBar } from 'cli-progress';

/** Says how far one part of the work has got, 0..1. */
export type ReportProgress = (share: number, part?: number) => void;

/** Runs `work`, which has `parts` equal parts, under a progress bar on stderr. The bar is silent in a pipe. */
export async function withProgress<T>(
  label: string,
  parts: number,
  work: (report: ReportProgress) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({ format: '{bar} {percentage}% {label}', clearOnComplete: true, linewrap: true });
  const shares = new Float64Array(parts);
  bar.start(parts, 0, { label });
  try {
    return await work((share, part = 0) => {
      bar.increment(share - shares[part]);
      shares[part] = share;
    });
  } finally {
    bar.stop();
  }
}
