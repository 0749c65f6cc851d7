import { expect, it } from 'vitest';
import { fileId } from '../../src/app/assets/asset-ids';
import { place } from '../../src/app/import/place';
import { addPane, editMaterialPane, materialIdOf } from '../../src/app/stages/compare/changes';
import { BLANK_MATERIAL, newDocument, selectedMaterial } from '../../src/app/state/document';
import { baseName } from '../../src/core/files';
import { hintFromName } from '../../src/core/slot-names';

let saves = 0;

/** Each file has new content, as after another export. */
function drop(doc, ...names) {
  const images = names.map((name) => ({
    name,
    id: fileId({ name: baseName(name), bytes: Uint8Array.of(saves++) }),
    slot: hintFromName(name).slot,
  }));
  return place(doc, { models: [], materials: [], images }).doc;
}

const ownNames = (doc) =>
  Object.keys(doc.materials)
    .filter((id) => !(id in newDocument().materials))
    .map((id) => doc.materials[id].name);
const paneNames = (doc) => doc.stages.compare.panes.map((pane) => doc.materials[materialIdOf(doc, pane)].name);

it.each([
  ['folders', ['a/moss_col.png', 'a/moss_n.png', 'a/moss_h.png'], ['b/bark_col.png', 'b/bark_n.png']],
  ['folders with plain names', ['moss/albedo.png', 'moss/height.png'], ['bark/albedo.png', 'bark/normal.png']],
  ['loose sets', ['moss_n.png', 'moss_h.png'], ['bark_col.png', 'bark_n.png']],
])('keeps two %s apart, dropped one after the other', (_, first, second) => {
  const before = drop(newDocument(), ...first);
  const after = drop(before, ...second);
  expect(ownNames(after)).toEqual(['moss', 'bark']);
  expect(after.materials[before.selected]).toEqual(selectedMaterial(before));
  expect(selectedMaterial(after).heightMap).toBeUndefined();
});

it('puts a new export, or one more map, into the same material', () => {
  const first = drop(newDocument(), 'a/moss_col.png', 'a/moss_n.png');
  const last = drop(drop(first, 'a/moss_col.png', 'a/moss_n.png'), 'scan_height.png');
  expect(ownNames(last)).toEqual(['moss']);
  expect(selectedMaterial(last).normalMap).not.toBe(selectedMaterial(first).normalMap);
  expect(selectedMaterial(last).heightMap).toBeDefined();
});

it('renames a material whose only map is replaced', () => {
  expect(ownNames(drop(drop(newDocument(), 'moss_n.png'), 'bark_n.png'))).toEqual(['bark']);
});

it('compares sets that come together, and adds the user’s own before bundled ones', () => {
  const doc = drop(drop(newDocument(), 'slate_n.png'), 'moss_n.png', 'bark_n.png');
  expect(paneNames(doc)).toEqual(['moss', 'bark']);
  expect(paneNames(addPane(addPane(doc)))).toEqual(['moss', 'bark', 'slate', 'Brick']);
});

it('keeps a comparison whole when one of its materials is picked, or a model is opened', () => {
  const doc = drop({ ...newDocument(), stage: 'compare' }, 'moss_n.png', 'bark_n.png');
  const picked = editMaterialPane(doc, doc.stages.compare.panes[1].material);
  expect([selectedMaterial(picked).name, paneNames(picked)]).toEqual(['bark', ['moss', 'bark']]);
  const models = [{ name: 'cat.glb', id: 'cat', materials: [BLANK_MATERIAL] }];
  expect(paneNames(place(picked, { models, materials: [], images: [] }).doc)).toEqual(['moss', 'bark']);
});

it('leaves a stage that would not show what was opened', () => {
  expect(drop({ ...newDocument(), stage: 'sprites' }, 'moss_n.png').stage).toBe('material');
  expect(drop({ ...newDocument(), stage: 'grazing' }, 'moss_n.png').stage).toBe('grazing');
});
