import { create } from 'zustand';
import { useShowing } from '../lessons/showing';

const REST_AFTER_MS = 30_000;
/** A teacher may talk over a moving picture for a good while. */
const REST_IN_LESSON_AFTER_MS = 600_000;

/** False once the user has done nothing for a while. Motion that never ends waits on it, so an idle page draws nothing. */
export const useIsAwake = create(() => true);

let restedMs = 0;
let restingSinceMs: number | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The page's clock without its rests, so that motion goes on from where it stopped. */
export const awakeTimeS = (): number => ((restingSinceMs ?? performance.now()) - restedMs) / 1000;

function rest(): void {
  restingSinceMs = performance.now();
  useIsAwake.setState(false, true);
}

function wake(): void {
  if (restingSinceMs !== undefined) restedMs += performance.now() - restingSinceMs;
  restingSinceMs = undefined;
  useIsAwake.setState(true, true);
  clearTimeout(timer);
  timer = setTimeout(rest, useShowing.getState().place ? REST_IN_LESSON_AFTER_MS : REST_AFTER_MS);
}

export function listenForActivity(): void {
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel', 'drop', 'focus'])
    window.addEventListener(type, wake, { capture: true, passive: true });
  useShowing.subscribe(wake);
  wake();
}
