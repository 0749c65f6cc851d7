import { useEffect, useLayoutEffect, useRef } from 'react';

export interface Shortcut {
  /** `KeyboardEvent.key` values, after "Mod+" (Ctrl or ⌘) and "Shift+" where they apply: `Mod+Shift+z`, `f`, `?`. */
  keys: string[];
  /** For the help sheet. */
  does: string;
  run(key: string): void;
  /** For the shell's own: it applies only while this holds, and gives way to a stage's use of the same key. */
  when?(): boolean;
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

/** Those that apply now, each with the keys that no later one has taken. */
export function activeShortcuts(): Shortcut[] {
  const all = [...mounted]
    .flatMap(({ current }) => current)
    .filter(({ when }) => when?.() ?? true)
    .sort((a, b) => Number(!a.when) - Number(!b.when));
  const ownerOf = (key: string): Shortcut | undefined => all.findLast(({ keys }) => keys.includes(key));
  return all
    .map((shortcut) => ({ ...shortcut, keys: shortcut.keys.filter((key) => ownerOf(key) === shortcut) }))
    .filter(({ keys }) => keys.length > 0);
}

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=file], [type=button])')
  );
}

/** Space belongs to these. A tab or a choice keeps the focus after a click, but pressing it again would do nothing. */
const PRESSABLE =
  'input, a, summary, button:not([aria-selected=true], :is(.segmented, .tile) > [aria-pressed=true], .light-handle)';

export function runShortcut(event: KeyboardEvent): void {
  const hasMod = event.ctrlKey || event.metaKey;
  const target = event.target instanceof Element ? event.target : undefined;
  if (event.defaultPrevented || event.altKey || target?.closest('dialog')) return;
  // A field takes every plain key, so there must be a way out of it.
  if (event.key === 'Escape' && target instanceof HTMLElement && (isTyping(target) || target.matches('select')))
    return target.blur();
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
  if ((key === ' ' || key === 'Enter') && target?.matches(PRESSABLE)) return;
  const shortcut = activeShortcuts().find(({ keys }) => keys.includes(pressed));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(pressed);
}
