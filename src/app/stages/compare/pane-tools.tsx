import { ChevronDown, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { showPanel } from '../../lessons/showing';
import { deleteMaterial } from '../../state/changes';
import { type Doc, shelfMaterialIds } from '../../state/document';
import { edit, useDoc } from '../../state/store';
import { Menu, MenuItem } from '../../ui/menu';
import { duplicatePane, editPane, materialIdOf, removePane, setPane, setVariant, swapPanes } from './changes';
import { type Entry, VARIANT_LABELS, type Variant } from './params';

export const activatePane = (index: number): void => edit((doc) => editPane(doc, index), { undoable: false });

export interface PaneToolsProps {
  /** Those on show. */
  panes: Entry[];
  index: number;
  isEdited: boolean;
}

function Items({ panes, index }: Omit<PaneToolsProps, 'isEdited'>): ReactElement {
  const doc = useDoc((whole) => whole);
  const entry = panes[index];
  const id = materialIdOf(doc, entry);
  const shelf = shelfMaterialIds(doc);
  const item = (text: string, change: (doc: Doc) => Doc, isOn?: boolean, key = text): ReactElement => (
    <MenuItem key={key} aria-pressed={isOn} onClick={() => edit(change)}>
      {text}
    </MenuItem>
  );
  const rename = (): void => {
    activatePane(index);
    showPanel(true);
    setTimeout(() => document.querySelector<HTMLInputElement>('.name-field')?.select());
  };
  return (
    <>
      {item('Duplicate and compare', (next) => duplicatePane(next, index))}
      <MenuItem onClick={rename}>Rename</MenuItem>
      {item('Swap with the next', (next) => swapPanes(next, index, (index + 1) % panes.length))}
      {panes.length > 2 && item('Close this pane', (next) => removePane(next, index))}
      {shelf.includes(id) &&
        item('Delete this material', (next) => deleteMaterial(panes.length > 2 ? removePane(next, index) : next, id))}
      <h3>Show it</h3>
      {item('As it is', (next) => setVariant(next, index), !entry.variant)}
      {(Object.keys(VARIANT_LABELS) as Variant[]).map((variant) =>
        item(VARIANT_LABELS[variant], (next) => setVariant(next, index, variant), entry.variant === variant),
      )}
      <h3>Material</h3>
      {[...(doc.ownMaterials[doc.model] ?? []), ...shelf].map((material) =>
        item(
          doc.materials[material]?.name ?? '',
          (next) => setPane(next, index, { material }),
          material === id,
          material,
        ),
      )}
    </>
  );
}

/** Beside a pane's label: whether the panel edits it, and all that can be done with it. */
export function PaneTools({ isEdited, ...pane }: PaneToolsProps): ReactElement {
  return (
    <span className="pane-tools">
      <button type="button" className="edit-mark" aria-pressed={isEdited} onClick={() => activatePane(pane.index)}>
        <Pencil size={11} aria-hidden />
        {isEdited ? 'Editing' : 'Edit'}
      </button>
      <Menu icon={ChevronDown} look="quiet" className="icon" aria-label={`Options of pane ${pane.index + 1}`}>
        <Items {...pane} />
      </Menu>
    </span>
  );
}
