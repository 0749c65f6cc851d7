import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { createWorkerPool } from '../core/worker-pool';
import { inlineWorkers, type Workers } from '../core/workers';

/** One image this small is done before a thread would have started. */
const MOST_INLINE_TEXELS = 1024 ** 2;

export function workersFor({ width, height }: { width: number; height: number }, threads: Workers): Workers {
  return width * height <= MOST_INLINE_TEXELS ? inlineWorkers : threads;
}

/** Runs `work` with a thread per core. Threads start on first use, and end when the work does. */
export async function withThreads<T>(work: (workers: Workers) => Promise<T>): Promise<T> {
  const pool = createWorkerPool((onCrash) => {
    const worker = new Worker(join(import.meta.dirname, 'cli-worker.js')).on('error', onCrash);
    return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
  }, availableParallelism());
  try {
    return await work(pool);
  } finally {
    pool.close();
  }
}
