import { useEffect, useLayoutEffect, useRef } from 'react';

export interface Shortcut {
  /** `KeyboardEvent.key` values, after "Mod+" (Ctrl or ⌘) and "Shift+" where they apply: `Mod+Shift+z`, `f`, `?`. */
  keys: string[];
  /** For the help sheet. */
  does: string;
  run(key: string): void;
}

const mounted = new Set<{ current: Shortcut[] }>();

/** Shortcuts that work, and are listed in the help sheet, while the component is mounted. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  const latest = useRef(shortcuts);
  useLayoutEffect(() => {
    latest.current = shortcuts;
  });
  useEffect(() => {
    mounted.add(latest);
    return () => void mounted.delete(latest);
  }, []);
}

export const activeShortcuts = (): Shortcut[] => [...mounted].flatMap(({ current }) => current);

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=file], [type=button])')
  );
}

export function runShortcut(event: KeyboardEvent): void {
  const hasMod = event.ctrlKey || event.metaKey;
  const target = event.target instanceof Element ? event.target : undefined;
  if (event.defaultPrevented || event.altKey || target?.closest('dialog')) return;
  // The panel's fields keep the focus after a drag, and undo there must be the document's.
  if (
    hasMod
      ? isTyping(event.target) && !target?.closest('.controls')
      : isTyping(event.target) || target?.matches('select')
  )
    return;
  const isSymbol = event.key.length === 1 && !/\p{L}/u.test(event.key);
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const pressed = `${hasMod ? 'Mod+' : ''}${event.shiftKey && !isSymbol ? 'Shift+' : ''}${key}`;
  if ((key === ' ' || key === 'Enter') && target?.matches('button, input, a, summary')) return;
  const shortcut = activeShortcuts().findLast(({ keys }) => keys.includes(pressed));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(pressed);
}
