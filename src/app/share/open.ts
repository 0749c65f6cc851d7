import { InputError } from '../../core/errors';
import { baseName, type NamedBytes } from '../../core/files';
import { assetLabel, fileIdsIn } from '../assets/asset-ids';
import { addAsset, readAsset } from '../assets/assets';
import type { Dropped } from '../import/dropped';
import { findLesson } from '../lessons/course';
import { showStep } from '../lessons/player';
import { useShowing } from '../lessons/showing';
import { enterSandbox } from '../state/store';
import { readLesson, type Shared } from './formats';
import { LINK_SOURCE, readLink } from './link';
import { LINK_PREFIX } from './link-prefix';
import { readProject } from './project';
import { setAddress } from './set-address';
import { workOf } from './view';

async function checkFilesHeld(value: unknown, source: string): Promise<void> {
  const missing: string[] = [];
  for (const id of fileIdsIn(value)) await readAsset(id).catch(() => missing.push(assetLabel(id)));
  if (missing.length === 0) return;
  throw new InputError(
    `${source}: it uses local files that this browser does not hold (${missing.slice(0, 5).join(', ')}). Ask for the project file, which holds them.`,
  );
}

function show({ view, lesson, step = 1 }: Shared, source: string): void {
  const work = workOf([view], source);
  if (lesson !== undefined) {
    showStep(typeof lesson === 'string' ? findLesson(lesson) : lesson, step - 1, work);
    return;
  }
  enterSandbox(work);
  useShowing.setState({ place: undefined, visiting: source === LINK_SOURCE ? 'a shared link' : source });
}

export async function openAddress({ hash, searchParams }: URL): Promise<void> {
  if (!hash.startsWith(LINK_PREFIX)) {
    showStep(
      findLesson(searchParams.get('lesson') || '1'),
      (Number.parseInt(searchParams.get('step') ?? '', 10) || 1) - 1,
    );
    return;
  }
  const shared = readLink(hash);
  await checkFilesHeld(shared, LINK_SOURCE);
  show(shared, LINK_SOURCE);
  setAddress(undefined, hash);
}

export async function openLessonFile({ name, bytes }: NamedBytes): Promise<void> {
  const lesson = readLesson(bytes, baseName(name));
  await checkFilesHeld(lesson, baseName(name));
  showStep(lesson, 0);
}

/** `name` is that of `project.json`, with the zip or the folder that it came in. */
export async function openProject({ name, bytes }: NamedBytes, dropped: Dropped[]): Promise<void> {
  const folder = name.slice(0, -baseName(name).length);
  const source = name.split('/')[0];
  const beside = dropped
    .filter((file) => file.name.startsWith(folder))
    .map((file) => ({ ...file, name: file.name.slice(folder.length) }));
  const { shared, files } = await readProject({ name: source, bytes }, beside);
  files.forEach(addAsset);
  show(shared, source);
  setAddress();
}
