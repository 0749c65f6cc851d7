import { expect, it } from 'vitest';
import { createWorkerPool, serveJobs } from '../../src/core/worker-pool';

const raster = () => ({ width: 1, height: 1, channels: 1 as const, data: Uint8Array.of(7) });

/** A pool whose first worker never answers. */
function stuckPool() {
  const crashes: ((error: Error) => void)[] = [];
  const pool = createWorkerPool((onCrash) => {
    const { port1, port2 } = new MessageChannel();
    if (crashes.push(onCrash) > 1) serveJobs(port2);
    return { endpoint: port1, terminate: () => port1.close() };
  }, 1);
  const write = (signal?: AbortSignal) => pool.run('image', 'writeImage', [raster(), 'png'], { signal });
  return { pool, crashes, write };
}

it('fails the job of a crashed worker, and runs the next in a new one', async () => {
  const { pool, crashes, write } = stuckPool();
  const [first, second] = [write(), write()];
  crashes[0](new Error('out of memory'));
  await expect(first).rejects.toThrow('worker crashed: out of memory');
  expect([...(await second).subarray(1, 4)]).toEqual([...Buffer.from('PNG')]);
  pool.close();
});

it('ends the worker of a cancelled job, and passes an input error on by name', async () => {
  const { pool, write } = stuckPool();
  const controller = new AbortController();
  const job = write(controller.signal);
  controller.abort();
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  await expect(pool.run('image', 'readImage', [new Uint8Array(), 'a.png'])).rejects.toMatchObject({
    name: 'InputError',
  });
  pool.close();
});
