import { type HTMLAttributes, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type PaneEntry, panes, redraw, sizeOf } from './panes';

export interface PaneProps extends Omit<PaneEntry, 'element' | 'drawnSize'>, HTMLAttributes<HTMLDivElement> {
  /** After the label, in lighter type. */
  detail?: ReactNode;
  /** Whether dragging here turns the shared camera. */
  orbit?: boolean;
}

/**
 * A box of the page that the one canvas draws in. Lay panes out with CSS; children lie over the picture.
 * It is drawn again whenever it renders or the document changes. The canvas is behind it, so it takes no background.
 */
export function Pane({
  draw,
  label,
  detail,
  clip,
  animated,
  orbit,
  className = '',
  children,
  ...rest
}: PaneProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [entry] = useState({} as PaneEntry);

  useLayoutEffect(() => {
    Object.assign(entry, { element: ref.current, draw, label, clip, animated });
    redraw();
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => entry.drawnSize !== sizeOf(entry.element) && redraw());
    observer.observe(entry.element);
    panes.add(entry);
    return () => {
      observer.disconnect();
      panes.delete(entry);
      redraw();
    };
  }, [entry]);

  return (
    <div {...rest} ref={ref} className={`pane ${className}`} data-orbit={orbit || undefined}>
      {label && (
        <div className="pane-label">
          {label}
          {detail && <span className="muted">{detail}</span>}
        </div>
      )}
      {children}
    </div>
  );
}
