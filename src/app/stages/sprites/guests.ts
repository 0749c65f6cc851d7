import { baseName, type NamedBytes, type ReadRelative } from '../../../core/files';
import { isImageName } from '../../../core/image/formats';
import type { Green } from '../../../core/normals/conventions';
import { hintFromName } from '../../../core/slot-names';
import { normalPageName, sourceKind } from '../../../core/sprites/names';
import type { BakedSheet } from '../../../core/sprites/pages';
import { MIN_FRAME_PX, spriteBakeSchema } from '../../../core/sprites/schema';
import { addAsset, readAsset } from '../../assets/assets';
import { rememberRecent } from '../../assets/recent';
import { workers } from '../../assets/workers';
import { type Dropped, readDropped, readerBeside } from '../../import/dropped';
import { patchStage } from '../../state/changes';
import type { Doc } from '../../state/document';
import { notify, runTask } from '../../state/notices';
import { readStageParams } from '../../state/stage-params';
import { currentDoc, editLater } from '../../state/store';
import type { DeriveContext } from '../../state/use-derived';
import { type Guest, guestSchema, MOST_GUESTS, spritesSchema } from './params';

/** The scene's closest view is about twice life size. */
const MAX_SHOWN_FRAME_PX = 400;

export interface GuestSheets {
  sheet: BakedSheet;
  shown: BakedSheet;
  notes: string[];
}

const recentSheets = rememberRecent<GuestSheets>(2 * MOST_GUESTS);
const guestsOf = (doc: Doc): Guest[] => readStageParams(doc.stages.sprites, spritesSchema).guests;
const keyOf = (guest: Guest): string => JSON.stringify(guestSchema.parse(guest));

async function makeSheets(
  guest: Guest,
  readRelative: ReadRelative,
  { signal, report }: DeriveContext,
): Promise<GuestSheets> {
  const { name: fileName, bytes } = await readAsset(guest.file);
  const size = guest.size > 0 ? Math.max(MIN_FRAME_PX, guest.size) : undefined;
  // A user's own normal map is shown as it came.
  const bake = spriteBakeSchema.parse({ ...guest, size, fullNormals: guest.kind !== 'model' });
  const own = { ...guest, columns: guest.columns || undefined, rows: guest.rows || undefined };
  return workers.run(
    'sprites',
    'sheetToShow',
    [{ fileName, bytes, bake, own }, MAX_SHOWN_FRAME_PX, readRelative, report],
    { signal },
  );
}

const readKept = (guest: Guest, path: string): Promise<Uint8Array> =>
  Object.hasOwn(guest.beside, path)
    ? readAsset(guest.beside[path]).then(({ bytes }) => bytes)
    : Promise.reject(new Error('it was not opened with it.'));

export function sheetsOfGuest(guest: Guest, context: DeriveContext): Promise<GuestSheets> {
  return recentSheets(keyOf(guest), () => makeSheets(guest, (path) => readKept(guest, path), context));
}

/** A file opened again takes its old place. Past the last place, the oldest guest leaves. */
function withGuest(doc: Doc, guest: Guest): Doc {
  const others = guestsOf(doc).filter(({ file }) => baseName(file) !== baseName(guest.file));
  if (others.length === MOST_GUESTS)
    notify(`The camp has ${MOST_GUESTS} places, so ${baseName(others[0].file)} has left. Undo brings it back.`);
  const guests = [...others, guest].slice(-MOST_GUESTS);
  return { ...patchStage(doc, 'sprites', { guests, sheet: guest.file, focus: 'camp' }), stage: 'sprites' };
}

/** Bakes first, so that a file that fails never joins the document. What it reads through `readMore` is kept with it. */
async function welcome(guest: Guest, readMore?: ReadRelative): Promise<void> {
  const read = async (path: string): Promise<Uint8Array> => {
    if (readMore && !Object.hasOwn(guest.beside, path))
      guest.beside[path] = addAsset({ name: path, bytes: await readMore(path) });
    return readKept(guest, path);
  };
  const edit = editLater();
  const controller = new AbortController();
  const bake = async (report: DeriveContext['report']): Promise<void> => {
    const sheets = await makeSheets(guest, read, { signal: controller.signal, report });
    await recentSheets(keyOf(guest), async () => sheets);
    edit((doc) => withGuest(doc, guest));
  };
  await runTask(`Baking ${baseName(guest.file)}`, bake, () => controller.abort());
}

const withNormalMap = (guest: Guest, map: NamedBytes): Guest => ({
  ...guest,
  beside: { [normalPageName(baseName(guest.file))]: addAsset(map) },
});

/** Stands a picture with its normal map in the scene, and goes there. */
export function sendToSprites(colour: NamedBytes, normalMap: NamedBytes, green: Green = 'up'): Promise<void> {
  return welcome(withNormalMap(guestSchema.parse({ file: addAsset(colour), kind: 'picture', green }), normalMap));
}

/** Models, atlases and pictures join the scene. Gives back the files that are none of these, nor part of one. */
export async function takeSpriteFiles(files: Dropped[]): Promise<Dropped[]> {
  const used = new Set<Dropped>();
  const guestFrom = async (file: Dropped, kind: Guest['kind']): Promise<Guest> =>
    guestSchema.parse({ file: addAsset(await readDropped(file)), kind });
  let hasOwner = false;
  for (const file of files.filter(({ name }) => !isImageName(name))) {
    const isJson = /\.json$/i.test(file.name);
    const kind = sourceKind(file.name, isJson ? await file.read() : undefined);
    hasOwner ||= isJson || kind !== undefined;
    if (!kind) continue;
    used.add(file);
    await welcome(await guestFrom(file, kind), readerBeside(file, files, used));
  }
  // Pictures that came with a model, an atlas or a material are theirs, used or not.
  if (hasOwner) return used.size > 0 ? files.filter((file) => !used.has(file) && /\.json$/i.test(file.name)) : files;

  const images = files.filter(({ name }) => isImageName(name));
  const maps = images.filter(({ name }) => hintFromName(name).slot === 'normalMap');
  const pictures = images.filter((image) => !maps.includes(image));
  for (const picture of pictures.slice(-MOST_GUESTS)) {
    const guest = await guestFrom(picture, 'picture');
    const isPair = pictures.length === 1 && maps.length === 1;
    await welcome(
      isPair ? withNormalMap(guest, await readDropped(maps[0])) : guest,
      readerBeside(picture, files, used),
    );
  }
  if (pictures.length > 0) return [];
  const bare = guestsOf(currentDoc()).findLast(({ kind }) => kind === 'picture');
  if (!bare || maps.length !== 1) return files;
  await welcome(withNormalMap(bare, await readDropped(maps[0])));
  return [];
}
