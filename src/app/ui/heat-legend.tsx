import type { ReactElement } from 'react';
import { HEAT_STOPS } from '../../core/compress/heat-map';
import './heat-legend.css';

const GRADIENT = `linear-gradient(to right, ${HEAT_STOPS.map(({ rgb }) => `rgb(${rgb.join(' ')})`).join()})`;

export function HeatLegend(): ReactElement {
  return (
    <figure className="card heat-legend" aria-label="The heat map’s scale: the angle from the original normal">
      <div style={{ background: GRADIENT }} />
      <figcaption>
        {HEAT_STOPS.map(({ deg }) => (
          <span key={deg}>{deg}°</span>
        ))}
      </figcaption>
    </figure>
  );
}
