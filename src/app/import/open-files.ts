import { useEffect, useLayoutEffect, useRef } from 'react';
import { baseName, extensionOf } from '../../core/files';
import type { TextureSlot } from '../../core/material/defaults';
import { selectedMaterial } from '../state/document';
import { dismiss, type Notice, notify, runTask, showError } from '../state/notices';
import { currentDoc, editLater, type LaterEdit, setCamera } from '../state/store';
import { type Dropped, unpackZips } from './dropped';
import { describePlacing, type FoundImage } from './image-sets';
import { place, placeImages } from './place';
import { type Found, readFiles, readImageFile } from './read-files';

/** Takes the files that it knows, and gives back the rest. */
export type TakeFiles = (files: Dropped[]) => Promise<Dropped[]>;

/** The newest first, so that the stage on show is asked before the shell. */
const takers: TakeFiles[] = [];

/** While the component is mounted, `take` gets the first look at every opened file. */
export function useTakeFiles(take: TakeFiles): void {
  const latest = useRef(take);
  useLayoutEffect(() => {
    latest.current = take;
  });
  useEffect(() => {
    const taker: TakeFiles = (files) => latest.current(files);
    takers.unshift(taker);
    return () => void takers.splice(takers.indexOf(taker), 1);
  }, []);
}

// When loads overlap, the last one asked for wins. Requests are numbered, and each thing that one can set remembers
// the newest that did.
type Target = 'model' | 'material' | TextureSlot;
const setBy = new Map<Target, number>();
let requests = 0;

export interface Request {
  number: number;
  edit: LaterEdit;
}

export const newRequest = (): Request => ({ number: ++requests, edit: editLater() });

function wins({ number }: Request, target: Target): boolean {
  if (number < (setBy.get(target) ?? 0)) return false;
  setBy.set(target, number);
  return true;
}

/** Call when the user picks from the shelf, so that a slow load that began earlier does not displace the choice. */
export function noteChoice(target: 'model' | 'material'): void {
  wins(newRequest(), target);
}

/** Adds what was read, as one undo step. A model or material that has been overtaken joins the shelf unshown. */
export function placeFound(found: Found, request: Request): void {
  const images = found.images.filter(({ slot }) => wins(request, slot));
  if (found.models.length + found.materials.length + images.length === 0) return;
  const lostModel = found.models.length > 0 && !wins(request, 'model');
  const lostMaterial = found.materials.length > 0 && !wins(request, 'material');
  const shownModel = currentDoc().model;
  let placed: ReturnType<typeof place> | undefined;
  const isOnShow = request.edit((doc) => {
    const { model, selected, pose } = doc;
    placed = place(doc, { ...found, images });
    return lostModel || lostMaterial ? { ...placed.doc, model, selected, pose } : placed.doc;
  });
  if (!placed || !isOnShow) return;
  if (currentDoc().model !== shownModel) setCamera();
  if (placed.materials.length > 1)
    notify(
      `${placed.materials.length} materials have joined the shelf. The Compare stage shows up to four side by side.`,
    );
  else if (placed.images.length > 0 && placed.images.length <= 3) announce(placed.images);
  const taken = new Set(placed.images);
  const left = taken.size > 0 ? images.filter((image) => !taken.has(image)).map(({ name }) => baseName(name)) : [];
  if (left.length > 0)
    notify(
      `Passed over: ${left.slice(0, 6).join(', ')}${left.length > 6 ? ' and more' : ''}. Drop one on a slot to use it.`,
    );
}

function announce(images: FoundImage[]): void {
  const { normalMap, technique } = selectedMaterial(currentDoc());
  const showsNothing = normalMap && technique === 'normal' && images.every(({ slot }) => slot === 'heightMap');
  const advice = showsNothing ? ['To see it, choose a parallax technique, or remove the normal map.'] : [];
  notify([...images.map(describePlacing), ...advice].join(' '));
}

export function labelFor(files: Dropped[]): string {
  return `Opening ${files.length === 1 ? baseName(files[0].name) : `${files.length} files`}`;
}

/** Unpacks zips, and offers the files to whoever has asked for them. Gives back the rest. */
export async function offerFiles(files: Dropped[]): Promise<Dropped[]> {
  let rest = await unpackZips(files);
  for (const take of takers.slice()) if (rest.length > 0) rest = await take(rest);
  if (rest.some(({ name }) => extensionOf(name) === 'vox'))
    rest = await (await import('../stages/sprites/guests')).takeSpriteFiles(rest);
  return rest;
}

/** A warning is about the page, such as that its storage is full, and still holds. */
const isAboutEarlierFiles = ({ kind }: Notice): boolean => kind !== 'warning';

/** The one way in for files, from a drop, a picker or the clipboard. */
export async function openFiles(files: Dropped[]): Promise<void> {
  if (files.length === 0) return;
  const request = newRequest();
  dismiss(isAboutEarlierFiles);
  await runTask(labelFor(files), async (report) => {
    placeFound(await readFiles(await offerFiles(files), showError, report), request);
  });
}

/** For an image that the user has aimed at one slot, whatever it is called. */
export async function openIntoSlot(file: Dropped, slot: TextureSlot): Promise<void> {
  const request = newRequest();
  dismiss(isAboutEarlierFiles);
  const { selected } = currentDoc();
  const image = await runTask(labelFor([file]), () => readImageFile(file, slot));
  if (!image || !wins(request, slot)) return;
  if (request.edit((doc) => placeImages(doc, [image], selected)) && slot === 'normalMap') announce([image]);
}
