import { type PointerEvent, type ReactElement, useRef, type WheelEvent } from 'react';
import { Pane, type PaneProps } from '../../view/pane';
import { fitPicture, panBy, placeAt, type Sheet, scaleOf, zoomBy } from './framing';

export interface Brush {
  /** In tile widths. */
  radius: number;
  /** `point` is in tile widths from the picture's top left. `isFirst` starts a stroke. */
  paint(point: [x: number, y: number], isFirst: boolean, isReversed: boolean): void;
}

/** A pane that pans and zooms with its fellows: by drag, wheel or pinch. With a brush, the main button paints instead. */
export function SheetPane({
  sheet,
  brush,
  children,
  ...rest
}: PaneProps & { sheet: Sheet; brush?: Brush }): ReactElement {
  const pointers = useRef(new Map<number, { x: number; y: number }>());
  const isPainting = useRef(false);
  const ring = useRef<HTMLDivElement>(null);

  const paint = (event: PointerEvent, isFirst: boolean): void => {
    const [x, y] = placeAt(event.currentTarget.getBoundingClientRect(), sheet, event.clientX, event.clientY);
    brush?.paint([x + 0.5, sheet.aspect / 2 - y], isFirst, event.shiftKey);
  };
  const placeRing = ({ currentTarget, clientX, clientY }: PointerEvent | WheelEvent): void => {
    if (!ring.current || !brush) return;
    const box = currentTarget.getBoundingClientRect();
    const [left, top, width] = [clientX - box.left, clientY - box.top, 2 * brush.radius * scaleOf(box, sheet)];
    Object.assign(ring.current.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.target !== event.currentTarget) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
    isPainting.current = !!brush && event.button === 0 && pointers.current.size === 1;
    if (isPainting.current) paint(event, true);
  };
  const onPointerMove = (event: PointerEvent): void => {
    placeRing(event);
    const { pointerId, clientX: x, clientY: y } = event;
    const before = pointers.current.get(pointerId);
    if (!before) return;
    pointers.current.set(pointerId, { x, y });
    if (isPainting.current) return paint(event, false);
    const box = event.currentTarget.getBoundingClientRect();
    const other = [...pointers.current].find(([id]) => id !== pointerId)?.[1];
    const scale = scaleOf(box, sheet) * pointers.current.size;
    panBy((before.x - x) / scale, (y - before.y) / scale, sheet);
    if (!other) return;
    const spread = Math.hypot(x - other.x, y - other.y) / Math.hypot(before.x - other.x, before.y - other.y);
    if (Number.isFinite(spread)) zoomBy(spread, sheet, placeAt(box, sheet, (x + other.x) / 2, (y + other.y) / 2));
  };
  const onWheel = (event: WheelEvent): void => {
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 32);
    const about = placeAt(event.currentTarget.getBoundingClientRect(), sheet, event.clientX, event.clientY);
    zoomBy(2 ** (-pixels / 300), sheet, about);
    placeRing(event);
  };

  return (
    <Pane
      {...rest}
      className={brush ? 'painting' : ''}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={({ pointerId }) => void pointers.current.delete(pointerId)}
      onWheel={onWheel}
      onDoubleClick={({ target, currentTarget }) => !brush && target === currentTarget && fitPicture()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {brush && <div ref={ring} className="brush-ring" />}
      {children}
    </Pane>
  );
}
