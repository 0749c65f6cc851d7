import type { MaterialSettings } from '../../../core/material/schema';
import { PRESETS } from '../../assets/bundled';
import { duplicateMaterial, patchStage } from '../../state/changes';
import { type Doc, shelfMaterialIds, wearsOwnMaterials, wornMaterials } from '../../state/document';
import { readStageParams } from '../../state/stage-params';
import { type CompareParams, compareSchema, type Entry, MOST_PANES, type Variant } from './params';

const panesOf = (doc: Doc): Entry[] => readStageParams(doc.stages.compare, compareSchema).panes;
const withPanes = (doc: Doc, panes: Entry[]): Doc => patchStage(doc, 'compare', { panes });

/** A pane whose material has been deleted shows the selected one. */
export function materialIdOf(doc: Doc, { material }: Entry): string {
  return material !== undefined && Object.hasOwn(doc.materials, material) ? material : doc.selected;
}

function vary(material: MaterialSettings, variant?: Variant): MaterialSettings {
  if (variant === 'flat') return { ...material, technique: 'flat' };
  if (variant === 'wrongDecoder')
    return {
      ...material,
      normalFormat: material.normalFormat === 'rgb' || material.normalFormat === 'rg' ? 'ag' : 'rgb',
    };
  if (variant === 'asPublished' || variant === 'fixed') return { ...material, asPublished: variant === 'asPublished' };
  return material;
}

export function materialsOf(doc: Doc, entry: Entry): MaterialSettings[] {
  return wornMaterials({ ...doc, selected: materialIdOf(doc, entry) }).map((material) => vary(material, entry.variant));
}

/** Each pane keeps the material that it shows now, whatever is selected next. */
const pinned = (doc: Doc): Entry[] => panesOf(doc).map((entry) => ({ ...entry, material: materialIdOf(doc, entry) }));

/** Hands the panel and the shelf to one pane's material. */
export function editPane(doc: Doc, index: number): Doc {
  if (panesOf(doc)[index].material === undefined) return doc;
  const panes = pinned(doc);
  const { material: selected = doc.selected, variant } = panes[index];
  return withPanes({ ...doc, selected }, panes.with(index, { variant }));
}

/** A material that has a pane already is edited there, and so does not push another out of the comparison. */
export function editMaterialPane(doc: Doc, id: string): Doc {
  const index = panesOf(doc).findIndex(({ material }) => material === id);
  return index < 0 || id === doc.selected ? { ...doc, selected: id } : editPane(doc, index);
}

/** For a change of model, which would otherwise put the model's own material in place of one that is being compared. */
export function keepCompared(before: Doc, after: Doc): Doc {
  const isComparing = before.stage === 'compare' && panesOf(before).some(({ material }) => material !== undefined);
  return isComparing && !wearsOwnMaterials(before) ? { ...after, selected: before.selected } : after;
}

export function setPane(doc: Doc, index: number, entry: Entry): Doc {
  return editPane(
    withPanes(doc, pinned(doc).with(index, { material: materialIdOf(doc, entry), variant: entry.variant })),
    index,
  );
}

export function setVariant(doc: Doc, index: number, variant?: Variant): Doc {
  return withPanes(doc, panesOf(doc).with(index, { ...panesOf(doc)[index], variant }));
}

/** The shelf without those on show: the user's own first, newest first, and then the bundled ones. */
function othersOf(doc: Doc, shown: (string | undefined)[]): string[] {
  const others = shelfMaterialIds(doc).filter((id) => !shown.includes(id));
  const isBundled = (id: string): boolean => Object.hasOwn(PRESETS, id);
  return [...others.filter((id) => !isBundled(id)).reverse(), ...others.filter(isBundled)];
}

/** Adds a material that is not on show yet, where there is one. */
export function addPane(doc: Doc): Doc {
  const panes = pinned(doc);
  const [selected = doc.selected] = othersOf(
    doc,
    panes.map(({ material }) => material),
  );
  return patchStage({ ...doc, selected }, 'compare', { panes: [...panes, {}].slice(-MOST_PANES), mode: 'side' });
}

/** A pane for each, as far as there is room. The panel edits the first. */
export function showMaterials(doc: Doc, [selected, ...rest]: string[]): Doc {
  const others = rest.length > 0 ? rest.slice(0, MOST_PANES - 1) : [selected];
  const panes = [{}, ...others.map((material) => ({ material }))];
  return patchStage({ ...doc, selected }, 'compare', { panes, ...(panes.length > 2 && { mode: 'side' }) });
}

export function showOthers(doc: Doc, count: number): Doc {
  return showMaterials(doc, [doc.selected, ...othersOf(doc, [doc.selected])].slice(0, count));
}

/** A copy to tune beside its original: in a new pane if there is room, and otherwise in place of the next. */
export function duplicatePane(doc: Doc, index: number): Doc {
  const panes = pinned(doc);
  const { mode } = readStageParams(doc.stages.compare, compareSchema);
  const room = mode === 'side' ? MOST_PANES : 2;
  const next = panes.length < room ? panes.toSpliced(index + 1, 0, {}) : panes.with((index + 1) % room, {});
  return withPanes(duplicateMaterial(doc, panes[index].material), next);
}

export function removePane(doc: Doc, index: number): Doc {
  const panes = panesOf(doc).toSpliced(index, 1);
  const left = withPanes(doc, panes);
  return panes.some(({ material }) => material === undefined) ? left : editPane(left, 0);
}

export function swapPanes(doc: Doc, first: number, second: number): Doc {
  const panes = panesOf(doc);
  return withPanes(doc, panes.with(first, panes[second]).with(second, panes[first]));
}

/** A wipe or a difference shows two panes, and the panel must not be left editing a hidden one. */
export function setMode(doc: Doc, mode: CompareParams['mode']): Doc {
  const isEditedHidden =
    mode !== 'side' &&
    panesOf(doc)
      .slice(0, 2)
      .every(({ material }) => material !== undefined);
  return patchStage(isEditedHidden ? editPane(doc, 0) : doc, 'compare', { mode });
}

export interface Pair {
  title: string;
  hint: string;
  panes: Entry[];
  /** For the pair that only differs once the model turns. */
  spins?: boolean;
}

export const PAIRS: Pair[] = [
  { title: 'Base colour against normal-mapped', hint: 'What the normal map adds', panes: [{ variant: 'flat' }, {}] },
  {
    title: 'Right against wrong decoder',
    hint: 'RGB read as DXT5nm, or the reverse',
    panes: [{}, { variant: 'wrongDecoder' }],
  },
  {
    title: 'As published against fixed',
    hint: 'On a turning model, the published light turns too',
    panes: [{ variant: 'asPublished' }, { variant: 'fixed' }],
    spins: true,
  },
  {
    title: 'Ours against three’s Standard',
    hint: 'The same maps under MeshStandardMaterial',
    panes: [{}, { variant: 'standard' }],
  },
];

export function showPair(doc: Doc, { panes, spins = false }: Pair): Doc {
  // A wall is edge-on or hidden for much of a turn.
  const model = spins && doc.model === 'models/wall.glb' ? 'models/vase.glb' : doc.model;
  return withPanes({ ...doc, model, pose: { ...doc.pose, spin: spins } }, panes);
}
