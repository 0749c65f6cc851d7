// JSON merge patches (RFC 7386): objects merge, arrays and values replace, and null removes a key.

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys come from links, so they go through a Map, where `__proto__` and `constructor` are keys like any other. */
const entriesOf = (value: unknown): Map<string, unknown> =>
  new Map(isObject(value) ? Object.entries(value).filter(([, field]) => field !== undefined) : []);

export function applyPatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = entriesOf(target);
  for (const [key, value] of entriesOf(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, applyPatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** The smallest patch that turns `from` into `to`, or undefined if they are equal. */
export function patchBetween(from: unknown, to: unknown): unknown {
  if (!isObject(from) || !isObject(to)) return JSON.stringify(from) === JSON.stringify(to) ? undefined : to;
  const [before, after] = [entriesOf(from), entriesOf(to)];
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .map((key) => [key, after.has(key) ? patchBetween(before.get(key), after.get(key)) : null])
    .filter(([, change]) => change !== undefined);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}
