import { PRESETS } from '../assets/bundled';
import { OWN_LESSON } from '../lessons/own-lesson';
import { unusedMaterialId, unusedName } from '../state/changes';
import type { Doc } from '../state/document';
import { namesMaterial } from './in-sight';
import { patchBetween } from './merge-patch';

const isSame = (a: unknown, b: unknown): boolean => patchBetween(a, b) === undefined;

/** The user's own document, showing `kept`. A material of theirs whose id it needs stays on the shelf under another. */
export function keptIn(own: Doc, kept: Doc): Doc {
  const isNeeded = (id: string): boolean =>
    id === kept.selected || namesMaterial(kept.stages, id) || !isSame(kept.materials[id], PRESETS[id]);
  const taken = Object.entries(kept.materials).filter(([id]) => isNeeded(id));
  const otherStages = Object.entries(own.stages).filter(([key]) => key !== kept.stage);
  let doc: Doc = {
    ...kept,
    materials: { ...own.materials, ...Object.fromEntries(taken) },
    ownMaterials: { ...own.ownMaterials, ...kept.ownMaterials },
    stages: { ...Object.fromEntries(otherStages), ...kept.stages },
  };
  if (own.stages[OWN_LESSON]) doc.stages[OWN_LESSON] = own.stages[OWN_LESSON];
  for (const [id, material] of taken) {
    const mine = own.materials[id];
    if (!Object.hasOwn(own.materials, id) || isSame(mine, material) || isSame(mine, PRESETS[id])) continue;
    const moved = { ...mine, name: unusedName(doc, mine.name) };
    doc = { ...doc, materials: { ...doc.materials, [unusedMaterialId(doc)]: moved } };
  }
  return doc;
}
