import { safeFileName } from '../../core/files';
import { fileIdsIn } from '../assets/asset-ids';
import { readAsset } from '../assets/assets';
import { isBundled } from '../lessons/course';
import type { LessonContent } from '../lessons/lesson-type';
import { leave, workOfStep } from '../lessons/player';
import { useShowing } from '../lessons/showing';
import type { Doc } from '../state/document';
import { notify, runTask } from '../state/notices';
import { edit, setCamera, useStore } from '../state/store';
import { download } from '../ui/file-dialogs';
import { type Shared, writeLesson } from './formats';
import { inSight } from './in-sight';
import { keptIn } from './keep';
import { writeLink } from './link';
import { patchBetween } from './merge-patch';
import { writeProject } from './project';
import { addressOf } from './set-address';
import { viewOf } from './view';

function sharedNow(doc: Doc): Shared {
  const view = viewOf({ doc, camera: useStore.getState().camera });
  const { place } = useShowing.getState();
  if (!place) return { view };
  return { view, lesson: isBundled(place.lesson) ? place.lesson.id : place.lesson, step: place.index + 1 };
}

/** The address of exactly what is showing, and the user's files that it needs. */
export function linkNow(): { address: string; fileIds: string[] } {
  const { doc, camera } = useStore.getState();
  const { place } = useShowing.getState();
  if (place && isBundled(place.lesson) && !patchBetween(workOfStep(place), { doc, camera })) {
    return { address: addressOf({ lesson: place.lesson.id, step: place.index + 1 }), fileIds: [] };
  }
  const shared = sharedNow(inSight(doc));
  return { address: addressOf(undefined, writeLink(shared)), fileIds: fileIdsIn(shared) };
}

function saveProject(name: string, shared: Shared): void {
  void runTask('Saving the project', async () => download(name, await writeProject(shared, readAsset)));
}

export function downloadProject(): void {
  const { doc } = useStore.getState();
  const name = useShowing.getState().place?.lesson.title ?? doc.materials[doc.selected]?.name ?? '';
  saveProject(`${safeFileName(name, 'project')}.normal-lab.zip`, sharedNow(doc));
}

/** As JSON, or as a project if it needs local files. */
export function downloadLesson(lesson: LessonContent): void {
  const stem = `${safeFileName(lesson.title, 'lesson')}.lesson`;
  if (fileIdsIn(lesson).length === 0) download(`${stem}.json`, writeLesson(lesson));
  else saveProject(`${stem}.zip`, { view: viewOf(workOfStep({ lesson, index: 0 })), lesson, step: 1 });
}

/** Ends a lesson or a link, and carries on from its picture. */
export function keepAsOwn(): void {
  const { doc, camera } = useStore.getState();
  leave();
  edit((own) => keptIn(own, doc));
  setCamera(camera);
  notify('This view is now your work. Your own materials are still on the shelf, and Undo goes back.');
}
