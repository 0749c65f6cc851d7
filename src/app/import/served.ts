import { messageOf } from '../../core/errors';
import { baseName, extensionOf } from '../../core/files';
import { isImageName } from '../../core/image/formats';
import { SERVED_EVENTS_PATH, SERVED_TAG_ID, type ServedFiles, servedUrl } from '../../core/served';
import { fetchBytes } from '../assets/assets';
import { addMaterial } from '../state/changes';
import { dismiss, notify, runTask, showError } from '../state/notices';
import { currentDoc, editOwnWork } from '../state/store';
import type { Dropped } from './dropped';
import { labelFor, newRequest, offerFiles, placeFound } from './open-files';
import { placeAgain } from './place';
import { type Found, readFiles } from './read-files';

/** What this tab has made of the command's files so far. It outlasts a reload, which therefore keeps the user's tuning. */
interface Opened extends ServedFiles {
  found: Found;
  materialIds: Record<string, string>;
}

const OPENED_KEY = 'normal-lab/served';
const STALE = 'The last good version stays on show.';

function recall(): Opened | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(OPENED_KEY) ?? '') as Opened;
  } catch {
    return undefined;
  }
}

function remember(opened: Opened): Opened {
  try {
    sessionStorage.setItem(OPENED_KEY, JSON.stringify(opened));
  } catch {
    // Without storage no work survives a reload, so opening the files afresh is right.
  }
  return opened;
}

/** Each file's newest good reading, so that a half-written one does not break the chain. */
function newest<Item extends { name: string }>(before: Item[] = [], after: Item[]): Item[] {
  return [...before.filter(({ name }) => !after.some((item) => item.name === name)), ...after];
}

async function open(served: ServedFiles, before?: Opened): Promise<Opened | undefined> {
  if (before && JSON.stringify(before.files) === JSON.stringify(served.files)) return before;
  const request = newRequest();
  const files: Dropped[] = served.files.map(({ name }) => ({
    name,
    read: () => fetchBytes(servedUrl(name), baseName(name)),
  }));
  dismiss(({ kind, text }) => kind === 'error' || text.endsWith(STALE));
  const onError = before ? (error: unknown): void => notify(`${messageOf(error)} ${STALE}`, 'warning') : showError;
  const found = await runTask(labelFor(files), async (report) => readFiles(await offerFiles(files), onError, report));
  if (!found) return before;

  const materialIds = { ...before?.materialIds };
  if (before) editOwnWork((doc) => placeAgain(doc, before.found, found, materialIds));
  const unseen = <Item extends { name: string }>(items: Item[], seen: Item[] = []): Item[] =>
    items.filter(({ name }) => !seen.some((item) => item.name === name));
  const { models, materials, images } = before?.found ?? {};
  const fresh = {
    models: unseen(found.models, models),
    materials: unseen(found.materials, materials),
    images: unseen(found.images, images),
  };
  placeFound(fresh, request);
  // Adding a material that the shelf has already only selects it, which tells us its id.
  for (const { name, settings } of fresh.materials) materialIds[name] = addMaterial(currentDoc(), settings).selected;
  return remember({
    ...served,
    materialIds,
    found: {
      models: newest(models, found.models),
      materials: newest(materials, found.materials),
      images: newest(images, found.images),
    },
  });
}

export const hasServedFiles = (): boolean => document.getElementById(SERVED_TAG_ID) !== null;

/** Opens the files of `normal-lab open`, and follows them as they are saved. `listening` waits for the page. */
export async function openServedFiles(listening: Promise<void>): Promise<void> {
  const served = JSON.parse(document.getElementById(SERVED_TAG_ID)?.textContent ?? '') as ServedFiles;
  // The page itself takes lessons, projects and Unity files. Models and images need not wait for it.
  if (served.files.some(({ name }) => !isImageName(name) && !['glb', 'gltf', 'bin'].includes(extensionOf(name))))
    await listening;
  const recalled = recall();
  let opening = open(served, recalled?.run === served.run ? recalled : undefined);
  await opening;
  const events = new EventSource(SERVED_EVENTS_PATH);
  events.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const next = JSON.parse(data) as ServedFiles;
    opening = opening.then((before) => open(next, before?.run === next.run ? before : undefined));
  });
}
