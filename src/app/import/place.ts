import { TEXTURE_SLOTS } from '../../core/material/defaults';
import { setNameOf } from '../../core/slot-names';
import { parseAssetId } from '../assets/asset-ids';
import { addMaterial, addModel, closeModel, patchMaterial, showModel, unusedName } from '../state/changes';
import { BLANK_MATERIAL, type Doc, selectedMaterial, shelfMaterialIds } from '../state/document';
import { type FoundImage, groupIntoSets, settingsFor } from './image-sets';
import type { Found } from './read-files';

/** Puts images in the selected material's slots. */
export function placeImages(doc: Doc, images: FoundImage[]): Doc {
  return images.reduce((next, image) => {
    const { color, map } = selectedMaterial(next);
    // The grey of a blank material would only darken a colour map.
    const tint = image.slot === 'map' && !map && color === BLANK_MATERIAL.color ? { color: '#ffffff' } : {};
    return patchMaterial(next, { ...settingsFor(image), ...tint });
  }, doc);
}

function placeSet(doc: Doc, set: FoundImage[], isOneOfMany: boolean): Doc {
  // A user's normals under our bricks would mean nothing, so a bundled material is left alone and a new one is made.
  const current = selectedMaterial(doc);
  const holdsBundled = TEXTURE_SLOTS.some(
    (slot) => current[slot] && !current[slot].includes('file:') && parseAssetId(current[slot]).kind !== 'image',
  );
  if (!isOneOfMany && !holdsBundled) return placeImages(doc, set);
  const again = shelfMaterialIds(doc).find((id) => set.every((image) => doc.materials[id][image.slot] === image.id));
  if (again) return { ...doc, selected: again };
  return placeImages(addMaterial(doc, { ...BLANK_MATERIAL, name: unusedName(doc, setNameOf(set[0].name)) }), set);
}

/** Adds what was found to the document. Also gives the images that got a slot. */
export function place(start: Doc, { models, materials, images }: Found): { doc: Doc; placed: FoundImage[] } {
  let doc = models.reduce((next, model) => addModel(next, model.id, model.materials), start);
  if (models.length > 1) doc = showModel(doc, models[0].id);
  doc = materials.reduce((next, { settings }) => addMaterial(next, settings), doc);

  // Pictures that merely lie in a model's or a material's folder fill empty slots, and replace nothing.
  const hasOwner = materials.length > 0 || models.some((model) => model.materials.length > 0);
  const isSpare = ({ slot, name }: FoundImage): boolean =>
    !!selectedMaterial(doc)[slot] && (materials.length > 0 || name.includes('/'));
  const sets = groupIntoSets(hasOwner ? images.filter((image) => !isSpare(image)) : images);
  const { selected } = doc;
  doc = sets.reduce((next, set) => placeSet(next, set, sets.length > 1), doc);
  return { doc: hasOwner && sets.length > 1 ? { ...doc, selected } : doc, placed: sets.flat() };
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
