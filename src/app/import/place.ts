import { TEXTURE_SLOTS, type TextureSlot } from '../../core/material/defaults';
import type { MaterialSettings } from '../../core/material/schema';
import { setNameOf } from '../../core/slot-names';
import { assetLabel, parseAssetId } from '../assets/asset-ids';
import { keepCompared, showMaterials } from '../stages/compare/changes';
import { addMaterial, addModel, closeModel, patchMaterial, showModel, unusedName } from '../state/changes';
import { BLANK_MATERIAL, type Doc, selectedMaterial, shelfMaterialIds, wearsOwnMaterials } from '../state/document';
import { type FoundImage, groupIntoSets, settingsFor } from './image-sets';
import type { Found } from './read-files';

/** The stages that show neither the model nor its material. */
const STAGES_APART = ['bake', 'sprites'];

const isInFolder = ({ name }: FoundImage): boolean => name.includes('/');

/** Puts images in a material's slots. */
export function placeImages(doc: Doc, images: FoundImage[], id = doc.selected): Doc {
  return images.reduce((next, image) => {
    const { color, map } = next.materials[id] ?? BLANK_MATERIAL;
    // The grey of a blank material would only darken a colour map.
    const tint = image.slot === 'map' && !map && color === BLANK_MATERIAL.color ? { color: '#ffffff' } : {};
    return patchMaterial(next, { ...settingsFor(image), ...tint }, id);
  }, doc);
}

/** A user's normals under our bricks would mean nothing, so a bundled material is left alone. */
function holdsBundled(material: MaterialSettings): boolean {
  return TEXTURE_SLOTS.some(
    (slot) => material[slot] && !material[slot].includes('file:') && parseAssetId(material[slot]).kind !== 'image',
  );
}

/** Whether these are another material's maps, as opposed to more of the selected one's or a new export of them. */
function isAnotherSet(doc: Doc, set: FoundImage[]): boolean {
  const current = selectedMaterial(doc);
  const held = TEXTURE_SLOTS.flatMap((slot) => current[slot] ?? []);
  const name = setNameOf(set[0].name);
  // A file that is called only "normal.png" is named by its folder, which an asset does not keep.
  if (held.length === 0 || [current.name, ...held.map((id) => setNameOf(assetLabel(id)))].includes(name)) return false;
  return isInFolder(set[0]) || (set.length > 1 && !wearsOwnMaterials(doc) && set.some(({ slot }) => current[slot]));
}

function addSet(doc: Doc, set: FoundImage[]): Doc {
  const again = shelfMaterialIds(doc).find((id) => set.every((image) => doc.materials[id][image.slot] === image.id));
  if (again) return { ...doc, selected: again };
  return placeImages(addMaterial(doc, { ...BLANK_MATERIAL, name: unusedName(doc, setNameOf(set[0].name)) }), set);
}

/** A material that was named after its maps, and loses them all, takes the name of the new ones. */
function mergeSet(doc: Doc, set: FoundImage[]): Doc {
  const current = selectedMaterial(doc);
  const held = TEXTURE_SLOTS.filter((slot) => current[slot]);
  const name = setNameOf(set[0].name);
  const losesItsName = (slot: TextureSlot): boolean =>
    set.some((image) => image.slot === slot) && setNameOf(assetLabel(current[slot] ?? '')) === current.name;
  const isRenamed = name !== current.name && held.length > 0 && held.every(losesItsName);
  return placeImages(isRenamed ? patchMaterial(doc, { name: unusedName(doc, name) }) : doc, set);
}

export interface Placed {
  doc: Doc;
  /** The images that got a slot. */
  images: FoundImage[];
  /** The ids of the materials that the material files and the sets of maps became. */
  materials: string[];
}

/** Adds what was found to the document, where the user will see it. */
export function place(start: Doc, { models, materials, images }: Found): Placed {
  let doc = models.reduce((next, model) => addModel(next, model.id, model.materials), start);
  if (models.length > 1) doc = showModel(doc, models[0].id);
  if (materials.length + images.length === 0) doc = keepCompared(start, doc);
  const made = new Set<string>();
  for (const { settings } of materials) {
    doc = addMaterial(doc, settings);
    made.add(doc.selected);
  }

  // Pictures that merely lie in a model's or a material's folder fill empty slots, and replace nothing.
  const hasOwner = materials.length > 0 || models.some((model) => model.materials.length > 0);
  const isSpare = (image: FoundImage): boolean =>
    !!selectedMaterial(doc)[image.slot] && (materials.length > 0 || isInFolder(image));
  const sets = groupIntoSets(hasOwner ? images.filter((image) => !isSpare(image)) : images);
  const { selected } = doc;
  for (const set of sets) {
    const isNew = sets.length > 1 || holdsBundled(selectedMaterial(doc)) || (!hasOwner && isAnotherSet(doc, set));
    doc = isNew ? addSet(doc, set) : mergeSet(doc, set);
    if (!hasOwner) made.add(doc.selected);
  }
  if (hasOwner && sets.length > 1) doc = { ...doc, selected };
  // Several materials come together in order to be compared, but a comparison that is set up elsewhere stays.
  if (made.size > 1 && (doc.stage === 'compare' || !doc.stages.compare?.panes)) doc = showMaterials(doc, [...made]);
  if (STAGES_APART.includes(doc.stage)) doc = { ...doc, stage: 'material' };
  return { doc, images: sets.flat(), materials: [...made] };
}

/** The fields that differ between two versions of a file. */
function changedFields<T extends object>(before: T, after: T): Partial<T> {
  const keys = Object.keys({ ...before, ...after }) as (keyof T)[];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key]])) as Partial<T>;
}

/**
 * Follows files that another program saved again. What changed in a file changes in the document, and the rest of the
 * user's tuning stays. `materialIds` says which material of the document each JSON file became.
 */
export function placeAgain(start: Doc, before: Found, after: Found, materialIds: Record<string, string>): Doc {
  let doc = start;
  for (const model of after.models) {
    const old = before.models.find(({ name }) => name === model.name);
    if (!old || old.id === model.id || !(old.id in doc.ownMaterials)) continue;
    const oldIds = doc.ownMaterials[old.id];
    const oldSlots = model.materials.map(({ name }, slot) =>
      old.materials[slot]?.name === name ? slot : old.materials.findIndex((material) => material.name === name),
    );
    const merged = model.materials.map((material, slot) => {
      const tuned = doc.materials[oldIds[oldSlots[slot]]];
      return tuned ? { ...material, ...changedFields(old.materials[oldSlots[slot]], tuned) } : material;
    });
    const { model: shown, selected, pose } = doc;
    doc = addModel(closeModel(doc, old.id), model.id, merged);
    const counterpart = doc.ownMaterials[model.id][oldSlots.indexOf(oldIds.indexOf(selected))];
    doc = {
      ...doc,
      pose,
      model: shown === old.id ? model.id : shown,
      selected: oldIds.includes(selected) ? (counterpart ?? doc.selected) : selected,
    };
  }
  for (const { name, settings } of after.materials) {
    const old = before.materials.find((material) => material.name === name);
    const changed = old ? changedFields(old.settings, settings) : {};
    if (Object.keys(changed).length > 0 && materialIds[name] in doc.materials)
      doc = patchMaterial(doc, changed, materialIds[name]);
  }
  for (const image of after.images) {
    const old = before.images.find(({ name }) => name === image.name);
    if (!old || old.id === image.id) continue;
    for (const [id, material] of Object.entries(doc.materials)) {
      // The old id may be the tail of a longer one, as when the map has been repacked.
      for (const slot of TEXTURE_SLOTS.filter((each) => material[each]?.endsWith(old.id))) {
        doc = patchMaterial(doc, { [slot]: material[slot]?.slice(0, -old.id.length) + image.id }, id);
      }
    }
  }
  return doc;
}
