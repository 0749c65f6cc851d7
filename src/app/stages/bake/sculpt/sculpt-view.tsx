import { ArrowUpDown, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { COVERAGE_COLOURS } from '../../../../core/sculpt/finish';
import { useTakeFiles } from '../../../import/open-files';
import { useLightControls } from '../../../panel/common-controls';
import { useParamControls } from '../../../panel/use-controls';
import { runTask, useNotices } from '../../../state/notices';
import { type SetParams, useStageParams } from '../../../state/stage-params';
import { useDerived } from '../../../state/use-derived';
import { Button, Segmented } from '../../../ui/buttons';
import { HeatLegend } from '../../../ui/heat-legend';
import { Sidebar } from '../../../ui/sidebar';
import { StageTools } from '../../../ui/stage-frame';
import { LightHandle } from '../../../view/light-handle';
import { MeshPane } from './mesh-pane';
import { pickModelFiles } from './models';
import { openPair, type Role } from './open-pair';
import { ALL_MATERIALS, pairOf, type SculptParams, sculptParamsSchema, settingsOf } from './params';
import { FileRow, useMaterialControl } from './parts';
import { previewOf } from './preview';
import { ResultSection } from './sculpt-result';

export default function SculptSource(): ReactElement {
  const [params, setParams] = useStageParams('bakeSculpt', sculptParamsSchema);
  const { simple, sculpt } = pairOf(params);
  const settings = settingsOf(params);
  const [attempt, setAttempt] = useState(0);
  const isBusy = useNotices(({ tasks }) => tasks.length > 0);
  const { value, isCurrent } = useDerived(
    async (context) => (simple && sculpt ? previewOf({ simple, sculpt, settings }, context) : undefined),
    [simple, sculpt, JSON.stringify(settings), attempt],
    { label: 'Baking', interrupt: true },
  );
  // The last picture stays through a change of settings, but says nothing about other models.
  const preview = value?.job.simple === simple && value?.job.sculpt === sculpt ? value : undefined;

  useTakeFiles(openPair);
  useMaterialControl(simple, params.material, setParams);
  // Turning the automatic distance off starts from the one that it found.
  const editRays: SetParams<SculptParams> = (patch, options) =>
    setParams(patch.autoDistance === false && preview ? { ...patch, distance: preview.bake.distance } : patch, options);
  useParamControls('Map', sculptParamsSchema, params, setParams, {
    order: 1,
    keys: ['size', 'samples', 'margin', 'green', 'bits'],
  });
  useParamControls('Rays', sculptParamsSchema, params, editRays, {
    order: 2,
    keys: params.autoDistance ? ['autoDistance', 'rays'] : ['autoDistance', 'distance', 'rays'],
  });
  useLightControls();

  const choose = async (role: Role): Promise<void> => {
    const files = await pickModelFiles();
    if (files.length > 0) await runTask('Opening the model', () => openPair(files, role));
  };
  const showsError = params.overlay === 'error';
  const bake = preview?.bake;
  return (
    <div className="panes sculpt-panes">
      <MeshPane model={simple} label="Simple mesh">
        {!simple && <p className="pane-message drop-here">Drop the simple mesh, with its UVs</p>}
      </MeshPane>
      <MeshPane model={simple} map={preview?.normals} label="With the map" />
      <MeshPane
        model={simple}
        map={preview?.[params.overlay]}
        isUnlit
        label={showsError ? 'Remaining error' : 'Missed rays'}
        detail={
          bake && (showsError ? `mean ${bake.error?.meanDeg.toFixed(2)}°` : bake.texels.missed.toLocaleString('en'))
        }
      >
        {preview && (showsError ? <HeatLegend /> : <CoverageLegend />)}
      </MeshPane>
      <MeshPane model={sculpt} framedLike={simple} label="Sculpt">
        {!sculpt && <p className="pane-message drop-here">Drop the sculpt</p>}
      </MeshPane>
      <LightHandle />
      <StageTools>
        {!isCurrent && !isBusy && (
          <Button icon={RotateCw} onClick={() => setAttempt(attempt + 1)}>
            Bake again
          </Button>
        )}
        <Segmented
          label="Check"
          options={{ error: 'Error', misses: 'Misses' }}
          value={params.overlay}
          onChange={(overlay) => setParams({ overlay }, { undoable: false })}
        />
      </StageTools>
      <Sidebar title="Source">
        <FileRow label="Simple mesh" id={simple} onChoose={() => void choose('simple')} />
        <FileRow label="Sculpt" id={sculpt} onChoose={() => void choose('sculpt')} />
        {params.simple || params.sculpt ? (
          <div className="row bake-row">
            <Button
              icon={ArrowUpDown}
              onClick={() => setParams({ simple: sculpt, sculpt: simple, material: ALL_MATERIALS })}
            >
              Swap
            </Button>
            <Button
              onClick={() =>
                setParams({ simple: undefined, sculpt: undefined, material: ALL_MATERIALS, autoDistance: true })
              }
            >
              Show the sample
            </Button>
          </div>
        ) : (
          <p className="muted">Drop your own pair of .glb or .gltf files.</p>
        )}
      </Sidebar>
      {preview && <ResultSection preview={preview} isCurrent={isCurrent} />}
    </div>
  );
}

function CoverageLegend(): ReactElement {
  const { empty: _, ...shown } = COVERAGE_COLOURS;
  return (
    <p className="card coverage-legend">
      {Object.entries(shown).map(([name, rgb]) => (
        <span key={name}>
          <i style={{ background: `rgb(${rgb.join(' ')})` }} />
          {name}
        </span>
      ))}
    </p>
  );
}
