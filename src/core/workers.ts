/** Heavy functions that can run in a worker, by area. Each module loads on first use. */
const JOB_MODULES = {
  image: () => import('./jobs/image'),
  texture: () => import('./jobs/texture'),
  bake: () => import('./jobs/bake'),
  sculpt: () => import('./jobs/sculpt'),
  sprites: () => import('./jobs/sprites'),
  diagnose: () => import('./jobs/diagnose'),
  compress: () => import('./jobs/compress'),
  export: () => import('./jobs/export'),
  grazing: () => import('./jobs/grazing'),
};

export type JobArea = keyof typeof JOB_MODULES;
type JobsOf<Area extends JobArea> = Awaited<ReturnType<(typeof JOB_MODULES)[Area]>>;
type ArgumentsOf<Job> = Job extends (...args: infer Args) => unknown ? Args : never;
type ResultOf<Job> = Job extends (...args: never) => infer Result ? Awaited<Result> : never;

export interface JobOptions {
  /** Drops a waiting job, and ends the worker of a running one. */
  signal?: AbortSignal;
  /** Pins the job to one worker, 0 to `size - 1`, for jobs that keep state there between calls. */
  lane?: number;
  /** Buffers among the arguments to move instead of copying. */
  transfer?: ArrayBuffer[];
}

/**
 * Where heavy work runs: threads for the command line, web workers for the playground, in place for the library.
 * An argument that is a function is called back, as for progress. The buffers of a result are moved out of the
 * worker, so a job must not return memory that it keeps.
 */
export interface Workers {
  size: number;
  run<Area extends JobArea, Name extends keyof JobsOf<Area> & string>(
    area: Area,
    name: Name,
    args: ArgumentsOf<JobsOf<Area>[Name]>,
    options?: JobOptions,
  ): Promise<ResultOf<JobsOf<Area>[Name]>>;
}

export async function runJob(area: JobArea, name: string, ...args: unknown[]): Promise<unknown> {
  const jobs = (await JOB_MODULES[area]()) as Record<string, (...args: unknown[]) => unknown>;
  return jobs[name](...args);
}

export const inlineWorkers: Workers = {
  size: 1,
  async run(area, name, args, options) {
    options?.signal?.throwIfAborted();
    return (await runJob(area, name, ...args)) as never;
  },
};
