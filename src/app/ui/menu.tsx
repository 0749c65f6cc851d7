import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Button, type ButtonProps } from './buttons';

export interface MenuProps extends Omit<ButtonProps, 'children'> {
  text?: ReactNode;
  /** Rendered only while the menu is open. */
  children: ReactNode;
}

/** A button that opens a list of `MenuItem`s. */
export function Menu({ text, children, ...button }: MenuProps): ReactElement {
  const [anchor, setAnchor] = useState<DOMRect>();
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!anchor) return;
    const close = ({ target }: Event): void => {
      if (!ref.current?.contains(target as Node)) setAnchor(undefined);
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      window.addEventListener(type, close, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [anchor]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!anchor || (!step && event.key !== 'Escape')) return;
    event.preventDefault();
    if (!step) setAnchor(undefined);
    buttons.at(step ? (buttons.indexOf(event.target as HTMLElement) + step) % buttons.length : 0)?.focus();
  };

  const onChoose = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('.menu-item')) return;
    setAnchor(undefined);
    // The item is about to go, and a keyboard user's place would go with it.
    if (document.activeElement?.closest('.menu-list')) ref.current?.querySelector('button')?.focus();
  };

  // A popover, so that no parent clips it, opening towards the middle of the window.
  const place = anchor && {
    '--clear': `${Math.min(anchor.bottom, innerHeight - anchor.top)}px`,
    ...(anchor.left < innerWidth / 2 ? { left: anchor.left } : { right: innerWidth - anchor.right }),
    ...(anchor.top < innerHeight / 2 ? { top: anchor.bottom + 6 } : { bottom: innerHeight - anchor.top + 6 }),
  };
  return (
    <div ref={ref} className="menu" onKeyDown={onKeyDown}>
      <Button
        {...button}
        aria-haspopup="true"
        aria-expanded={!!anchor}
        onClick={({ currentTarget }) => setAnchor(anchor ? undefined : currentTarget.getBoundingClientRect())}
      >
        {text}
      </Button>
      {anchor && (
        <div
          ref={(list) => list?.showPopover()}
          popover="manual"
          className="menu-list"
          style={place}
          onClick={onChoose}
        >
          {children}
        </div>
      )}
    </div>
  );
}

export function MenuItem({ hint, children, ...rest }: ButtonProps & { hint?: string }): ReactElement {
  return (
    <Button look="quiet" className="menu-item" {...rest}>
      <span>
        {children}
        {hint && <small>{hint}</small>}
      </span>
    </Button>
  );
}
