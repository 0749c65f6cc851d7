import { type Endpoint, expose, proxy, type Remote, transfer, wrap } from 'comlink';
import { type JobArea, type JobOptions, runJob, type Workers } from './workers';

/** A thread or web worker that has called `serveJobs`. */
export interface WorkerHandle {
  endpoint: Endpoint;
  terminate(): void;
}

/** Starts a worker. It calls `onCrash` if the worker dies. */
export type SpawnWorker = (onCrash: (error: Error) => void) => WorkerHandle;

interface Job extends JobOptions {
  area: JobArea;
  name: string;
  args: unknown[];
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Lane {
  worker?: { handle: WorkerHandle; call: Remote<typeof runJob> };
  job?: Job;
}

/** Workers start on first use, and start afresh after a crash or a cancelled job. */
export function createWorkerPool(spawn: SpawnWorker, size: number): Workers & { close(): void } {
  const lanes: Lane[] = Array.from({ length: size }, () => ({}));
  let waiting: Job[] = [];

  function end(lane: Lane, reason: unknown): void {
    lane.worker?.handle.terminate();
    lane.job?.reject(reason);
    lane.worker = lane.job = undefined;
    dispatch();
  }

  function start(lane: Lane, job: Job): void {
    if (!lane.worker) {
      const handle = spawn((error) => {
        if (lane.worker?.handle === handle) end(lane, new Error(`A background worker crashed: ${error.message}`));
      });
      lane.worker = { handle, call: wrap(handle.endpoint) };
    }
    lane.job = job;
    const args = job.args.map((arg) => (typeof arg === 'function' ? proxy(arg) : arg));
    const carrier = args.find((arg) => typeof arg === 'object' && arg !== null);
    if (carrier && job.transfer) transfer(carrier, job.transfer);
    void lane.worker
      .call(job.area, job.name, ...args)
      .then(
        (result) => job.resolve(result),
        (error: unknown) => job.reject(error),
      )
      .then(() => {
        if (lane.job === job) lane.job = undefined;
        dispatch();
      });
  }

  function dispatch(): void {
    lanes.forEach((lane, index) => {
      const next = lane.job ? -1 : waiting.findIndex((job) => (job.lane ?? index) === index);
      if (next >= 0) start(lane, waiting.splice(next, 1)[0]);
    });
  }

  function cancel(job: Job, reason: unknown): void {
    waiting = waiting.filter((other) => other !== job);
    job.reject(reason);
    const lane = lanes.find((candidate) => candidate.job === job);
    // After the other listeners of the same signal have run, so that no job of theirs starts only to be ended.
    if (lane) queueMicrotask(() => lane.job === job && end(lane, reason));
  }

  return {
    size,
    async run(area, name, args, options = {}) {
      const { signal } = options;
      signal?.throwIfAborted();
      let onAbort = (): void => {};
      try {
        return (await new Promise((resolve, reject) => {
          const job: Job = { ...options, area, name, args, resolve, reject };
          onAbort = () => cancel(job, signal?.reason);
          signal?.addEventListener('abort', onAbort);
          waiting.push(job);
          dispatch();
        })) as never;
      } finally {
        signal?.removeEventListener('abort', onAbort);
      }
    },
    close() {
      const closed = new Error('The workers were closed.');
      for (const job of waiting.splice(0)) job.reject(closed);
      for (const lane of lanes) end(lane, closed);
    },
  };
}

function collectBuffers(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    // A view of part of a buffer may be a codec's heap, which cannot be given away.
    if (value.buffer instanceof ArrayBuffer && value.byteLength === value.buffer.byteLength) found.add(value.buffer);
  } else if (typeof value === 'object' && value !== null) {
    for (const child of Object.values(value)) collectBuffers(child, found);
  }
  return found;
}

/** The worker's side of the pool. */
export function serveJobs(endpoint: Endpoint): void {
  expose(async (area: JobArea, name: string, ...args: unknown[]) => {
    const result = await runJob(area, name, ...args);
    return typeof result === 'object' && result ? transfer(result, [...collectBuffers(result, new Set())]) : result;
  }, endpoint);
}
