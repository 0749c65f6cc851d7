import { CircleHelp, Ellipsis, FolderOpen, PanelRight, Redo2, Undo2 } from 'lucide-react';
import { type ChangeEvent, type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { ExportMenu } from '../export/export-menu';
import { fromFile } from '../import/dropped';
import { openFiles } from '../import/open-files';
import { TeachingButtons } from '../lessons/entry';
import { togglePanel } from '../lessons/showing';
import type { Stage } from '../stages/stage-type';
import { STAGES } from '../stages/stages';
import { newDocument, selectedMaterial } from '../state/document';
import { otherSavedWork } from '../state/saved-work';
import { edit, redo, setCamera, undo, useStore } from '../state/store';
import { Button, IconButton } from '../ui/buttons';
import { pickFiles } from '../ui/file-dialogs';
import { Menu, MenuItem } from '../ui/menu';
import { useShortcuts } from '../ui/shortcuts';
import { selectStage } from './choices';
import { Help } from './help';

function Tabs({ current }: { current: Stage }): ReactElement {
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const index = (STAGES.indexOf(current) + step + STAGES.length) % STAGES.length;
    selectStage(STAGES[index].id);
    (event.currentTarget.children[index] as HTMLElement).focus();
  };
  return (
    <div className="tabs" role="tablist" aria-label="Stages" onKeyDown={onKeyDown}>
      {STAGES.map((stage) => (
        <button
          key={stage.id}
          type="button"
          role="tab"
          aria-selected={stage === current}
          tabIndex={stage === current ? 0 : -1}
          title={stage.hint}
          onClick={() => selectStage(stage.id)}
        >
          {stage.title}
        </button>
      ))}
    </div>
  );
}

function MoreItems(): ReactElement {
  const [earlier] = useState(otherSavedWork);
  const openFolder = async (): Promise<void> =>
    openFiles((await pickFiles({ webkitdirectory: true })).map((file) => fromFile(file)));
  const startOver = (): void => {
    edit(newDocument);
    setCamera();
  };
  return (
    <>
      <MenuItem onClick={() => void openFolder()}>Open a folder…</MenuItem>
      <MenuItem hint="Undo brings your work back" onClick={startOver}>
        Start over
      </MenuItem>
      {earlier.length > 0 && <h3>Work from other tabs</h3>}
      {earlier.map(({ key, doc, savedAtMs }) => (
        <MenuItem key={key} hint={new Date(savedAtMs).toLocaleString()} onClick={() => edit(() => doc)}>
          {selectedMaterial(doc).name}
        </MenuItem>
      ))}
    </>
  );
}

interface HeaderProps {
  stage: Stage;
  /** Its shortcuts and its help sheet work all the same. */
  isHidden: boolean;
}

export function Header({ stage, isHidden }: HeaderProps): ReactElement {
  const canUndo = useStore(({ past }) => past.length > 0);
  const canRedo = useStore(({ future }) => future.length > 0);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useShortcuts([
    { keys: ['Mod+o'], does: 'Open files', run: () => input.current?.click() },
    { keys: ['h'], does: 'Hide or show the panel', run: togglePanel },
    { keys: ['?'], does: 'Show this sheet', run: () => setHelpOpen(true) },
  ]);
  const onPicked = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    void openFiles([...(target.files ?? [])].map((file) => fromFile(file)));
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
  };
  return (
    <>
      <header className="header" hidden={isHidden}>
        <h1 className="brand">
          <i />
          <span>normal-lab</span>
        </h1>
        <Tabs current={stage} />
        <div className="row">
          <TeachingButtons />
          <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
          <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
          <input ref={input} type="file" multiple hidden onChange={onPicked} />
          <Button
            icon={FolderOpen}
            aria-label="Open"
            title="Open a model, maps, a material or a zip"
            onClick={() => input.current?.click()}
          >
            <span className="wide-only">Open</span>
          </Button>
          <ExportMenu />
          <Menu icon={Ellipsis} look="quiet" className="icon" aria-label="More" title="More">
            <MoreItems />
          </Menu>
          <IconButton icon={CircleHelp} label="Help" onClick={() => setHelpOpen(true)} />
          <IconButton icon={PanelRight} label="Hide or show the panel" onClick={togglePanel} />
        </div>
      </header>
      {isHelpOpen && <Help onClose={() => setHelpOpen(false)} />}
    </>
  );
}
