import { type ReactElement, useRef } from 'react';
import { breakdownAt, MEASURED_LABELS } from '../../../core/grazing/curve';
import { MARK_COLOUR } from '../../../render/grazing/overlay';
import { type GrazingView, SUBJECTS, type Subject } from '../../../render/grazing/rig';
import { Pane } from '../../view/pane';
import { BreakdownChart } from './chart';
import { SERIES_COLOURS } from './draw-chart';
import type { SetGrazing } from './params';
import { useFrameCosts, useReadings } from './readings';
import { useSteering } from './steering';
import type { DrawSubject } from './use-rig';

export interface LayoutProps {
  draw?: DrawSubject;
  view: GrazingView;
}

export function labelOf(subject: Subject, { parallax }: GrazingView): string {
  if (subject === 'truth') return 'True relief';
  return subject === 'parallax' && parallax === 'parallaxUrp' ? 'Parallax (URP)' : MEASURED_LABELS[subject];
}

/** What the measurement says of one pane at the view's angle, and what the pane costs to draw. */
function Figures({ subject, angleDeg }: { subject: Subject; angleDeg?: number }): ReactElement {
  const { curve, status, costsMs } = useReadings();
  const point = status === 'done' && angleDeg !== undefined ? breakdownAt(curve, angleDeg) : undefined;
  const costMs = costsMs[subject];
  return (
    <div className="grazing-figures" data-in-picture>
      {point && subject === 'truth' && <b style={{ color: MARK_COLOUR }}>{Math.round(100 * point.hidden)}% hidden</b>}
      {point && subject !== 'truth' && (
        <b style={{ color: SERIES_COLOURS[subject] }}>{point.normalErrorDeg[subject].toFixed(1)}° off</b>
      )}
      {costMs !== undefined && (
        <span title="The cost of one frame of this pane, on this GPU">{Number(costMs.toPrecision(2))} ms</span>
      )}
    </div>
  );
}

/** Apart, so that its subscriptions never make a pane draw. */
function FrameCosts({ draw, view, sizePx }: LayoutProps & { sizePx: { current: [number, number] } }): null {
  useFrameCosts(draw, view, sizePx);
  return null;
}

export function SideBySide({
  draw,
  view,
  isWall,
  set,
}: LayoutProps & { isWall: boolean; set: SetGrazing }): ReactElement {
  const sizePx = useRef<[number, number]>([1, 1]);
  const steering = useSteering(set);
  return (
    <div className="grazing-panes">
      {SUBJECTS.map((subject) => (
        <Pane
          key={subject}
          label={labelOf(subject, view)}
          draw={(renderer, { width, height }) => {
            sizePx.current = [width, height];
            draw?.(renderer, subject, view);
          }}
          {...steering}
        >
          <Figures subject={subject} angleDeg={isWall ? view.angleDeg : undefined} />
        </Pane>
      ))}
      <BreakdownChart />
      <FrameCosts draw={draw} view={view} sizePx={sizePx} />
    </div>
  );
}
