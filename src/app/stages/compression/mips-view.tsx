import type { ReactElement } from 'react';
import { MathUtils } from 'three';
import type { MipSummary } from '../../../core/compress/mip-report';
import { shadingSchema } from '../../../core/material/schema';
import { editMaterial } from '../../panel/common-controls';
import { useParamControls } from '../../panel/use-controls';
import { selectedMaterial } from '../../state/document';
import { useDoc } from '../../state/store';
import { useDerived } from '../../state/use-derived';
import { useIsAwake } from '../../ui/awake';
import { PlayButton } from '../../ui/play-button';
import { Sidebar } from '../../ui/sidebar';
import { StageTools } from '../../ui/stage-frame';
import { TexelPreview } from '../../ui/texel-preview';
import { LightHandle } from '../../view/light-handle';
import { arrangeLook } from '../../view/look';
import { ModelPane } from '../../view/model-pane';
import type { Draw } from '../../view/panes';
import { aimLight } from './aim-light';
import { compressionSchema } from './params';
import { mipsOf } from './studies';
import type { ViewProps } from './view-props';

/** In widths of the unshrunk map: a few pixels a second, slow enough to follow one highlight. */
const DRIFT_PER_S = 0.01;

function MipStrip({ mips }: { mips: MipSummary[] }): ReactElement {
  const mostLost = Math.max(0.01, ...mips.map(({ meanLength }) => 1 - meanLength));
  return (
    <figure className="mip-strip">
      <figcaption className="muted">
        The mean length of the normals in each mip, before renormalising. The bars are the length lost.
      </figcaption>
      <ol>
        {mips.map(({ width, height, meanLength, thumbnail }) => (
          <li
            key={`${width} ${height}`}
            title={`${width} × ${height}: the normals under a texel lie about ${MathUtils.radToDeg(Math.acos(meanLength)).toFixed(0)}° from their mean`}
          >
            <TexelPreview texels={{ ...thumbnail, channels: 4 }} />
            <span className="muted">{Math.max(width, height)} px</span>
            <span className="lost" style={{ backgroundSize: `${(100 * (1 - meanLength)) / mostLost}%` }} />
            <b>{meanLength.toFixed(3)}</b>
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** How averaging shortens normals, and the same distant surface with and without Toksvig's wider highlight. */
export function MipsView({ look, subject, params, setParams }: ViewProps): ReactElement {
  const { shrink, drift, aim } = params;
  const isAwake = useIsAwake();
  useParamControls('Mips', compressionSchema, params, setParams, { keys: ['shrink', 'drift', 'aim'] });
  useParamControls('Material', shadingSchema, useDoc(selectedMaterial), editMaterial, {
    keys: ['toksvig', 'shininess', 'normalScale'],
    order: 10,
  });
  const { value: mips } = useDerived(() => mipsOf(subject), [subject], { label: 'Averaging the mips' });
  const drawWith = (toksvig: boolean): Draw | undefined =>
    look &&
    ((renderer, frame) => {
      const camera = arrangeLook(look, frame, (material) => {
        material.toksvig = toksvig;
        material.tiling.multiplyScalar(shrink);
        if (drift) material.offset.x += (frame.timeS * DRIFT_PER_S * shrink) % 2;
      });
      if (aim) aimLight(look.shown, camera);
      renderer.render(look.shown.scene, camera);
    });
  return (
    <div className="mips-view">
      <div className="panes">
        <ModelPane
          look={look}
          draw={drawWith(false)}
          animated={drift && isAwake}
          label="Plain mips"
          detail="the highlight stays tight"
        />
        <ModelPane
          look={look}
          draw={drawWith(true)}
          animated={drift && isAwake}
          label="Toksvig"
          detail="it widens as length is lost"
        />
        {!aim && <LightHandle />}
      </div>
      <StageTools>
        <PlayButton what="the drift" isPlaying={drift} onToggle={() => setParams({ drift: !drift })} />
      </StageTools>
      <MipStrip mips={mips ?? []} />
      <Sidebar title="Why distant detail shimmers">
        <p className="muted">
          A mip averages normals, and the mean of differing normals is short. Renormalising throws that away, so far
          bumps glint like polish. Toksvig turns the lost length into a wider highlight.
        </p>
        <p className="muted">
          A rebuilt Z always gives length 1, so the material keeps the lengths in a texture of their own.
        </p>
      </Sidebar>
    </div>
  );
}
