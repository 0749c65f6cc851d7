import 'katex/dist/katex.min.css';
import katex from 'katex';
import { X } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { selectedMaterial } from '../state/document';
import { useDoc } from '../state/store';
import { Button, IconButton } from '../ui/buttons';
import { concernedSteps, LOOKING } from './params';
import { type Probed, useProbed } from './probe';
import { ARROWS, SideView } from './probe-arrows';
import { probeRows, screenBytes } from './probe-rows';
import type { InspectProps } from './toolbar';

export { followProbe, probeAt } from './probe';
export { readProbe } from './read-probe';
export { ProbeArrows } from './probe-arrows';

function Formula({ tex }: { tex: string }): ReactElement {
  const ref = useRef<HTMLTableCellElement>(null);
  useLayoutEffect(() => katex.render(tex, ref.current as HTMLElement, { throwOnError: false }), [tex]);
  return <td ref={ref} />;
}

function Values({ values }: { values: (string | number)[] }): ReactElement {
  return (
    <td className="values">
      {values.map((value, index) => (
        <span key={index}>{value} </span>
      ))}
    </td>
  );
}

function Computation({ reading, faults, params, setParams }: InspectProps & Required<Probed>): ReactElement {
  const material = useDoc(selectedMaterial);
  const rows = probeRows(reading, material, faults).filter(({ term }) => params.terms?.includes(term) ?? true);
  const marked = concernedSteps(params);
  const bytes = screenBytes(reading);
  return (
    <table>
      <tbody>
        {rows.map(({ term, name, step, formula, values }) => (
          <tr key={term} data-term={term} data-marked={marked.includes(step) || undefined}>
            <th scope="row" style={{ color: ARROWS[term]?.colour }}>
              <button
                type="button"
                title="Show this step in the shader"
                onClick={() => setParams({ step, shader: true }, LOOKING)}
              >
                {name}
              </button>
            </th>
            <Formula tex={formula} />
            <Values values={values} />
          </tr>
        ))}
        <tr data-term="screen" hidden={params.terms?.includes('colour') === false}>
          <th scope="row">Final colour</th>
          <td>
            <span className="swatch">
              <i style={{ background: `rgb(${bytes.join()})` }} />
              sRGB
              {params.output !== 'colour'
                ? ', when shaded'
                : material.alphaMode === 'blend'
                  ? ', before blending'
                  : ' bytes'}
            </span>
          </td>
          <Values values={bytes} />
        </tr>
      </tbody>
    </table>
  );
}

/** One pixel's whole computation. It keeps to the side of the view that the pixel is not on. */
export function ProbeCard({ params, setParams }: InspectProps): ReactElement | undefined {
  const probed = useProbed((state) => state.probed);
  const isOnRight = !!probed && (params.split === 'side' || probed.pixel.x > 0.52 * probed.pixel.width);
  const isLow = !!probed && probed.pixel.y > 0.53 * probed.pixel.height;
  return (
    <aside className={`card probe ${isOnRight ? 'left' : ''} ${isLow ? 'above' : ''}`} aria-label="Probe">
      <header className="row">
        <h2>
          Probe <span className="muted">{probed?.reading && `pixel ${probed.pixel.x}, ${probed.pixel.y}`}</span>
        </h2>
        {params.terms && (
          <Button look="quiet" onClick={() => setParams({ terms: undefined }, LOOKING)}>
            Show all
          </Button>
        )}
        <IconButton icon={X} label="Close the probe" onClick={() => setParams({ probe: undefined }, LOOKING)} />
      </header>
      {probed?.reading ? (
        <Computation {...probed} reading={probed.reading} params={params} setParams={setParams} />
      ) : (
        <p className="muted">Click any pixel of the model.</p>
      )}
      {probed?.reading && params.terms && <SideView reading={probed.reading} terms={params.terms} />}
    </aside>
  );
}
