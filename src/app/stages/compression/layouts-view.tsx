import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LayoutRow } from '../../../core/compress/layout-grid';
import {
  FORMAT_LABELS,
  formatReadsLayout,
  LAYOUTS,
  type Layout,
  NORMAL_FORMATS,
  type NormalFormat,
} from '../../../core/normals/conventions';
import { useParamControls } from '../../panel/use-controls';
import { useDerived } from '../../state/use-derived';
import { Sidebar } from '../../ui/sidebar';
import type { LoadedLook } from '../../view/look';
import { CloseUp } from './close-up';
import { type CompressionParams, compressionSchema } from './params';
import { layoutsOf } from './studies';
import { usePlacedTexture, useSwap } from './swap';
import type { ViewProps } from './view-props';

/** What red, green, blue and alpha hold. */
const CHANNELS: Record<Layout, string> = { rgb: 'XYZ1', rg: 'XY01', ag: '1YYX', rrrg: 'XXXY' };
/** Where each decoder looks for X, Y and Z. A root stands for the rebuilt Z. */
const READS: Record<NormalFormat, string> = {
  rgb: 'r, g, b',
  rg: 'r, g, √',
  ag: 'a, g, √',
  rrrg: 'r, a, √',
  rgOrAg: 'r×a, g, √',
};

interface RowProps {
  look?: LoadedLook;
  layout: Layout;
  row?: LayoutRow;
  params: CompressionParams;
}

function Row({ look, layout, row, params: { gridShow, gridZoom } }: RowProps): ReactElement {
  const texture = usePlacedTexture(row?.stored, 'normalMap');
  const swap = useSwap(look);
  return (
    <>
      <div className="grid-head" data-in-picture>
        {FORMAT_LABELS[layout]}
        <span className="channels">
          {['red', 'green', 'blue', 'alpha'].map((channel, index) => (
            <span key={channel} className={channel} title={`${channel} holds ${CHANNELS[layout][index]}`}>
              {CHANNELS[layout][index]}
            </span>
          ))}
        </span>
      </div>
      {NORMAL_FORMATS.map((format) => {
        const isRight = formatReadsLayout(format, layout);
        const Icon = isRight ? Check : X;
        return (
          <CloseUp
            zoom={gridZoom}
            key={format}
            look={texture && look}
            adjust={swap(gridShow === 'split' ? 'material' : gridShow, { texture, format })}
            adjustRight={gridShow === 'split' ? swap('normals', { texture, format }) : undefined}
            title={`${FORMAT_LABELS[layout]} read as ${FORMAT_LABELS[format]}`}
          >
            {row && (
              <span className={`verdict ${isRight ? 'right' : 'wrong'}`} data-in-picture>
                <Icon size={13} aria-label={isRight ? 'Right' : 'Wrong'} />
                {row.meanErrorDeg[format].toFixed(1)}°
              </span>
            )}
          </CloseUp>
        );
      })}
    </>
  );
}

/** Every stored layout against every decoder, drawn by the real shader. */
export function LayoutsView({ look, subject, params, setParams }: ViewProps): ReactElement {
  useParamControls('Layouts', compressionSchema, params, setParams, { keys: ['gridShow', 'gridZoom'] });
  const { value: rows, isCurrent } = useDerived(() => layoutsOf(subject), [subject], { label: 'Repacking the map' });
  return (
    <div className="layout-grid">
      <div className="grid-head muted" data-in-picture>
        <span>Read as →</span>
        <span>Stored as ↓</span>
      </div>
      {NORMAL_FORMATS.map((format) => (
        <div key={format} className="grid-head" data-in-picture>
          {FORMAT_LABELS[format]}
          <code className="muted">{READS[format]}</code>
        </div>
      ))}
      {LAYOUTS.map((layout, index) => (
        <Row key={layout} look={look} layout={layout} row={isCurrent ? rows?.[index] : undefined} params={params} />
      ))}
      <Sidebar title="UnpackNormal at a glance">
        <p className="muted">
          Each row stores the same normals in other channels. Each column is a shader that looks for X, Y and Z in the
          channels under its name; √ rebuilds Z as √(1 − X² − Y²). The figure is the mean error.
        </p>
        <p className="muted">
          Unity reads three layouts with one line, X&nbsp;=&nbsp;r&nbsp;×&nbsp;a, because each of them keeps the channel
          that it does not use for X at 1.
        </p>
      </Sidebar>
    </div>
  );
}
