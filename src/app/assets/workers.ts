import { createWorkerPool } from '../../core/worker-pool';

/** The page's workers. More than four would only hold more copies of a large image. */
export const workers = createWorkerPool(
  (onCrash) => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', ({ message }) => onCrash(new Error(message || 'it could not be started.')));
    return { endpoint: worker, terminate: () => worker.terminate() };
  },
  Math.min(4, Math.max(2, navigator.hardwareConcurrency)),
);
