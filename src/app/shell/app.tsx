import { type ReactElement, useState } from 'react';
import { TeachingOverlay } from '../lessons/entry';
import { isPanelShown, useShowing } from '../lessons/showing';
import { PanelScope } from '../panel/panel';
import { STAGES } from '../stages/stages';
import { useNotices } from '../state/notices';
import { useDoc } from '../state/store';
import { useShortcuts } from '../ui/shortcuts';
import { SidebarContext } from '../ui/sidebar';
import { useIsPictureUp } from '../view/panes';
import { Surface } from '../view/surface';
import { GLOBAL_SHORTCUTS } from './global-shortcuts';
import { Header } from './header';
import { Notices } from './notices';
import { Shelf } from './shelf';
import { StageBoundary } from './stage-boundary';

function Busy(): ReactElement {
  return <div className="busy" aria-busy={useNotices(({ tasks }) => tasks.length > 0)} />;
}

/** `isWaiting` holds the stage back while the files of the `open` command load, so that no other model comes first. */
export function App({ isWaiting }: { isWaiting: boolean }): ReactElement {
  const stageId = useDoc((doc) => doc.stage);
  const stage = STAGES.find(({ id }) => id === stageId) ?? STAGES[0];
  const [view, setView] = useState<HTMLElement | null>(null);
  const [sections, setSections] = useState<HTMLElement | null>(null);
  const [controls, setControls] = useState<HTMLElement | null>(null);
  const isPresenting = useShowing(({ place }) => !!place);
  const hasPanel = useShowing(isPanelShown);
  // A lesson shows only the picture and its words, until the panel is asked for, and loads nothing for it meanwhile.
  const isBare = isPresenting && !hasPanel;
  const isPictureUp = useIsPictureUp();
  useShortcuts(GLOBAL_SHORTCUTS);

  return (
    <div className={isPresenting ? 'app presenting' : 'app'} data-starting={!isPictureUp || undefined}>
      <Header stage={stage} isHidden={isBare} />
      <main className="view">
        {view && <Surface view={view} />}
        <div ref={setView} className="stage">
          {!isWaiting && (
            <StageBoundary key={stage.id}>
              <PanelScope target={controls}>
                <SidebarContext value={isBare ? null : sections}>
                  <stage.View />
                </SidebarContext>
              </PanelScope>
            </StageBoundary>
          )}
        </div>
        <Notices />
        <Busy />
      </main>
      <aside className="sidebar" aria-label="Settings" hidden={!hasPanel}>
        <div ref={setSections} className="sections" />
        <div ref={setControls} className="controls" />
      </aside>
      {stage.shelf.length > 0 && !isBare && <Shelf rows={stage.shelf} />}
      <TeachingOverlay />
    </div>
  );
}
