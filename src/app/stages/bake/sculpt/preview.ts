import type { Raster } from '../../../../core/image/raster';
import { bakeFromSculpt, type PreviewExtras, type SculptBake } from '../../../../core/sculpt/bake';
import type { SculptSettings } from '../../../../core/sculpt/schema';
import type { AssetId } from '../../../assets/asset-ids';
import { readAsset } from '../../../assets/assets';
import { workers } from '../../../assets/workers';
import type { DeriveContext } from '../../../state/use-derived';
import { type MeshMap, texelsOf } from './results';

export interface BakeJob {
  simple: AssetId;
  sculpt: AssetId;
  settings: SculptSettings;
}

export interface Preview {
  job: BakeJob;
  bake: SculptBake;
  normals: MeshMap;
  error?: MeshMap;
  misses?: MeshMap;
}

/** More than a pane can show. */
const ERROR_SIDE_PX = 1024;

export async function runBake(
  { simple, sculpt, settings }: BakeJob,
  extras: PreviewExtras,
  { signal, report }: DeriveContext,
): Promise<SculptBake> {
  return bakeFromSculpt(await readAsset(simple), await readAsset(sculpt), settings, extras, workers, {
    signal,
    onProgress: report,
  });
}

export async function previewOf(job: BakeJob, context: DeriveContext): Promise<Preview> {
  const bake = await runBake(job, { error: true, errorSidePx: ERROR_SIDE_PX, coverage: true }, context);
  const { material, green } = job.settings;
  const onMesh = async (raster: Raster): Promise<MeshMap> => ({
    model: job.simple,
    material,
    green,
    texels: await texelsOf(raster),
  });
  const [normals, error, misses] = await Promise.all([
    onMesh(bake.normals),
    bake.error && onMesh(bake.error.heatMap),
    bake.coverage && onMesh(bake.coverage),
  ]);
  return { job, bake, normals, error, misses };
}
