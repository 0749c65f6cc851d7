import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { stemOf } from '../../../../core/files';
import { isImageName } from '../../../../core/image/formats';
import type { Raster } from '../../../../core/image/raster';
import { type ConvertedMap, convertObjectMap } from '../../../../core/sculpt/bake';
import { sculptSchema } from '../../../../core/sculpt/schema';
import { type AssetId, assetLabel } from '../../../assets/asset-ids';
import { addAsset, readAsset } from '../../../assets/assets';
import { readRaster } from '../../../assets/images';
import { rememberRecent } from '../../../assets/recent';
import { workers } from '../../../assets/workers';
import { type Dropped, readDropped } from '../../../import/dropped';
import { useTakeFiles } from '../../../import/open-files';
import { useLightControls } from '../../../panel/common-controls';
import { useParamControls } from '../../../panel/use-controls';
import { patchStage } from '../../../state/changes';
import { runTask } from '../../../state/notices';
import { useStageParams } from '../../../state/stage-params';
import { lastWins } from '../../../state/store';
import { type DeriveContext, useDerived } from '../../../state/use-derived';
import { Button } from '../../../ui/buttons';
import { Sidebar } from '../../../ui/sidebar';
import { LightHandle } from '../../../view/light-handle';
import { MeshPane } from './mesh-pane';
import { openModels, pickModelFiles } from './models';
import { ALL_MATERIALS, type ObjectParams, objectParamsSchema, SAMPLE } from './params';
import { FileRow, Notes, useMaterialControl } from './parts';
import { runBake } from './preview';
import { type MeshMap, saveMap, showOnModel, texelsOf } from './results';

interface Conversion extends ConvertedMap {
  map?: AssetId;
  before: MeshMap;
  after: MeshMap;
}

const SAMPLE_MAP_NAME = 'urn_object.png';
const recentSample = rememberRecent<Raster>(1);
const beginOpening = lastWins();

/** Baked here, which spares the download of a map that is used for nothing else. */
function sampleMap(): Promise<Raster> {
  const job = { ...SAMPLE, settings: sculptSchema.parse({ space: 'object' }) };
  return recentSample(
    '',
    async () => (await runBake(job, {}, { signal: new AbortController().signal, report() {} })).normals,
  );
}

async function convert(mesh: AssetId, params: ObjectParams, { signal, report }: DeriveContext): Promise<Conversion> {
  const { map, margin, green, bits } = params;
  const source = { name: assetLabel(map ?? SAMPLE_MAP_NAME), raster: await (map ? readRaster(map) : sampleMap()) };
  const material = params.material || undefined;
  const settings = { margin, green, bits, material, axes: params.axes === 'auto' ? undefined : params.axes };
  const result = await convertObjectMap(source, await readAsset(mesh), settings, workers, {
    signal,
    onProgress: report,
  });
  const [before, after] = await Promise.all(
    [source.raster, result.normals].map(async (raster) => ({
      model: mesh,
      material,
      green,
      texels: await texelsOf(raster),
    })),
  );
  return { ...result, map, before, after };
}

/** Takes a model, an image that is not one of the model's own, or both. */
async function takeFiles(files: Dropped[]): Promise<Dropped[]> {
  const edit = beginOpening();
  const used = new Set<Dropped>();
  const [model] = await openModels(files, used);
  const images = files.filter((file) => isImageName(file.name));
  const image =
    images.find((file) => !used.has(file) && /obj|world/i.test(file.name)) ?? images.find((file) => !used.has(file));
  const map = image && addAsset(await readDropped(image));
  if (map) await readRaster(map);
  if (!model && !map) return files;
  const patch = { ...(model && { mesh: model.id, material: ALL_MATERIALS }), ...(map && { map, axes: 'auto' }) };
  edit((doc) => patchStage(doc, 'bakeObject', patch));
  return [];
}

async function choose(): Promise<void> {
  const files = await pickModelFiles();
  await runTask('Opening', () => takeFiles(files));
}

export default function ObjectSource(): ReactElement {
  const [params, setParams] = useStageParams('bakeObject', objectParamsSchema);
  const isSample = !params.mesh && !params.map;
  const mesh = isSample ? SAMPLE.simple : params.mesh;
  const { value, isCurrent } = useDerived(
    async (context) => (mesh && (isSample || params.map) ? convert(mesh, params, context) : undefined),
    [JSON.stringify(params)],
    { label: 'Converting', interrupt: true },
  );
  const result = value?.after.model === mesh && value?.map === params.map ? value : undefined;
  useTakeFiles(takeFiles);
  useMaterialControl(mesh, params.material, setParams);
  useParamControls('Map', objectParamsSchema, params, setParams, {
    order: 1,
    keys: ['axes', 'margin', 'green', 'bits'],
  });
  useLightControls();

  const stem = `${stemOf(assetLabel(params.map ?? SAMPLE_MAP_NAME))}_tangent`;
  const size = result ? `${result.normals.width} × ${result.normals.height}` : '';
  return (
    <div className="panes object-panes">
      <MeshPane
        model={mesh}
        map={result?.before}
        isUnlit
        label="Object space"
        detail={result ? `axes ${result.axes}` : ''}
      >
        {!isSample && !(mesh && params.map) && (
          <p className="pane-message drop-here">{mesh ? 'Drop its object-space map' : 'Drop the map’s mesh'}</p>
        )}
      </MeshPane>
      <MeshPane model={mesh} map={result?.after} isUnlit label="Tangent space" detail={size} />
      <MeshPane model={mesh} map={result?.after} label="Lit">
        <LightHandle />
      </MeshPane>
      <Sidebar title="Source">
        <FileRow label="Mesh" id={mesh} onChoose={() => void choose()} />
        <FileRow label="Object map" id={isSample ? SAMPLE_MAP_NAME : params.map} onChoose={() => void choose()} />
        {isSample ? (
          <p className="muted">Drop an object-space map and its mesh.</p>
        ) : (
          <Button onClick={() => setParams({ mesh: undefined, map: undefined, material: ALL_MATERIALS, axes: 'auto' })}>
            Show the sample
          </Button>
        )}
      </Sidebar>
      {result && (
        <Sidebar title="Result">
          <Notes notes={result.notes} />
          <Button
            look="primary"
            icon={Download}
            disabled={!isCurrent}
            onClick={() => saveMap(stem, () => result.normals)}
          >
            Download
          </Button>
          <Button disabled={!isCurrent} onClick={() => showOnModel(result.after, stem, result.normals)}>
            Open in the Material stage
          </Button>
        </Sidebar>
      )}
    </div>
  );
}
