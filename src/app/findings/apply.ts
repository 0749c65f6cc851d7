import { stemOf } from '../../core/files';
import { TEXTURE_SLOTS } from '../../core/material/defaults';
import type { AssetId } from '../assets/asset-ids';
import { addAsset, readAsset } from '../assets/assets';
import { readEvidence } from '../assets/diagnoses';
import { workers } from '../assets/workers';
import { addModel, closeModel, patchMaterial, patchStage } from '../state/changes';
import { type Doc, wearsOwnMaterials } from '../state/document';
import { currentDoc, editLater } from '../state/store';
import { evidenceFor, type Inputs, type Subject } from './examine';
import type { Remedy } from './rows';

/** Makes a repaired copy of the file, if the remedy needs one, and switches to it in one undo step. */
export async function applyRemedy(
  subject: Subject,
  { fixes, settings, opensBake }: Remedy,
  inputs: Inputs,
): Promise<void> {
  const edit = editLater();
  const { slot, id } = subject;
  if (opensBake) return void edit((doc) => showConversion(doc, id));
  const start = currentDoc();
  const wearers = wearsOwnMaterials(start) ? start.ownMaterials[start.model] : [start.selected];
  let repaired = id;
  if (fixes.length > 0) {
    const file = await readAsset(id);
    const bytes =
      slot === 'model'
        ? (await workers.run('diagnose', 'convertModel', [file.bytes, file.name, { apply: fixes }])).bytes
        : await workers.run('diagnose', 'repairFile', [file, await readEvidence(evidenceFor(subject, inputs)), fixes]);
    const name = `${stemOf(file.name).replace(/_fixed$/, '')}_fixed.${slot === 'model' ? 'glb' : 'png'}`;
    repaired = addAsset({ name, bytes });
  }
  // The user may have moved on meanwhile, so only what still holds the old file changes.
  edit((doc) => {
    if (slot === 'model') return replaceModel(doc, id, repaired);
    const holders = wearers.filter((material) => doc.materials[material]?.[slot] === id);
    return holders.reduce((next, material) => patchMaterial(next, { ...settings, [slot]: repaired }, material), doc);
  });
}

function showConversion(doc: Doc, map: AssetId): Doc {
  const filled = patchStage(doc, 'bakeObject', { mesh: doc.model, map, material: undefined, axes: 'auto' });
  return { ...patchStage(filled, 'bake', { source: 'object' }), stage: 'bake' };
}

/** A repair of meshes keeps the order of a model's materials and images, so the user's tuning carries over. */
function replaceModel(doc: Doc, old: AssetId, model: AssetId): Doc {
  const oldIds = doc.ownMaterials[old];
  if (!oldIds) return doc;
  const materials = oldIds.map((id) => {
    const material = { ...doc.materials[id] };
    for (const slot of TEXTURE_SLOTS)
      if (material[slot]?.endsWith(old)) material[slot] = material[slot].slice(0, -old.length) + model;
    return material;
  });
  const next = addModel(closeModel(doc, old), model, materials);
  const selected = next.ownMaterials[model][oldIds.indexOf(doc.selected)] ?? doc.selected;
  return { ...next, model: doc.model === old ? model : doc.model, selected, pose: doc.pose };
}
