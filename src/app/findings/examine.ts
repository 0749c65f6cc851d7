import { type ImageDiagnosis, inNormalSlot, type ModelDiagnosis } from '../../core/diagnose/findings';
import type { MaterialSettings } from '../../core/material/schema';
import { type AssetId, imageId, parseAssetId } from '../assets/asset-ids';
import { diagnoseAsset, type Evidence } from '../assets/diagnoses';
import { FLIPPED_FOR_OWN_MAP, modelRows, normalMapRows, plainRow, type Row } from './rows';

/** A file that has findings. */
export interface Subject {
  slot: 'normalMap' | 'heightMap' | 'model';
  id: AssetId;
}

export interface Examination {
  notes: string[];
  rows: (Row & { subject: Subject })[];
}

/** All that the diagnoses depend on, so that dragging a slider starts none. */
export interface Inputs {
  model: AssetId;
  normalMap?: AssetId;
  heightMap?: AssetId;
  tiled?: boolean;
}

export interface Diagnoses {
  inputs: Inputs;
  model?: ModelDiagnosis;
  normalMap?: ImageDiagnosis;
  heightMap?: ImageDiagnosis;
}

const isBundled = (id: AssetId): boolean => parseAssetId(id).kind === 'bundled';

export function inputsOf(model: AssetId, { normalMap, heightMap, tiling }: MaterialSettings): Inputs {
  return { model, normalMap, heightMap, tiled: tiling.some((count) => Math.abs(count) > 1) || undefined };
}

export function evidenceFor({ slot }: Subject, { heightMap, tiled }: Inputs): Evidence {
  return slot === 'model' ? {} : { tiled, heightMap: slot === 'normalMap' ? heightMap : undefined };
}

/** A file that cannot be read has no diagnosis. Whatever draws it reports why. */
export async function diagnoseAll(inputs: Inputs): Promise<Diagnoses> {
  const diagnose = async <Diagnosis extends ImageDiagnosis | ModelDiagnosis>(
    slot: Subject['slot'],
    isWanted: boolean,
  ): Promise<Diagnosis | undefined> => {
    const id = inputs[slot];
    if (!id || !isWanted) return undefined;
    return diagnoseAsset<Diagnosis>(id, evidenceFor({ slot, id }, inputs)).catch(() => undefined);
  };
  const { model, normalMap, heightMap = '' } = inputs;
  // One after another, which leaves the other workers to the picture.
  return {
    inputs,
    normalMap: await diagnose<ImageDiagnosis>('normalMap', embeddedIndex(normalMap, model) === undefined),
    heightMap: await diagnose<ImageDiagnosis>('heightMap', !isBundled(heightMap)),
    model: await diagnose<ModelDiagnosis>('model', !isBundled(model)),
  };
}

/** A map inside the model is judged with the model, whose UVs and tangents say what it should be. */
function embeddedIndex(id: AssetId | undefined, model: AssetId): number | undefined {
  const parsed = parseAssetId(id ?? '');
  return parsed.kind === 'image' && parsed.source === model && !isBundled(model) ? parsed.index : undefined;
}

/** The findings on the selected material, on the model, and on the model's own maps where `worn` still uses them. */
export function examine(
  { inputs, model, normalMap, heightMap }: Diagnoses,
  selected: MaterialSettings,
  worn: MaterialSettings[],
): Examination {
  const rows: Examination['rows'] = [];
  const add = (slot: Subject['slot'], id: AssetId | undefined, found: Row[]): void => {
    if (id) rows.push(...found.map((row) => ({ ...row, subject: { slot, id } })));
  };
  if (normalMap) {
    const findings = inNormalSlot(normalMap);
    add('normalMap', inputs.normalMap, normalMapRows({ ...normalMap, findings }, selected));
  }
  if (heightMap?.kind === 'height') {
    const found = heightMap.findings.map((finding) => plainRow(finding, heightMap.findings));
    add(
      'heightMap',
      inputs.heightMap,
      found.map((row) => ({ ...row, title: `${row.title} in the heights` })),
    );
  }
  const onModel = model?.findings ?? [];
  for (const image of new Set(onModel.map((finding) => finding.image))) {
    const findings = onModel.filter((finding) => finding.image === image);
    const id = image === undefined ? undefined : imageId(inputs.model, image);
    const wearer = [selected, ...worn].find((material) => id && material.normalMap === id);
    if (wearer) add('normalMap', id, normalMapRows({ findings }, wearer));
    else if (!id) add('model', inputs.model, modelRows(findings, worn));
  }
  const wearsOtherMap = worn.some(({ normalMap: id }) => id && !id.endsWith(inputs.model));
  if (model?.flippedFor.length && wearsOtherMap) add('model', inputs.model, [FLIPPED_FOR_OWN_MAP]);
  return {
    notes: [...(normalMap?.notes ?? []), ...(model?.notes ?? [])],
    rows: rows.toSorted((a, b) => Number(a.handled ?? false) - Number(b.handled ?? false)),
  };
}
