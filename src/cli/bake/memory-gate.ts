/** Lets work start only while all that runs fits in `budget`. Work that is larger than the budget runs alone. */
export function createGate(budget: number): <T>(cost: number, work: () => Promise<T>) => Promise<T> {
  const running = new Map<Promise<unknown>, number>();
  const used = (): number => [...running.values()].reduce((sum, cost) => sum + cost, 0);
  return async (cost, work) => {
    while (running.size > 0 && used() + cost > budget) await Promise.race(running.keys());
    const result = work();
    const done: Promise<unknown> = Promise.allSettled([result]).then(() => running.delete(done));
    running.set(done, cost);
    return result;
  };
}
