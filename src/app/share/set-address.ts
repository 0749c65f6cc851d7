/** A step of a bundled lesson, counted from 1. */
export interface StepName {
  lesson: string;
  step: number;
}

/** The page's address, under whatever path and with whatever other parameters it is served. */
export function addressOf(name?: StepName, hash = ''): string {
  const url = Object.assign(new URL(location.href), { hash });
  for (const key of ['lesson', 'step'] as const) {
    if (name) url.searchParams.set(key, String(name[key]));
    else url.searchParams.delete(key);
  }
  return url.href;
}

/** So that a reload comes back to what is showing. It adds nothing to the history, which an iframe shares with its page. */
export function setAddress(name?: StepName, hash?: string): void {
  try {
    history.replaceState(null, '', addressOf(name, hash));
  } catch {
    // Safari refuses after 100 calls in 10 s, which a held arrow key reaches.
  }
}
