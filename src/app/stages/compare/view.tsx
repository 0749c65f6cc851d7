import './compare.css';
import { ArrowLeftRight, Image, Plus, Sparkles } from 'lucide-react';
import { type CSSProperties, type DragEvent, type ReactElement, useEffect, useState } from 'react';
import { Difference } from '../../../render/difference';
import { MaterialEditor } from '../../editor/material-editor';
import { downloadPicture } from '../../export/actions';
import { useLightControls, usePoseControls } from '../../panel/common-controls';
import { useParamControls } from '../../panel/use-controls';
import { MATERIAL_DRAG_TYPE } from '../../shell/choices';
import { type SetParams, useStageParams } from '../../state/stage-params';
import { edit, useDoc } from '../../state/store';
import { useDerived } from '../../state/use-derived';
import { Button, IconButton, Segmented } from '../../ui/buttons';
import { Menu, MenuItem } from '../../ui/menu';
import { useShortcuts } from '../../ui/shortcuts';
import { StageFrame, StageTools } from '../../ui/stage-frame';
import { LightHandle } from '../../view/light-handle';
import { ModelPane, type ModelPaneProps } from '../../view/model-pane';
import { loadModelScene } from '../../view/model-scene';
import { WipeHandle } from '../../view/wipe-handle';
import { addPane, PAIRS, setMode, setPane, showOthers, showPair, swapPanes } from './changes';
import { activatePane, PaneTools } from './pane-tools';
import { type CompareParams, compareSchema, type Entry, MOST_PANES } from './params';
import { useEntry } from './use-entry';

const MODES = { side: 'Side by side', wipe: 'Wipe', difference: 'Difference' };
const swapFirstTwo = (): void => edit((doc) => swapPanes(doc, 0, 1));
const chooseMode = (mode: CompareParams['mode']): void => edit((doc) => setMode(doc, mode));

/** A material from the shelf takes the pane. Files go on to the page, which opens them into the pane being edited. */
function dropOnPane({ dataTransfer }: DragEvent, index: number): void {
  const material = dataTransfer.getData(MATERIAL_DRAG_TYPE);
  if (material) edit((doc) => setPane(doc, index, { material }));
  else activatePane(index);
}

function EntryPane({
  panes,
  index,
  ...rest
}: { panes: Entry[]; index: number } & Partial<ModelPaneProps>): ReactElement {
  const { isEdited, ...shown } = useEntry(panes[index]);
  const tools = <PaneTools panes={panes} index={index} isEdited={isEdited} />;
  return (
    <ModelPane
      {...rest}
      {...shown}
      look={shown.look}
      className={isEdited ? 'edited' : ''}
      detail={tools}
      onPick={() => activatePane(index)}
      onDrop={(event) => dropOnPane(event, index)}
    />
  );
}

function DifferencePane({
  params,
  setParams,
}: {
  params: CompareParams;
  setParams: SetParams<CompareParams>;
}): ReactElement {
  const panes = params.panes.slice(0, 2);
  const sides = [useEntry(panes[0]), useEntry(panes[1])];
  const [difference] = useState(() => new Difference());
  useEffect(() => () => difference.dispose(), [difference]);
  useParamControls('Difference', compareSchema, params, setParams);
  const [first, second] = sides;
  return (
    <ModelPane
      look={first.look}
      label={`|${first.label} − ${second.label}| × ${params.gain}`}
      draw={(renderer, frame) =>
        difference.draw(renderer, frame, params.gain, [
          () => first.draw?.(renderer, frame),
          () => second.draw?.(renderer, frame),
        ])
      }
    >
      <div className="difference-sides">
        {sides.map(({ label, isEdited }, index) => (
          <div key={index} className="pane-label">
            {label}
            <PaneTools panes={panes} index={index} isEdited={isEdited} />
          </div>
        ))}
      </div>
    </ModelPane>
  );
}

export default function CompareStage(): ReactElement {
  const [params, setParams] = useStageParams('compare', compareSchema);
  const { mode, wipe } = params;
  const panes = mode === 'side' ? params.panes : params.panes.slice(0, 2);
  const model = useDoc((doc) => doc.model);
  useLightControls();
  usePoseControls(useDerived(() => loadModelScene(model), [model], { label: 'Loading' }).value);
  useShortcuts([
    { keys: ['x'], does: 'Swap the first two panes', run: swapFirstTwo },
    { keys: ['c'], does: 'Wipe, or side by side', run: () => chooseMode(mode === 'wipe' ? 'side' : 'wipe') },
  ]);

  const wiped = (index: number): Partial<ModelPaneProps> =>
    index === 0 ? { clip: [0, wipe] } : { clip: [wipe, 1], style: { '--wipe': `${wipe * 100}%` } as CSSProperties };
  const bar = (
    <>
      <Segmented label="How to compare" options={MODES} value={mode} onChange={chooseMode} />
      <Menu icon={Sparkles} text="Pairs">
        <h3>One material, two ways</h3>
        {PAIRS.map((pair) => (
          <MenuItem key={pair.title} hint={pair.hint} onClick={() => edit((doc) => showPair(doc, pair))}>
            {pair.title}
          </MenuItem>
        ))}
        <h3>This material beside others</h3>
        <MenuItem onClick={() => edit((doc) => showOthers(doc, 2))}>Two materials</MenuItem>
        <MenuItem onClick={() => edit((doc) => showOthers(doc, MOST_PANES))}>Four materials</MenuItem>
      </Menu>
      <Button
        icon={Plus}
        aria-label="Add a pane"
        title="Add a pane"
        disabled={params.panes.length >= MOST_PANES}
        onClick={() => edit(addPane)}
      >
        <span className="wide-only">Add a pane</span>
      </Button>
      <IconButton
        icon={ArrowLeftRight}
        label="Swap the first two"
        title="Swap the first two (X)"
        onClick={swapFirstTwo}
      />
      {mode !== 'difference' && <span className="wide-only">Drag a material onto a pane</span>}
    </>
  );
  return (
    <StageFrame className="compare" bar={bar}>
      <StageTools>
        <Button icon={Image} aria-label="Save labelled PNG" title="Save labelled PNG" onClick={downloadPicture}>
          <span className="wide-only">Save labelled PNG</span>
        </Button>
      </StageTools>
      <div className={`panes ${mode} of-${panes.length}`}>
        {mode === 'difference' ? (
          <DifferencePane params={params} setParams={setParams} />
        ) : (
          panes.map((_, index) => (
            <EntryPane key={index} panes={panes} index={index} {...(mode === 'wipe' && wiped(index))} />
          ))
        )}
        {mode === 'wipe' && <WipeHandle at={wipe} onMove={(at) => setParams({ wipe: at }, { merge: 'wipe' })} />}
        <LightHandle />
        <MaterialEditor />
      </div>
    </StageFrame>
  );
}
