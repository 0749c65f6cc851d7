import type { ReactElement } from 'react';
import { ERROR_STOPS } from '../../../render/grazing/overlay';
import type { GrazingView } from '../../../render/grazing/rig';

/** What the colours in the panes mean. */
export function Legend({ show }: Pick<GrazingView, 'show'>): ReactElement {
  if (show === 'picture') return <p className="grazing-legend" />;
  if (show === 'hidden') {
    return (
      <p className="grazing-legend">
        <i /> Drawn, but hidden in the true relief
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
      <i /> Wrong outline
    </p>
  );
}
