import { type HTMLAttributes, useEffect, useRef } from 'react';
import { MathUtils } from 'three';
import { readStageParams } from '../../state/stage-params';
import { currentDoc } from '../../state/store';
import { DISTANCES, type GrazingParams, grazingSchema, MAX_ANGLE_DEG, type SetGrazing } from './params';

const DEG_PER_PX = 0.3;
const SWEEP_PERIOD_MS = 14_000;

const currentParams = (): GrazingParams => readStageParams(currentDoc().stages.grazing, grazingSchema);

/** For a pane: dragging tilts and turns the view, and the wheel moves it in and out. */
export function useSteering(set: SetGrazing): HTMLAttributes<HTMLElement> {
  const grip = useRef<{ x: number; y: number; from: GrazingParams }>(undefined);
  const options = { merge: 'grazing view' };
  return {
    onPointerDown({ currentTarget, pointerId, clientX, clientY }) {
      currentTarget.setPointerCapture(pointerId);
      grip.current = { x: clientX, y: clientY, from: currentParams() };
    },
    onLostPointerCapture() {
      grip.current = undefined;
    },
    onPointerMove({ clientX, clientY }) {
      if (!grip.current) return;
      const { x, y, from } = grip.current;
      const [acrossDeg, downDeg] = [clientX - x, clientY - y].map((px) => Math.round(px * DEG_PER_PX));
      const isWall = from.shape === 'wall';
      const angleDeg = isWall ? MathUtils.clamp(from.angleDeg - downDeg, 0, MAX_ANGLE_DEG) : from.angleDeg;
      const azimuthDeg = MathUtils.euclideanModulo(from.azimuthDeg + (isWall ? -acrossDeg : acrossDeg), 360);
      set({ angleDeg, azimuthDeg, sweep: false }, options);
    },
    onWheel({ deltaY }) {
      const distance = MathUtils.clamp(currentParams().distance * 1.001 ** deltaY, ...DISTANCES);
      set({ distance }, options);
    },
  };
}

/** Swings the view angle from head-on to the horizon and back, from wherever it is. */
export function useSweep(isPlaying: boolean, set: SetGrazing): void {
  useEffect(() => {
    if (!isPlaying) return;
    // The size of a sine lingers near the horizon, where most happens.
    const startRad = Math.asin(currentParams().angleDeg / MAX_ANGLE_DEG);
    const startMs = performance.now();
    let request = requestAnimationFrame(function step() {
      const phaseRad = startRad + (Math.PI * (performance.now() - startMs)) / SWEEP_PERIOD_MS;
      set({ angleDeg: Math.round(10 * MAX_ANGLE_DEG * Math.abs(Math.sin(phaseRad))) / 10 }, { undoable: false });
      request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying, set]);
}
