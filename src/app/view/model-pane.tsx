import { type MouseEvent, type ReactElement, useRef } from 'react';
import { type Intersection, Raycaster, Vector2 } from 'three';
import { useDoc } from '../state/store';
import { awakeTimeS, useIsAwake } from '../ui/awake';
import { type Adjust, arrangeLook, drawLook, type LoadedLook } from './look';
import { Pane, type PaneProps } from './pane';

/** A click, as opposed to a drag. */
export interface Pick {
  /** From the pane's top left, 0..1. */
  x: number;
  y: number;
  /** The surface under it, if any, and the index of its material in the model. */
  hit(): (Intersection & { slot: number }) | undefined;
}

export interface ModelPaneProps extends PaneProps {
  look: LoadedLook | undefined;
  adjust?: Adjust;
  onPick?(pick: Pick): void;
}

const CLICK_SLOP_PX = 4;

/** A look, under the shared light and camera. Give `draw` to draw more than that, or something else. */
export function ModelPane({ look, adjust, onPick, draw, animated, ...rest }: ModelPaneProps): ReactElement {
  const isMoving = useDoc(({ pose }) => pose.spin || !!look?.shown.clips[pose.animation]);
  const isAwake = useIsAwake();
  const pressed = useRef({ x: 0, y: 0 });

  const onClick = ({ clientX, clientY, currentTarget, target }: MouseEvent): void => {
    if (!look || !onPick || target !== currentTarget) return;
    if (Math.hypot(clientX - pressed.current.x, clientY - pressed.current.y) > CLICK_SLOP_PX) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    const hit: Pick['hit'] = () => {
      const ray = new Raycaster();
      ray.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), arrangeLook(look, { width, height, timeS: awakeTimeS() }));
      const { parts } = look.shown;
      const [nearest] = ray.intersectObjects(
        parts.map(({ mesh }) => mesh),
        false,
      );
      const part = parts.find(({ mesh }) => mesh === nearest?.object);
      return part && { ...nearest, slot: part.slot };
    };
    onPick({ x, y, hit });
  };

  return (
    <Pane
      orbit
      {...rest}
      animated={(animated || isMoving) && isAwake}
      draw={draw ?? (look && ((renderer, frame) => drawLook(renderer, look, frame, adjust)))}
      onPointerDown={({ clientX, clientY }) => {
        pressed.current = { x: clientX, y: clientY };
      }}
      onClick={onClick}
    />
  );
}
