import type { FileEvidence } from '../../core/diagnose/file';
import type { ImageDiagnosis, ModelDiagnosis } from '../../core/diagnose/findings';
import type { Layout } from '../../core/normals/conventions';
import { type AssetId, parseAssetId } from './asset-ids';
import { readAsset } from './assets';
import { rememberRecent } from './recent';
import { workers } from './workers';

/** What is known of a file beside its own pixels. */
export interface Evidence {
  heightMap?: AssetId;
  tiled?: boolean;
}

const recent = rememberRecent<ImageDiagnosis | ModelDiagnosis>(100);

export async function readEvidence({ heightMap, tiled }: Evidence): Promise<FileEvidence> {
  return { tiled, heights: heightMap ? await readAsset(heightMap) : undefined };
}

/** `Diagnosis` says what kind of file it is. */
export function diagnoseAsset<Diagnosis extends ImageDiagnosis | ModelDiagnosis = ImageDiagnosis>(
  id: AssetId,
  evidence: Evidence = {},
): Promise<Diagnosis> {
  return recent(JSON.stringify([id, evidence.heightMap, evidence.tiled]), async () =>
    workers.run('diagnose', 'diagnoseFile', [await readAsset(id), await readEvidence(evidence)]),
  ) as Promise<Diagnosis>;
}

/** What a normal map holds, as opposed to how a material reads it. */
export async function layoutOf(id: AssetId): Promise<Layout> {
  const parsed = parseAssetId(id);
  if (parsed.kind === 'repack') return parsed.to;
  return parsed.kind === 'bundled' ? 'rgb' : ((await diagnoseAsset(id)).layout ?? 'rgb');
}
