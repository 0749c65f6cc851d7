export interface Lease<T> {
  value: Promise<T>;
  release(): void;
}

/**
 * Shares GPU resources by key among all who show them, and frees each when its last user lets go.
 * A failure is forgotten, so that the next to ask tries again.
 */
export function createLeases<T>(free: (value: T) => void): (key: string, load: () => Promise<T>) => Lease<T> {
  const entries = new Map<string, { value: Promise<T>; users: number }>();
  return (key, load) => {
    const entry = entries.get(key) ?? { value: load(), users: 0 };
    const forget = (): unknown => entries.get(key) === entry && entries.delete(key);
    entries.set(key, entry);
    entry.users++;
    entry.value.catch(forget);
    return {
      value: entry.value,
      release() {
        // A moment later, so that what the next pane or stage shows too is handed over instead of uploaded again.
        setTimeout(() => {
          if (--entry.users > 0) return;
          forget();
          entry.value.then(free, () => {});
        }, 100);
      },
    };
  };
}
