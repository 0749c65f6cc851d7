import * as z from 'zod';
import { forgetFilesExcept } from '../assets/assets';
import { cameraSchema, documentSchema } from './document';
import { notify } from './notices';
import { useStore, type Work } from './store';

// Each tab saves under a key of its own and holds a lock of that name, so no tab overwrites another's work.
// The document goes to localStorage, whose writes are done by the time that a reload starts; files go to IndexedDB.

const PREFIX = 'normal-lab/work/';
const TAB_KEY = 'normal-lab/tab';
const MOST_KEPT = 12;

const savedSchema = z.object({ savedAtMs: z.number(), doc: documentSchema, camera: cameraSchema });
export type SavedWork = z.output<typeof savedSchema> & { key: string };

const savedKeys = (): string[] => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

function read(key: string): SavedWork | undefined {
  try {
    return { ...savedSchema.parse(JSON.parse(localStorage.getItem(key) ?? '')), key };
  } catch {
    return undefined;
  }
}

/** Newest first. */
function listSavedWork(): SavedWork[] {
  return savedKeys()
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.savedAtMs - a.savedAtMs);
}

/** What other tabs, open or closed, have saved. */
export function otherSavedWork(): SavedWork[] {
  return ownKey ? listSavedWork().filter(({ key }) => key !== ownKey) : [];
}

/** Whether this tab now has the key to itself. Pages served over plain HTTP have no locks, and trust the key. */
function claim(key: string): Promise<boolean> {
  if (!('locks' in navigator)) return Promise.resolve(key === sessionStorage.getItem(TAB_KEY));
  return new Promise((resolve, reject) => {
    const holdForLife = (lock: Lock | null): Promise<void> | undefined => {
      resolve(lock !== null);
      return lock ? new Promise(() => {}) : undefined;
    };
    navigator.locks.request(key, { ifAvailable: true }, holdForLife).catch(reject);
  });
}

let ownKey: string | undefined;

function warnUnsaved(): void {
  notify(
    'This browser’s storage is full or blocked, so your work will not survive a reload. Export what you want to keep.',
    'warning',
  );
}

/** Brings back this tab's work, or in a new tab the newest, and saves every change from then on. */
export async function restoreAndKeepSaving(): Promise<void> {
  try {
    const saved = listSavedWork();
    const before = sessionStorage.getItem(TAB_KEY);
    const start = saved.find(({ key }) => key === before) ?? saved.at(0);
    if (start) useStore.setState({ doc: start.doc, camera: start.camera });
    const isUnreadable = (key: string): boolean => !saved.some((work) => work.key === key);
    if (savedKeys().some((key) => isUnreadable(key) && (key === before || start?.key !== before))) {
      notify(
        'Work saved in this browser could not be read, perhaps because a later normal-lab saved it. It has been kept as it is.',
        'warning',
      );
    }
    const key =
      start && (await claim(start.key)) ? start.key : `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
    if (key !== start?.key) await claim(key);
    ownKey = key;
    // Until a new key has work under it, a reload should find the old one.
    if (start) sessionStorage.setItem(TAB_KEY, start.key);
    keepSaving(key);
    void tidy(saved, key);
  } catch {
    warnUnsaved();
  }
}

function keepSaving(key: string): void {
  const ownWork = (): Work => useStore.getState().parked ?? useStore.getState();
  let last = ownWork();
  let timer: number | undefined;
  let hasWarned = false;
  const save = (): void => {
    timer = undefined;
    const { doc, camera } = ownWork();
    if (doc === last.doc && camera === last.camera) return;
    try {
      localStorage.setItem(key, JSON.stringify({ savedAtMs: Date.now(), doc, camera }));
      sessionStorage.setItem(TAB_KEY, key);
      last = { doc, camera };
    } catch {
      if (!hasWarned) warnUnsaved();
      hasWarned = true;
    }
  };
  useStore.subscribe(() => {
    timer ??= window.setTimeout(save, 200);
  });
  window.addEventListener('pagehide', save);
}

/** Drops the oldest saves and the files that nothing uses. Not while another tab is open: its undo may need them. */
async function tidy(saved: SavedWork[], key: string): Promise<void> {
  if (!('locks' in navigator)) return;
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name?.startsWith(PREFIX) && name !== key)) return;
  for (const old of saved.slice(MOST_KEPT)) if (old.key !== key) localStorage.removeItem(old.key);
  await forgetFilesExcept(
    savedKeys()
      .map((each) => localStorage.getItem(each))
      .join(),
  );
}
