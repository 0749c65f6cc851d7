import type { ReactElement } from 'react';
import { COMPRESSED_FORMATS, COMPRESSED_LABELS, type CompressedFormat } from '../../../core/compress/formats';
import { useParamControls } from '../../panel/use-controls';
import { Button } from '../../ui/buttons';
import { HeatLegend } from '../../ui/heat-legend';
import { LightHandle } from '../../view/light-handle';
import type { LoadedLook } from '../../view/look';
import { CloseUp } from './close-up';
import { FormatsTable } from './formats-table';
import { type CompressionParams, compressionSchema } from './params';
import { usePlacedTexture, useSwap } from './swap';
import { encodingOf, type Trials, useTrials } from './trials';
import type { ViewProps } from './view-props';

interface TrialPaneProps {
  look?: LoadedLook;
  format: CompressedFormat;
  params: CompressionParams;
  trials: Trials;
  retry: () => void;
}

function TrialPane({ look, format, params: { show, zoom, basisLayout }, trials, retry }: TrialPaneProps): ReactElement {
  const result = trials.results[format];
  const trial = typeof result === 'object' ? result : undefined;
  const normals = {
    texture: usePlacedTexture(trial?.decoded, 'normalMap'),
    format: encodingOf(format, basisLayout).layout,
  };
  const heat = { texture: usePlacedTexture(trial?.heat, 'map') };
  const swap = useSwap(look);
  const waiting = trials.hasStopped ? <Button onClick={retry}>Encode</Button> : 'Encoding…';
  return (
    <CloseUp
      look={trial && look}
      zoom={zoom}
      adjust={swap(show === 'split' ? 'material' : show, show === 'error' ? heat : normals)}
      adjustRight={show === 'split' ? swap('error', heat) : undefined}
      label={COMPRESSED_LABELS[format] + (show === 'error' ? ' error' : '')}
      detail={trial && `${trial.meanDeg.toFixed(2)}° mean`}
    >
      {!trial && (
        <div className="pane-message">{typeof result === 'string' ? <p role="status">{result}</p> : waiting}</div>
      )}
    </CloseUp>
  );
}

/** Each format on the model beside the original, or one format between the original and its error. */
export function FormatsView({ look, subject, params, setParams }: ViewProps): ReactElement {
  useParamControls('Formats', compressionSchema, params, setParams, {
    keys: ['format', 'show', 'zoom', 'basisLayout'],
  });
  const [trials, retry] = useTrials(subject, params.basisLayout);
  const { format, show } = params;
  const hasHeat = show === 'error' || show === 'split';
  const litShow = hasHeat ? 'material' : show;
  const swap = useSwap(look);
  // Beside the whole map, the formats would be blamed for the mip's blur.
  const texture = usePlacedTexture(trials.reducedTo, 'normalMap');
  const size = trials.reducedTo ?? trials.size;
  const shared = { look, trials, retry };
  return (
    <div className={`panes ${format === 'all' ? 'all-formats' : 'one-format'}`}>
      <CloseUp
        zoom={params.zoom}
        look={look}
        adjust={swap(litShow, { texture, format: 'rgb' })}
        label="Original"
        detail={size && `${size.width} × ${size.height}`}
      />
      {format === 'all' ? (
        COMPRESSED_FORMATS.map((each) => <TrialPane key={each} {...shared} format={each} params={params} />)
      ) : (
        <>
          <TrialPane {...shared} format={format} params={{ ...params, show: litShow }} />
          <TrialPane {...shared} format={format} params={{ ...params, show: 'error' }} />
        </>
      )}
      {(hasHeat || format !== 'all') && <HeatLegend />}
      <LightHandle />
      <FormatsTable subject={subject} trials={trials} params={params} setParams={setParams} />
    </div>
  );
}
