import { useEffect } from 'react';
import { create } from 'zustand';
import { type BreakdownPoint, DEFAULT_ANGLES_DEG } from '../../../core/grazing/curve';
import { measureBreakdown } from '../../../render/grazing/breakdown';
import { measureFrameCostMs } from '../../../render/grazing/frame-cost';
import { type GrazingView, SUBJECTS, type Subject } from '../../../render/grazing/rig';
import { workers } from '../../assets/workers';
import { showError } from '../../state/notices';
import { useDerived } from '../../state/use-derived';
import { useGl } from '../../view/panes';
import { MAX_ANGLE_DEG } from './params';
import type { MaterialRelief } from './relief';
import type { DrawSubject } from './use-rig';

interface Readings {
  /** It grows as points come in. */
  curve: BreakdownPoint[];
  status: 'measuring' | 'done' | 'stopped';
  /** Counts requests to measure again. */
  attempt: number;
  costsMs: Partial<Record<Subject, number>>;
  /** Of the model's pixels, those seen beyond the limit. */
  beyondShare?: number;
}

/** Kept apart from the panes, which would otherwise be drawn again for every new figure. */
export const useReadings = create<Readings>(() => ({ curve: [], status: 'measuring', attempt: 0, costsMs: {} }));

const ANGLES_DEG = [...DEFAULT_ANGLES_DEG, MAX_ANGLE_DEG];
/** A drag changes the inputs many times a second, and only its end is worth measuring. */
const SETTLE_MS = 200;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The measurement needs the GPU for an instant and a first frame can hold it for long, so the frame waits, within reason. */
export async function firstPoint(): Promise<void> {
  const isWaiting = ({ curve, status }: Readings): boolean => status === 'measuring' && curve.length === 0;
  for (let waitedMs = 0; waitedMs < 2000 && isWaiting(useReadings.getState()); waitedMs += 20) await pause(20);
}

export function useMeasurement(
  relief: MaterialRelief | undefined,
  azimuthDeg: number,
  parallax: GrazingView['parallax'],
): void {
  const renderer = useGl((gl) => (gl.isLost ? undefined : gl.renderer));
  const attempt = useReadings((readings) => readings.attempt);
  const { heights, depth } = relief ?? {};
  useEffect(() => () => useReadings.setState({ curve: [], status: 'measuring' }), [heights]);
  useDerived(
    async ({ signal, report }) => {
      useReadings.setState({ status: 'measuring' });
      if (!renderer || !heights) return;
      if (useReadings.getState().curve.length > 0) await pause(SETTLE_MS);
      let curve: BreakdownPoint[] = [];
      const onPoint = (point: BreakdownPoint): void => {
        curve = [...curve, point];
        useReadings.setState({ curve });
        report(curve.length / ANGLES_DEG.length);
      };
      try {
        await measureBreakdown(
          renderer,
          heights,
          { depth, azimuthDeg, parallax, anglesDeg: ANGLES_DEG, signal, onPoint },
          workers,
        );
        useReadings.setState({ status: 'done' });
      } catch (error) {
        useReadings.setState({ status: 'stopped' });
        // It starts again by itself when the context comes back.
        if (!renderer.getContext().isContextLost()) throw error;
      }
    },
    [renderer, heights, depth, azimuthDeg, parallax, attempt],
    { label: 'Measuring the breakdown', interrupt: true },
  );
}

/** Times each pane's picture once the view has come to rest and the GPU has nothing else to do. */
export function useFrameCosts(
  draw: DrawSubject | undefined,
  view: GrazingView | undefined,
  sizePx: { current: [number, number] },
): void {
  const renderer = useGl((gl) => (gl.isLost ? undefined : gl.renderer));
  const isIdle = useReadings(({ status }) => status !== 'measuring');
  useEffect(() => {
    if (!renderer || !draw || !view || !isIdle) return;
    const controller = new AbortController();
    const picture = { ...view, show: 'picture' } as const;
    const measure = async (): Promise<void> => {
      const costsMs: Readings['costsMs'] = {};
      for (const subject of SUBJECTS) {
        const drawOnce = (): void => draw(renderer, subject, picture);
        costsMs[subject] = await measureFrameCostMs(renderer, sizePx.current, drawOnce, controller.signal);
      }
      // Together, so that the figures on show are always of one view.
      if (!controller.signal.aborted) useReadings.setState({ costsMs });
    };
    const onError = (error: unknown): unknown => renderer.getContext().isContextLost() || showError(error);
    const timer = setTimeout(() => void measure().catch(onError), 3 * SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [renderer, draw, view, isIdle, sizePx]);
}
