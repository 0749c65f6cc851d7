/** Remembers the results of recent loads, up to a total weight. A failure is forgotten, so that it can be tried again. */
export function rememberRecent<T>(
  budget: number,
  weigh: (value: T) => number = () => 1,
): (key: string, load: () => Promise<T>) => Promise<T> {
  const entries = new Map<string, { promise: Promise<T>; weight: number }>();
  const trim = (): void => {
    let total = 0;
    for (const [index, [key, { weight }]] of [...entries].reverse().entries()) {
      total += weight;
      if (total > budget && index > 0 && weight > 0) entries.delete(key);
    }
  };
  return (key, load) => {
    let entry = entries.get(key);
    if (!entry) {
      const added = { promise: load(), weight: 0 };
      added.promise.then(
        (value) => {
          added.weight = weigh(value);
          trim();
        },
        () => entries.delete(key),
      );
      entry = added;
    }
    entries.delete(key);
    entries.set(key, entry);
    return entry.promise;
  };
}
