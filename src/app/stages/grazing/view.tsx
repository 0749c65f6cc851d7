import { Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { TEXTURE_SLOTS } from '../../../core/material/defaults';
import { SUBJECTS } from '../../../render/grazing/rig';
import { TextureSlotView } from '../../editor/texture-slot';
import { selectedMaterial } from '../../state/document';
import { readStageParams } from '../../state/stage-params';
import { useDoc, useStore } from '../../state/store';
import { useIsAwake } from '../../ui/awake';
import { Button, Segmented } from '../../ui/buttons';
import { useShortcuts } from '../../ui/shortcuts';
import { Sidebar } from '../../ui/sidebar';
import { StageFrame, StageTools } from '../../ui/stage-frame';
import { useRehearsal } from '../../view/rehearsal';
import { ContactSheet } from './contact-sheet';
import { useGrazingControls } from './controls';
import { Legend } from './legend';
import { MatchDepth } from './match-depth';
import { OnModel } from './on-model';
import { grazingSchema, LAYOUT_LABELS, SHOW_LABELS, useGrazingParams } from './params';
import { useMeasurement } from './readings';
import { useRelief } from './relief';
import { SideBySide } from './side-by-side';
import { loadShapes, useSpecimen } from './specimen';
import { useSweep } from './steering';
import { useRig } from './use-rig';
import { Verdict } from './verdict';
import './grazing.css';

const LOOKING = { undoable: false };

export default function GrazingStage(): ReactElement {
  const [params, set] = useGrazingParams();
  const { layout, show, sweep, thresholdDeg } = params;
  const material = useDoc(selectedMaterial);
  const relief = useRelief(material);
  // On the model it is the material's own formula that is judged.
  const ownParallax = material.technique === 'parallaxUrp' ? 'parallaxUrp' : 'parallax';
  useMeasurement(relief, params.azimuthDeg, layout === 'model' ? ownParallax : params.parallax);
  const specimen = useSpecimen(relief, params.shape, params.triangles);
  const draw = useRig(specimen);
  useRehearsal(async ({ doc }) => {
    const next = readStageParams(doc.stages.grazing, grazingSchema);
    if (!relief || !draw || next.layout === 'model') return undefined;
    await loadShapes(relief, next.shape, next.triangles);
    return (renderer) => SUBJECTS.forEach((subject) => draw(renderer, subject, next));
  });
  useGrazingControls(params, set, material);
  const isAwake = useIsAwake();
  useSweep(sweep && isAwake && layout === 'panes', set);
  useEffect(
    () =>
      useStore.subscribe(({ doc }, { doc: before }) => {
        // Whoever picks or drops a model wants to see it. A lesson or a link sets the layout itself.
        if (doc.model !== before.model && doc.stages === before.stages && doc.stage === before.stage)
          set({ layout: 'model' }, LOOKING);
      }),
    [set],
  );
  const toggleSweep = (): void => set({ sweep: !sweep, layout: 'panes' }, LOOKING);
  useShortcuts([{ keys: [' '], does: 'Play or pause the sweep', run: toggleSweep }]);

  const bar = (
    <>
      <Segmented
        label="Layout"
        options={LAYOUT_LABELS}
        value={layout}
        onChange={(next) => set({ layout: next, sweep: false }, LOOKING)}
      />
      {layout !== 'model' && (
        <>
          <Segmented
            label="Show"
            options={SHOW_LABELS}
            value={show}
            onChange={(next) => set({ show: next }, LOOKING)}
          />
          <Legend show={show} />
        </>
      )}
    </>
  );

  return (
    <StageFrame bar={bar}>
      {layout === 'panes' && (
        <StageTools>
          <Button
            className="grazing-sweep"
            aria-label="Sweep"
            icon={sweep ? Pause : Play}
            aria-pressed={sweep}
            title="Swing the view from head-on to the horizon"
            onClick={toggleSweep}
          >
            <span>Sweep</span>
            <output>{Math.round(params.angleDeg)}°</output>
          </Button>
        </StageTools>
      )}
      {layout === 'panes' && <SideBySide draw={draw} view={params} isWall={specimen?.shape === 'wall'} set={set} />}
      {layout === 'sheet' && <ContactSheet draw={draw} view={params} set={set} />}
      {layout === 'model' && <OnModel settings={material} thresholdDeg={thresholdDeg} />}
      <Verdict relief={relief} />
      <Sidebar title={material.name}>
        <div className="slots">
          {TEXTURE_SLOTS.map((slot) => (
            <TextureSlotView key={slot} slot={slot} />
          ))}
        </div>
        {material.heightMap && material.normalMap && <MatchDepth />}
      </Sidebar>
    </StageFrame>
  );
}
