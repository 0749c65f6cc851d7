import { isTyping } from '../ui/shortcuts';

const STEP_KEYS: Record<string, 1 | -1> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/**
 * Takes the keys that step before any control sees them, because whatever the teacher last clicked keeps the focus.
 * With Shift held they still reach the control. Gives the function that stops it.
 */
export function listenForSteps(step: (by: 1 | -1) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let typedIn: EventTarget | null = null;

  // The panel's fields keep the focus after a drag, so they get the arrows only in the middle of typing.
  const movesCaret = (target: Element): boolean =>
    isTyping(target) && !target.matches('[type=range]') && (target === typedIn || !target.closest('.controls'));

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') typedIn = null;
    const by = STEP_KEYS[event.key];
    if (!by || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector('dialog[open]')) return;
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    if (event.key.startsWith('Arrow') && movesCaret(target)) return;
    event.preventDefault();
    event.stopPropagation();
    // A field commits its text when it loses the focus, and that text belongs to this step.
    if (isTyping(target)) target.blur();
    step(by);
  };
  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('input', ({ target }) => (typedIn = target), options);
  window.addEventListener('focusout', () => (typedIn = null), options);
  return () => listening.abort();
}
