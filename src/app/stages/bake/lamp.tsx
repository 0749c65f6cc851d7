import { Lightbulb } from 'lucide-react';
import type { KeyboardEvent, PointerEvent, ReactElement, Ref } from 'react';
import { MathUtils } from 'three';
import { awakeTimeS } from '../../ui/awake';
import type { ViewParams } from './view-params';

const ORBIT_RAD_PER_S = 0.9;
const ORBIT_RADIUS = 0.72;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, 0.1],
  ArrowDown: [0, -0.1],
};

/** Where the point light is now, across its pane. */
export function lampPlace({ orbit, lightX, lightY }: ViewParams): [x: number, y: number] {
  const angle = awakeTimeS() * ORBIT_RAD_PER_S;
  return orbit ? [ORBIT_RADIUS * Math.cos(angle), ORBIT_RADIUS * Math.sin(angle)] : [lightX, lightY];
}

export interface LampProps {
  ref: Ref<HTMLButtonElement>;
  view: ViewParams;
  onMove(patch: Partial<ViewParams>): void;
}

/** The point light's handle. The pane places it as it draws, so that the two agree while it orbits. */
export function Lamp({ ref, view, onMove }: LampProps): ReactElement {
  const moveTo = (...place: number[]): void => {
    const [lightX, lightY] = place.map((value) => Number(MathUtils.clamp(value, -1, 1).toFixed(3)));
    onMove({ lightX, lightY, orbit: false });
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    moveTo((2 * (clientX - box.left)) / box.width - 1, 1 - (2 * (clientY - box.top)) / box.height);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    moveTo(...lampPlace(view).map((value, axis) => value + ARROWS[event.key][axis]));
  };
  return (
    <button
      ref={ref}
      type="button"
      className="light-handle"
      aria-label="Point light"
      title="Drag to move the light, or use the arrow keys"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onKeyDown={onKeyDown}
    >
      <Lightbulb size={15} />
    </button>
  );
}
