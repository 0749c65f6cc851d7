import { type ReactElement, useEffect, useRef, useState } from 'react';
import { holdsToDeg, MEASURED_LABELS, type Measured } from '../../../core/grazing/curve';
import type { MaterialSettings } from '../../../core/material/schema';
import { BeyondOverlay } from '../../../render/grazing/beyond';
import { MARK_COLOUR } from '../../../render/grazing/overlay';
import { usePoseControls } from '../../panel/common-controls';
import { LightHandle } from '../../view/light-handle';
import { arrangeLook } from '../../view/look';
import { ModelPane } from '../../view/model-pane';
import type { Draw } from '../../view/panes';
import { useCurrentLook, useLook } from '../../view/use-look';
import { BreakdownChart } from './chart';
import { useReadings } from './readings';

const COUNT_EVERY_MS = 200;

/** With no height map, the parallax techniques draw as normal mapping. */
function techniqueOf({ technique, heightMap }: MaterialSettings): Measured {
  if (technique === 'flat') return 'flat';
  if (!heightMap) return 'normal';
  return technique === 'parallaxUrp' ? 'parallax' : technique;
}

function Share({ technique, limitDeg }: { technique: Measured; limitDeg: number }): ReactElement {
  const share = useReadings(({ beyondShare }) => beyondShare);
  const name = technique === 'flat' ? 'flat shading' : MEASURED_LABELS[technique].toLowerCase();
  return (
    <p className="card grazing-share" role="status" hidden={share === undefined}>
      {limitDeg === Infinity ? (
        `Nothing is marked: ${name} holds at every angle measured.`
      ) : (
        <>
          <b style={{ color: MARK_COLOUR }}>{Math.round(100 * (share ?? 0))}%</b> of the model’s pixels are seen beyond{' '}
          {Math.floor(limitDeg)}°, where {name} gives out.
        </>
      )}
    </p>
  );
}

/** The user's own model, striped where it is seen beyond the angle that the material's technique holds to. */
export function OnModel({
  settings,
  thresholdDeg,
}: {
  settings: MaterialSettings;
  thresholdDeg: number;
}): ReactElement {
  const look = useLook(useCurrentLook());
  usePoseControls(look?.shown);
  const technique = techniqueOf(settings);
  const limitDeg = useReadings(({ curve, status }) =>
    status === 'done' ? holdsToDeg(curve, technique, thresholdDeg) : undefined,
  );
  const [overlay] = useState(() => new BeyondOverlay());
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const countLatest = useRef<() => Promise<number>>(undefined);

  useEffect(() => () => overlay.dispose(), [overlay]);
  useEffect(
    () => () => {
      clearTimeout(timer.current);
      timer.current = undefined;
      useReadings.setState({ beyondShare: undefined });
    },
    [look?.shown, limitDeg],
  );

  const draw: Draw = (renderer, frame) => {
    if (!look) return;
    const { scene } = look.shown;
    const camera = arrangeLook(look, frame);
    renderer.render(scene, camera);
    if (limitDeg === undefined) return;
    overlay.draw(renderer, scene, camera, limitDeg);
    countLatest.current = () => overlay.share(renderer, scene, arrangeLook(look, frame), limitDeg);
    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      // It fails only when the context is lost, and the frame that follows its return counts again.
      countLatest.current?.().then(
        (beyondShare) => useReadings.setState({ beyondShare }),
        () => {},
      );
    }, COUNT_EVERY_MS);
  };

  return (
    <div className="grazing-model">
      <div className="panes">
        <ModelPane look={look} draw={draw} />
        <LightHandle />
        {limitDeg !== undefined && <Share technique={technique} limitDeg={limitDeg} />}
      </div>
      <BreakdownChart />
    </div>
  );
}
