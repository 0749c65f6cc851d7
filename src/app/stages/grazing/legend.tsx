import type { ReactElement } from 'react';
import { ERROR_STOPS, MARK_COLOUR } from '../../../render/grazing/overlay';
import type { GrazingView } from '../../../render/grazing/rig';

/** What the colours in the panes mean. */
export function Legend({ show }: Pick<GrazingView, 'show'>): ReactElement | null {
  if (show === 'picture') return null;
  if (show === 'hidden') {
    return (
      <p className="grazing-legend">
        <i style={{ background: MARK_COLOUR }} /> Drawn, but hidden in the true relief
      </p>
    );
  }
  return (
    <p className="grazing-legend">
      <span
        className="scale"
        style={{ borderImageSource: `linear-gradient(to right, ${ERROR_STOPS.map((stop) => stop.colour).join()})` }}
      >
        {ERROR_STOPS.map(({ deg }) => (
          <small key={deg}>{deg}°</small>
        ))}
      </span>
      <i style={{ background: MARK_COLOUR }} /> Wrong outline
    </p>
  );
}
