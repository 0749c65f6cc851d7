import { safeFileName } from '../../core/files';
import { embedMaterial } from '../../core/material/bundle';
import { bundleOf } from '../assets/images';
import { selectedMaterial } from '../state/document';
import { notify, runTask } from '../state/notices';
import { currentDoc } from '../state/store';
import { download } from '../ui/file-dialogs';
import { snapshotView } from '../view/snapshot';

const selectedJson = async (): Promise<string> => embedMaterial(await bundleOf(selectedMaterial(currentDoc())));
export const selectedFileName = (): string => safeFileName(selectedMaterial(currentDoc()).name);

export function downloadJson(): void {
  const name = `${selectedFileName()}.json`;
  void runTask('Saving the material', async () => download(name, await selectedJson()));
}

export function copyJson(): void {
  void runTask('Copying the material', async () => {
    if (!navigator.clipboard)
      throw new Error('This browser allows no copying on a page served over plain HTTP. Download the JSON instead.');
    await navigator.clipboard.writeText(await selectedJson());
    notify('Copied the material as JSON, with its textures.');
  });
}

export function downloadPicture(): void {
  const name = `${selectedFileName()}-${currentDoc().stage}.png`;
  void runTask('Saving the picture', async () => download(name, await snapshotView()));
}
