import type { AssetId } from '../assets/asset-ids';
import { noteChoice } from '../import/open-files';
import { editMaterialPane, keepCompared } from '../stages/compare/changes';
import { showModel } from '../state/changes';
import { dismiss } from '../state/notices';
import { edit } from '../state/store';

/** What a drag from the shelf carries: the material's id. */
export const MATERIAL_DRAG_TYPE = 'application/x-normal-lab-material';

// Looking around: none of these is an undo step.

export function selectMaterial(selected: string): void {
  noteChoice('material');
  edit((doc) => (doc.selected === selected ? doc : { ...doc, selected }), { undoable: false });
}

export function selectFromShelf(id: string): void {
  noteChoice('material');
  edit((doc) => editMaterialPane(doc, id), { undoable: false });
}

export function selectModel(model: AssetId): void {
  noteChoice('model');
  edit((doc) => keepCompared(doc, showModel(doc, model)), { undoable: false });
}

export function selectStage(stage: string): void {
  dismiss(({ kind }) => kind === 'note');
  edit((doc) => ({ ...doc, stage }), { undoable: false });
}
