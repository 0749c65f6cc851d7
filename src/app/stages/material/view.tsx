import '../../inspect/inspect.css';
import type { CSSProperties, ReactElement } from 'react';
import { MaterialEditor } from '../../editor/material-editor';
import { InspectPane } from '../../inspect/inspect-pane';
import { Legends } from '../../inspect/legends';
import { loadListing, loadProbe } from '../../inspect/modules';
import { baselineOf, inspectSchema, labelOf } from '../../inspect/params';
import { InspectToolbar } from '../../inspect/toolbar';
import { useShowing } from '../../lessons/showing';
import { useLightControls, usePoseControls } from '../../panel/common-controls';
import { selectMaterial } from '../../shell/choices';
import { wearsOwnMaterials } from '../../state/document';
import { useStageParams } from '../../state/stage-params';
import { currentDoc } from '../../state/store';
import { useModule } from '../../ui/on-demand';
import { LightHandle } from '../../view/light-handle';
import type { Pick } from '../../view/model-pane';
import { useCurrentLook, useLook } from '../../view/use-look';
import { WipeHandle } from '../../view/wipe-handle';

function selectMaterialUnder({ hit }: Pick): void {
  const doc = currentDoc();
  const own = wearsOwnMaterials(doc) ? doc.ownMaterials[doc.model] : [];
  const id = own.length > 1 && own[hit()?.slot ?? -1];
  if (id) selectMaterial(id);
}

export function MaterialStage(): ReactElement {
  const look = useLook(useCurrentLook());
  const [params, setParams] = useStageParams('material', inspectSchema);
  const isPresenting = useShowing(({ place }) => !!place);
  const probe = useModule(loadProbe, !!params.probe);
  const listing = useModule(loadListing, params.shader);
  useLightControls();
  usePoseControls(look?.shown);

  const both = { params, setParams };
  const baseline = params.split === 'off' ? undefined : baselineOf(params);
  const split = baseline ? params.split : 'off';
  const isWiped = split === 'wipe';
  const pane = { look, setParams, onPick: selectMaterialUnder };
  const card = params.probe && probe && <probe.ProbeCard {...both} />;
  const hasColumn = isPresenting || params.shader;
  return (
    <div className="inspected">
      <div className={`panes ${split}`} style={{ '--wipe': `${params.wipe * 100}%` } as CSSProperties}>
        {baseline && (
          <InspectPane
            {...pane}
            params={baseline}
            isProbed={isWiped}
            label={labelOf(baseline, params)}
            clip={isWiped ? [0, params.wipe] : undefined}
          />
        )}
        <InspectPane
          {...pane}
          params={params}
          isProbed
          label={labelOf(params)}
          clip={isWiped ? [params.wipe, 1] : undefined}
        />
        {isWiped && <WipeHandle at={params.wipe} onMove={(wipe) => setParams({ wipe }, { merge: 'wipe' })} />}
        <LightHandle />
        <MaterialEditor />
        <InspectToolbar {...both} />
        <Legends {...both} />
        {!hasColumn && card}
        {look && !isPresenting && !baselineOf(params) && (
          <p className="view-caption">
            {look.shown.triangles.toLocaleString('en')} triangles · Drag the sun to move the light · Click a pixel to
            probe it · Drop your own model, maps or material
          </p>
        )}
      </div>
      <div className="columns">
        {hasColumn && card && <div className="probe-column">{card}</div>}
        {params.shader && listing && <listing.ShaderListing {...both} />}
      </div>
    </div>
  );
}
