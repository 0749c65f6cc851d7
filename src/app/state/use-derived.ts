import { type DependencyList, useEffect, useRef, useState } from 'react';
import { type Report, runTask } from './notices';

export interface DeriveContext {
  /** Aborted on unmount, and with `interrupt` whenever the inputs change. */
  signal: AbortSignal;
  report: Report;
}

export interface DeriveOptions {
  /** Shown while it is slow. */
  label: string;
  /** For long work: new inputs stop it, and the user gets a Cancel button. Otherwise it is left to finish. */
  interrupt?: boolean;
}

export interface Derived<T> {
  /** The last good result, which stays while a newer one is made and if that one fails. */
  value?: T;
  /** Whether `value` is of the current inputs. */
  isCurrent: boolean;
}

/** Slow work that follows its inputs: one job runs, and only the newest waits. */
export function useDerived<T>(
  derive: (context: DeriveContext) => Promise<T>,
  inputs: DependencyList,
  { label, interrupt }: DeriveOptions,
): Derived<T> {
  const [result, setResult] = useState<{ value: T; inputs: DependencyList }>();
  const queue = useRef<{ tail: Promise<unknown>; running?: AbortController }>({ tail: Promise.resolve() });

  useEffect(() => {
    const jobs = queue.current;
    const controller = new AbortController();
    const { signal } = controller;
    let isNewest = true;
    const run = async (report: Report): Promise<void> => {
      const value = await derive({ signal, report }).catch((error: unknown) => {
        // The failure of inputs that are gone is no longer news.
        if (!isNewest) controller.abort();
        signal.throwIfAborted();
        throw error;
      });
      if (!signal.aborted) setResult({ value, inputs });
    };
    jobs.tail = jobs.tail.then(() => {
      if (!isNewest) return undefined;
      jobs.running = controller;
      return runTask(label, run, interrupt ? () => controller.abort() : undefined);
    });
    return () => {
      isNewest = false;
      if (interrupt) controller.abort();
    };
    // oxlint-disable-next-line react/exhaustive-deps -- the caller lists what `derive` reads, as for useMemo
  }, inputs);
  useEffect(() => () => queue.current.running?.abort(), []);

  return {
    value: result?.value,
    isCurrent: result?.inputs.every((input, index) => Object.is(input, inputs[index])) ?? false,
  };
}
