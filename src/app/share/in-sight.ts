import { fileIdsIn } from '../assets/asset-ids';
import { OWN_LESSON } from '../lessons/own-lesson';
import { STAGES } from '../stages/stages';
import { closeModel, deleteMaterial } from '../state/changes';
import { type Doc, shelfMaterialIds, wearsOwnMaterials } from '../state/document';

const usesFiles = (value: unknown): boolean => fileIdsIn(value).length > 0;

/** Whether a stage's parameters name this material, as the panes of a comparison do. */
export const namesMaterial = (stages: Doc['stages'], id: string): boolean =>
  JSON.stringify(stages).includes(`:${JSON.stringify(id)}`);

/**
 * The document without the user's files that are out of sight, and without their own lesson. A file that merely lies
 * on the shelf must not stop a link from working elsewhere.
 */
export function inSight(whole: Doc): Doc {
  const shelf = STAGES.find(({ id }) => id === whole.stage)?.shelf ?? [];
  // A stage with several sets of parameters starts each key with its id: `bake`, `bakeView`.
  const params = Object.entries(whole.stages).filter(([key]) => key !== OWN_LESSON && key.startsWith(whole.stage));
  let doc: Doc = { ...whole, stages: Object.fromEntries(params) };
  const showsModel = shelf.includes('models') || (shelf.includes('materials') && wearsOwnMaterials(doc));
  for (const model of Object.keys(doc.ownMaterials)) {
    if (!showsModel || model !== whole.model) doc = closeModel(doc, model);
  }
  for (const id of shelfMaterialIds(doc)) {
    const isShown = (shelf.includes('materials') && id === whole.selected) || namesMaterial(doc.stages, id);
    if (!isShown && usesFiles(doc.materials[id])) doc = deleteMaterial(doc, id);
  }
  return doc;
}
