import type { ExportTarget, UnityShaderChoice } from '../../core/export/schema';
import { safeFileName } from '../../core/files';
import { embedMaterial } from '../../core/material/bundle';
import { bundleOf } from '../assets/images';
import { selectedMaterial } from '../state/document';
import { dismiss, notify, runTask } from '../state/notices';
import { currentDoc } from '../state/store';
import { download } from '../ui/file-dialogs';
import { snapshotView } from '../view/snapshot';

export const selectedFileName = (): string => safeFileName(selectedMaterial(currentDoc()).name);

export const downloadJson = (): void => downloadExport('json');

export async function copyText(text: string): Promise<void> {
  if (!navigator.clipboard) throw new Error('This browser allows no copying on a page served over plain HTTP.');
  await navigator.clipboard.writeText(text);
}

export function copyJson(): void {
  void runTask('Copying the material', async () => {
    await copyText(embedMaterial(await bundleOf(selectedMaterial(currentDoc()))));
    notify('Copied the material as JSON, with its textures.');
  });
}

/** The document is read at once, so that an edit made while the export runs is no part of it. */
export function downloadExport(to: ExportTarget, shader?: UnityShaderChoice): void {
  const doc = currentDoc();
  void runTask('Exporting', async () => {
    const { file, notes } = await (await import('./export-document')).exportDocument(doc, to, shader);
    download(file.name, file.bytes);
    // Each export's notes replace the last one's.
    dismiss(({ text }) => text.startsWith('Saved '));
    if (notes.length > 0) notify(`Saved ${file.name}. ${notes.join(' ')}`, 'warning');
  });
}

export function downloadPicture(): void {
  const name = `${selectedFileName()}-${currentDoc().stage}.png`;
  void runTask('Saving the picture', async () => download(name, await snapshotView()));
}
