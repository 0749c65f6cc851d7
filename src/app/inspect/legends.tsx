import type { ReactElement } from 'react';
import { Button } from '../ui/buttons';
import { DEBUG_VIEWS, type Legend, OVERLAY_KEYS, OVERLAYS } from './debug-views';
import { LOOKING, switchesOn } from './params';
import type { InspectProps } from './toolbar';

function LegendCard({ title, text, swatches }: Legend): ReactElement {
  return (
    <figure className="card debug-legend" aria-label={`Legend: ${title}`}>
      <figcaption>
        <b>{title}</b> <span className="muted">{text}</span>
      </figcaption>
      {swatches.map(([colour, meaning]) => (
        <span key={colour} className="swatch">
          <i style={{ background: colour }} />
          {meaning}
        </span>
      ))}
    </figure>
  );
}

/** Says what the picture shows, whenever it is not simply the material. */
export function Legends({ params, setParams }: InspectProps): ReactElement {
  const switches = switchesOn(params);
  return (
    <div className="debug-legends">
      {params.output !== 'colour' && <LegendCard {...DEBUG_VIEWS[params.output]} />}
      {OVERLAY_KEYS.map((key) => params[key] && <LegendCard key={key} {...OVERLAYS[key]} />)}
      {switches.length > 0 && (
        <div className="card warning switches-on">
          <div role="status">
            {switches.map(({ title, lookFor }) => (
              <p key={title}>
                <b>{title}</b> <span>{lookFor}</span>
              </p>
            ))}
          </div>
          <Button
            title="Switches are for viewing only, and never reach an export"
            onClick={() => setParams({ faults: [], perPixelView: false }, LOOKING)}
          >
            Switch off
          </Button>
        </div>
      )}
    </div>
  );
}
