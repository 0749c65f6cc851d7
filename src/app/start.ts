import { hasServedFiles, openServedFiles } from './import/served';
import { wornMaterials } from './state/document';
import { restoreAndKeepSaving } from './state/saved-work';
import { currentDoc } from './state/store';
import { leaseLook } from './view/look';

/** Starts on what the first picture needs, and then loads the page around it. */
export async function start(): Promise<void> {
  await restoreAndKeepSaving();
  let onListening = (): void => {};
  const opening = hasServedFiles() ? openServedFiles(new Promise((resolve) => (onListening = resolve))) : undefined;
  if (!opening) {
    const lease = leaseLook({ model: currentDoc().model, materials: wornMaterials(currentDoc()) });
    // The stage asks for the same, and reports a failure.
    void lease.value.catch(() => {}).then(() => lease.release());
  }
  await (await import('./shell/mount')).mount(opening, onListening);
}
