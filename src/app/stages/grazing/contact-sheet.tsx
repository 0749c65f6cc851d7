import { type ReactElement, useMemo } from 'react';
import { SUBJECTS } from '../../../render/grazing/rig';
import { Pane } from '../../view/pane';
import type { SetGrazing } from './params';
import { type LayoutProps, labelOf } from './side-by-side';

const ANGLES_DEG = [30, 60, 75, 83];

/** Techniques across and angles down. A click opens that angle side by side. */
export function ContactSheet({ draw, view, set }: LayoutProps & { set: SetGrazing }): ReactElement {
  const rows = useMemo(() => ANGLES_DEG.map((angleDeg) => ({ ...view, angleDeg })), [view]);
  return (
    <div className="grazing-sheet">
      {rows.flatMap((row, index) =>
        SUBJECTS.map((subject, column) => (
          <Pane
            key={`${row.angleDeg} ${subject}`}
            label={[index === 0 && labelOf(subject, view), column === 0 && `${row.angleDeg}°`]
              .filter(Boolean)
              .join(' · ')}
            title={`${labelOf(subject, view)} at ${row.angleDeg}°. Click for a closer look.`}
            draw={(renderer) => draw?.(renderer, subject, row)}
            onClick={() => set({ layout: 'panes', angleDeg: row.angleDeg, sweep: false })}
          />
        )),
      )}
    </div>
  );
}
