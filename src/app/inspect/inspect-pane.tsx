import { type ReactElement, useRef } from 'react';
import { showError } from '../state/notices';
import { useModule } from '../ui/on-demand';
import { arrangeLook, type LoadedLook } from '../view/look';
import { ModelPane, type ModelPaneProps, type Pick } from '../view/model-pane';
import { type Draw, type Frame, useGl } from '../view/panes';
import { useOwned } from '../view/use-owned';
import { loadOverlays, loadProbe } from './modules';
import { adjustFor, LOOKING } from './params';
import type { InspectProps } from './toolbar';

interface InspectPaneProps extends InspectProps, Omit<ModelPaneProps, 'look'> {
  look: LoadedLook | undefined;
  /** Whether the probe reads this pane, and draws its arrows here. */
  isProbed: boolean;
}

/** A look under the debug view, the overlays and the switches of `params`. A click moves the probe. */
export function InspectPane({ look, params, setParams, isProbed, onPick, ...rest }: InspectPaneProps): ReactElement {
  const hasProbe = isProbed && !!params.probe;
  const hasOverlays = params.wireframe || params.frames;
  const probe = useModule(loadProbe, hasProbe);
  const MeshOverlays = useModule(loadOverlays, hasOverlays)?.MeshOverlays;
  const overlays = useOwned(MeshOverlays, (Overlays) => new Overlays());
  const drawn = useRef<Frame>(undefined);

  const draw: Draw = (renderer, frame) => {
    if (!look) return;
    drawn.current = frame;
    // First, so that its read waits for one pixel and not for the whole picture.
    if (hasProbe) probe?.followProbe({ renderer, look, frame, params }, rest.clip);
    const camera = arrangeLook(look, frame, adjustFor(params));
    renderer.render(look.shown.scene, camera);
    if (hasOverlays) overlays?.draw(renderer, look.shown, camera, params);
  };

  const moveProbe = async (x: number, y: number): Promise<void> => {
    const { probeAt } = probe ?? (await loadProbe());
    const { renderer, isLost } = useGl.getState();
    if (!renderer || isLost || !look || !drawn.current) return;
    setParams({ probe: probeAt({ renderer, look, frame: drawn.current, params }, x, y) }, LOOKING);
  };
  const onClick = (pick: Pick): void => {
    moveProbe(pick.x, pick.y).catch(showError);
    onPick?.(pick);
  };

  return (
    <ModelPane {...rest} look={look} draw={draw} onPick={onClick}>
      {hasProbe && probe && <probe.ProbeArrows terms={params.terms} />}
    </ModelPane>
  );
}
