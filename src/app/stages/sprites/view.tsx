import './sprites.css';
import { Bomb, Columns2 } from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect, useMemo } from 'react';
import type { WebGLRenderer } from 'three';
import type { VillageSheetName } from '../../../core/sprites/village/plan';
import { useTakeFiles } from '../../import/open-files';
import { useParamControls } from '../../panel/use-controls';
import { showError } from '../../state/notices';
import { readStageParams, useStageParams } from '../../state/stage-params';
import { useStore } from '../../state/store';
import { useDerived } from '../../state/use-derived';
import { useIsAwake } from '../../ui/awake';
import { Button, Segmented } from '../../ui/buttons';
import { Menu, MenuItem } from '../../ui/menu';
import { PlayButton } from '../../ui/play-button';
import { useShortcuts } from '../../ui/shortcuts';
import { StageFrame, StageTools } from '../../ui/stage-frame';
import { useGl } from '../../view/panes';
import { useRehearsal } from '../../view/rehearsal';
import { type GuestSheets, sheetsOfGuest, takeSpriteFiles } from './guests';
import { Pages } from './pages';
import { COMPARISONS, type Comparison, type Guest, type SpritesParams, spritesSchema, VIEWS } from './params';
import { Player } from './player';
import { relitVillage } from './relight-error';
import { ScenePanes } from './scene-panes';
import { SheetSection } from './sheet-section';
import { villageSheets } from './village-sheets';

/** Where each difference is plain to see. */
const SETTINGS_FOR: Partial<Record<Comparison, Partial<SpritesParams>>> = {
  flat: { time: 'night', wipe: 0.5 },
  off: { time: 'night', wipe: 0.5 },
  relit: { focus: 'tank', time: 'day', action: 'lamp', wipe: 0.5 },
  overEverything: { focus: 'wall', time: 'night', action: 'battle', wipe: 0.72 },
  underGrade: { focus: 'village', time: 'night', action: 'battle', wipe: 0.5 },
};

/** By file. A guest that fails is reported, and keeps no other away. */
function useGuestSheets(guests: Guest[]): Map<string, GuestSheets> | undefined {
  return useDerived(
    async (context) => {
      const sheets = new Map<string, GuestSheets>();
      for (const guest of guests)
        await sheetsOfGuest(guest, context).then((made) => sheets.set(guest.file, made), showError);
      return sheets;
    },
    [JSON.stringify(guests)],
    { label: 'Baking your sprites', interrupt: true },
  ).value;
}

function Sprites({ renderer }: { renderer: WebGLRenderer }): ReactElement {
  const [params, setParams] = useStageParams('sprites', spritesSchema);
  const { view, compare, timeS } = params;
  const isPlaying = params.playing ?? !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const isAwake = useIsAwake();
  const player = useMemo(() => new Player(renderer), [renderer]);
  useEffect(() => () => player.sprites.dispose(), [player]);
  const visit = useStore((state) => state.visit);
  // On pausing too, so that a lesson's still step shows its own moment, however long the last step played.
  useLayoutEffect(() => player.seek(timeS), [player, timeS, isPlaying]);
  useLayoutEffect(() => player.clearShells(), [player, visit]);
  const baked = useDerived(({ report }) => villageSheets(false, report), [], { label: 'Baking the village' }).value;
  const guestSheets = useGuestSheets(params.guests);
  const guests = useMemo(() => [...(guestSheets?.values() ?? [])].map(({ shown }) => shown), [guestSheets]);
  const chosen = guestSheets?.get(params.sheet);
  const sheet =
    chosen?.sheet ??
    (baked && Object.hasOwn(baked, params.sheet) ? baked[params.sheet as VillageSheetName] : undefined);

  const togglePlay = (): void => setParams({ playing: !isPlaying, timeS: player.timeS }, { undoable: false });
  const startBarrage = (): void => {
    player.startBarrage();
    setParams({ playing: true, ...(view === 'pages' && { view: 'scene' }) }, { undoable: false });
  };
  const compareWith = (next: Comparison): void =>
    setParams({
      compare: next,
      view: next === 'flat' && view === 'lightPicture' ? view : 'scene',
      ...SETTINGS_FOR[next],
    });
  useParamControls('Scene', spritesSchema, params, setParams);
  useTakeFiles(takeSpriteFiles);
  useRehearsal(async ({ doc }) => {
    const next = readStageParams(doc.stages.sprites, spritesSchema);
    if (next.compare === 'relit') await relitVillage(renderer, () => {});
    return view === 'pages' ? undefined : () => player.rehearse(next);
  });
  useShortcuts([
    { keys: ['Shift+b'], does: 'Call a barrage', run: startBarrage },
    {
      keys: ['c'],
      does: 'Wipe between no normals and normals',
      run: () => compareWith(compare === 'flat' ? 'none' : 'flat'),
    },
  ]);
  const item = (comparison: Comparison): ReactElement => (
    <MenuItem
      key={comparison}
      aria-pressed={comparison === compare}
      hint={COMPARISONS[comparison].hint}
      onClick={() => compareWith(comparison)}
    >
      {COMPARISONS[comparison].title}
    </MenuItem>
  );
  const bar = (
    <>
      <Segmented
        label="What to show"
        options={VIEWS}
        value={view}
        onChange={(next) => setParams({ view: next }, { undoable: false })}
      />
      <Menu icon={Columns2} text="Wipe">
        {(['none', 'flat', 'off'] as const).map(item)}
        <h3>Rejected designs</h3>
        {(['relit', 'overEverything', 'underGrade'] as const).map(item)}
      </Menu>
      <span className="wide-only">{view === 'pages' ? 'Point at a texel to read it' : 'Click to land a shell'}</span>
    </>
  );

  return (
    <StageFrame className="sprites" bar={bar}>
      <StageTools>
        <Button icon={Bomb} aria-label="Barrage" title="Call a barrage (Shift B)" onClick={startBarrage}>
          <span className="wide-only">Barrage</span>
        </Button>
        <PlayButton what="the scene" isPlaying={isPlaying} onToggle={togglePlay} />
      </StageTools>
      {view === 'pages'
        ? sheet && <Pages key={params.sheet} sheet={sheet} />
        : baked && (
            <ScenePanes {...{ renderer, player, params, setParams, baked, guests }} isPlaying={isPlaying && isAwake} />
          )}
      <SheetSection params={params} setParams={setParams} sheet={sheet} notes={chosen?.notes} />
    </StageFrame>
  );
}

export default function SpritesStage(): ReactElement | null {
  const renderer = useGl((state) => state.renderer);
  return renderer ? <Sprites renderer={renderer} /> : null;
}
