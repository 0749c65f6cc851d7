import { type CSSProperties, type MouseEvent, type ReactElement, useEffect, useLayoutEffect } from 'react';
import type { WebGLRenderer } from 'three';
import { showError } from '../../state/notices';
import type { SetParams } from '../../state/stage-params';
import { useDerived } from '../../state/use-derived';
import { Pane } from '../../view/pane';
import { redraw } from '../../view/panes';
import { WipeHandle } from '../../view/wipe-handle';
import { COMPARISONS, type SpritesParams } from './params';
import type { Player, Showing } from './player';
import { Cost, Equation } from './readouts';
import { relitVillage } from './relight-error';

const RIGHT_LABELS = {
  none: undefined,
  flat: 'With normals',
  off: 'Lighting on',
  relit: 'Sun baked in',
  overEverything: 'In the light picture',
  underGrade: 'Light over the grade',
};

function placeIn({ currentTarget, clientX, clientY }: MouseEvent): [number, number] {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

export interface ScenePanesProps extends Omit<Showing, 'unlit'> {
  renderer: WebGLRenderer;
  player: Player;
  setParams: SetParams<SpritesParams>;
}

export function ScenePanes({ renderer, player, setParams, ...given }: ScenePanesProps): ReactElement {
  const { params, baked, guests, isPlaying } = given;
  const { compare, wipe, quality } = params;
  const needsUnlit = compare === 'relit';
  const relit = useDerived(
    async ({ report }) => (needsUnlit ? relitVillage(renderer, report) : undefined),
    [needsUnlit, renderer],
    { label: 'Baking the village with no sun' },
  ).value;
  const unlit = needsUnlit ? relit?.unlit : undefined;

  // Before the next frame, which will name these sheets.
  useLayoutEffect(() => {
    const sheets = [...Object.values(baked), ...Object.values(unlit ?? {}), ...guests];
    player.sprites.add(...sheets).then(redraw, showError);
    return () => player.sprites.remove(...sheets);
  }, [player, baked, unlit, guests]);
  useEffect(() => void player.sprites.setQuality(quality).then(redraw, showError), [player, quality]);

  const showing = { ...given, unlit };
  const point = (at?: [number, number]): void => {
    player.pointAt(at);
    redraw();
  };
  const handlers = {
    onPointerMove: (event: MouseEvent) => point(placeIn(event)),
    onPointerLeave: () => point(),
    onClick(event: MouseEvent) {
      player.landShell(placeIn(event), isPlaying);
      redraw();
    },
  };
  const isWiped = compare !== 'none';
  const error = unlit && relit?.error;
  return (
    <div
      className={`panes sprites-scene ${isWiped ? 'wipe' : ''}`}
      style={{ '--wipe': `${100 * wipe}%` } as CSSProperties}
    >
      {isWiped && (
        <Pane
          {...handlers}
          label={COMPARISONS[compare].title}
          detail={error && `off by up to ${error.largest} steps of 255, ${error.mean.toFixed(1)} on average`}
          clip={[0, wipe]}
          draw={(_, frame) => player.draw(showing, needsUnlit && !unlit ? 'off' : compare, frame)}
        />
      )}
      {/* Keyed, so that it always mounts, and so is drawn, after the left side. */}
      <Pane
        key={String(isWiped)}
        {...handlers}
        label={RIGHT_LABELS[compare]}
        clip={isWiped ? [wipe, 1] : undefined}
        animated={isPlaying}
        draw={(_, frame) => player.draw(showing, 'none', frame)}
      />
      {isWiped && <WipeHandle at={wipe} onMove={(at) => setParams({ wipe: at }, { merge: 'wipe' })} />}
      <Cost player={player} />
      <Equation player={player} params={params} />
    </div>
  );
}
