import { ChevronsLeftRight } from 'lucide-react';
import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { MathUtils } from 'three';

/** A line across its parent that is dragged, or moved with the arrow keys. `at` is 0..1 from the left. */
export function WipeHandle({ at, onMove }: { at: number; onMove: (at: number) => void }): ReactElement {
  const move = (to: number): void => onMove(Number(MathUtils.clamp(to, 0, 1).toFixed(3)));
  const onPointerMove = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId)) move((clientX - box.left) / box.width);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -0.02, ArrowRight: 0.02 }[event.key];
    if (!step) return;
    event.preventDefault();
    move(at + step);
  };
  return (
    <div
      className="wipe-handle"
      style={{ left: `${at * 100}%` }}
      role="slider"
      tabIndex={0}
      aria-label="Wipe"
      aria-valuenow={Math.round(at * 100)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    >
      <ChevronsLeftRight size={28} aria-hidden />
    </div>
  );
}
