import { type PointerEvent, type ReactElement, useEffect, useRef } from 'react';
import { MathUtils } from 'three';
import { drawChart, MARGIN } from './draw-chart';
import { MAX_ANGLE_DEG, useGrazingParams } from './params';
import { useReadings } from './readings';

/** The plot. Its cursor is the view angle, and dragging it moves the view. */
export function BreakdownChart(): ReactElement {
  const [{ angleDeg, thresholdDeg, layout }, set] = useGrazingParams();
  const { curve, status } = useReadings();
  const ref = useRef<HTMLCanvasElement>(null);
  const cursorDeg = layout === 'panes' ? angleDeg : undefined;

  useEffect(() => {
    const canvas = ref.current;
    // In memory, so that drawing it never waits behind the panes for the GPU.
    const context = canvas?.getContext('2d', { willReadFrequently: true });
    if (!canvas || !context) return;
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = canvas;
      Object.assign(canvas, { width: clientWidth * devicePixelRatio, height: clientHeight * devicePixelRatio });
      context.scale(devicePixelRatio, devicePixelRatio);
      drawChart(context, clientWidth, clientHeight, { curve, thresholdDeg, cursorDeg });
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [curve, thresholdDeg, cursorDeg]);

  const scrub = ({ buttons, clientX, currentTarget, pointerId }: PointerEvent): void => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, right } = currentTarget.getBoundingClientRect();
    const pointedDeg = MathUtils.mapLinear(clientX, left + MARGIN.left, right - MARGIN.right, 0, 90);
    set(
      { angleDeg: MathUtils.clamp(Math.round(pointedDeg), 0, MAX_ANGLE_DEG), sweep: false },
      { merge: 'grazing view' },
    );
  };

  return (
    <div className="grazing-chart" data-status={status}>
      <canvas
        ref={ref}
        data-in-picture
        aria-label="Plot of each technique’s normal error against the view angle"
        onPointerDown={scrub}
        onPointerMove={scrub}
      />
    </div>
  );
}
