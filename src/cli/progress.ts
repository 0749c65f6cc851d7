import { SingleBar } from 'cli-progress';

/** Runs `work` under a progress bar on stderr, which is silent in a pipe. `advance` counts steps of `total`. */
export async function withProgress<T>(
  label: string,
  total: number,
  work: (advance: (steps?: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({ format: '{bar} {percentage}% {label}', clearOnComplete: true, linewrap: true });
  bar.start(total, 0, { label });
  try {
    return await work((steps = 1) => bar.increment(steps));
  } finally {
    bar.stop();
  }
}
