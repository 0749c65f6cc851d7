import { hasUnsavedFiles } from '../assets/assets';
import { copyJson } from '../export/actions';
import { filesOfTransfer, fromBytes, fromFile } from '../import/dropped';
import { openFiles } from '../import/open-files';
import { showError } from '../state/notices';
import { currentDoc, notePointer } from '../state/store';
import { listenForActivity } from '../ui/awake';
import { isTyping, runShortcut } from '../ui/shortcuts';
import { redraw } from '../view/panes';
import { MATERIAL_DRAG_TYPE, selectMaterial } from './choices';

function listenForDrops(): void {
  const mark = (isOver: boolean): void => void document.body.classList.toggle('dropping', isOver);
  window.addEventListener('dragover', (event) => {
    event.preventDefault();
    mark(event.dataTransfer?.types.includes('Files') ?? false);
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || mark(false));
  window.addEventListener('drop', (event) => {
    mark(false);
    if (event.defaultPrevented || !event.dataTransfer) return;
    event.preventDefault();
    const material = event.dataTransfer.getData(MATERIAL_DRAG_TYPE);
    if (Object.hasOwn(currentDoc().materials, material)) return selectMaterial(material);
    filesOfTransfer(event.dataTransfer).then(openFiles, showError);
  });
}

function listenForClipboard(): void {
  window.addEventListener('paste', (event) => {
    const files = [...(event.clipboardData?.files ?? [])].map((file) => fromFile(file));
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    const isJson = text.startsWith('{');
    // The panel's number fields keep the focus after an edit, and JSON can mean nothing to them.
    const isForField = isTyping(event.target) && !(isJson && (event.target as Element).closest('.controls'));
    if (isForField || (files.length === 0 && !isJson)) return;
    event.preventDefault();
    void openFiles(
      files.length > 0 ? files : [fromBytes({ name: 'Pasted.json', bytes: new TextEncoder().encode(text) })],
    );
  });
  window.addEventListener('copy', ({ target }) => {
    if (!isTyping(target) && !getSelection()?.toString()) copyJson();
  });
}

/** What the page hears wherever the pointer or the focus is. These last as long as it does. */
export function listenToPage(): void {
  listenForDrops();
  listenForClipboard();
  listenForActivity();
  window.addEventListener('keydown', runShortcut);
  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
    window.addEventListener(type, () => notePointer(type === 'pointerdown'), { capture: true });
  }
  // Panes that scroll would otherwise leave their pictures behind.
  window.addEventListener(
    'scroll',
    ({ target }) => target instanceof Element && target.querySelector('.pane') && redraw(),
    { capture: true },
  );
  window.addEventListener('beforeunload', (event) => hasUnsavedFiles() && event.preventDefault());
}
