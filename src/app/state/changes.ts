import type { MaterialSettings } from '../../core/material/schema';
import type { AssetId } from '../assets/asset-ids';
import { BUNDLED_MODELS } from '../assets/bundled';
import { BLANK_MATERIAL, type Doc, shelfMaterialIds, wearsOwnMaterials } from './document';

// Each takes a document and gives the next, for `edit`.

export function patchMaterial(doc: Doc, patch: Partial<MaterialSettings>, id = doc.selected): Doc {
  return { ...doc, materials: { ...doc.materials, [id]: { ...(doc.materials[id] ?? BLANK_MATERIAL), ...patch } } };
}

export function patchStage(doc: Doc, stage: string, patch: Record<string, unknown>): Doc {
  return { ...doc, stages: { ...doc.stages, [stage]: { ...doc.stages[stage], ...patch } } };
}

export function unusedMaterialId(doc: Doc): string {
  let number = Object.keys(doc.materials).length;
  while (`m${number}` in doc.materials) number++;
  return `m${number}`;
}

/** Puts a material on the shelf and selects it. If the shelf holds its twin already, that is selected instead. */
export function addMaterial(doc: Doc, material: MaterialSettings): Doc {
  const text = (settings: MaterialSettings): string =>
    JSON.stringify(
      Object.entries(settings)
        .filter(([, value]) => value !== undefined)
        .sort(([a], [b]) => a.localeCompare(b)),
    );
  const twin = shelfMaterialIds(doc).find((id) => text(doc.materials[id]) === text(material));
  const selected = twin ?? unusedMaterialId(doc);
  return { ...doc, selected, materials: { ...doc.materials, [selected]: material } };
}

export function unusedName(doc: Doc, wanted: string): string {
  const taken = new Set(Object.values(doc.materials).map(({ name }) => name));
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

export function duplicateMaterial(doc: Doc, id = doc.selected): Doc {
  const material = doc.materials[id] ?? BLANK_MATERIAL;
  return addMaterial(doc, { ...material, name: unusedName(doc, material.name) });
}

const without = <Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

/** The shelf is never left empty, because the panel always edits something. */
export function deleteMaterial(doc: Doc, id = doc.selected): Doc {
  const shelf = shelfMaterialIds(doc);
  const at = shelf.indexOf(id);
  if (at < 0) return doc;
  const rest = { ...doc, materials: without(doc.materials, [id]) };
  if (shelf.length === 1) return addMaterial(rest, BLANK_MATERIAL);
  return doc.selected === id ? { ...rest, selected: shelf[at + 1] ?? shelf[at - 1] } : rest;
}

/** A model with textures of its own shows them. Any other wears the material in hand. */
export function showModel(doc: Doc, model: AssetId): Doc {
  const own = doc.ownMaterials[model] ?? [];
  const inHand = wearsOwnMaterials(doc) ? shelfMaterialIds(doc)[0] : doc.selected;
  const selected = own.find((id) => doc.materials[id]?.normalMap) ?? own[0] ?? inHand;
  return { ...doc, model, selected, pose: { ...doc.pose, animation: -1 } };
}

/** Opening a model again keeps what was done to its materials. */
export function addModel(doc: Doc, model: AssetId, materials: MaterialSettings[]): Doc {
  if (model in doc.ownMaterials) return showModel(doc, model);
  const ids = materials.map((_, slot) => `${slot}:${model}`);
  const own = Object.fromEntries(ids.map((id, slot) => [id, materials[slot]]));
  const added = {
    ...doc,
    materials: { ...doc.materials, ...own },
    ownMaterials: { ...doc.ownMaterials, [model]: ids },
  };
  return showModel(added, model);
}

export function closeModel(doc: Doc, model: AssetId): Doc {
  const left = doc.model === model ? showModel(doc, BUNDLED_MODELS[0].id) : doc;
  const materials = without(left.materials, doc.ownMaterials[model] ?? []);
  return { ...left, materials, ownMaterials: without(left.ownMaterials, [model]) };
}
