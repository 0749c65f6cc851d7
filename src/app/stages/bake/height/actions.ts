import { baseName, type NamedBytes } from '../../../../core/files';
import { IMAGE_EXTENSIONS } from '../../../../core/image/formats';
import type { MapKind } from '../../../../core/normals/recipe';
import { MAP_SUFFIXES } from '../../../../core/normals/suffixes';
import { hintFromName } from '../../../../core/slot-names';
import { addAsset, readAsset } from '../../../assets/assets';
import { diagnoseAsset } from '../../../assets/diagnoses';
import { workers } from '../../../assets/workers';
import { type Dropped, fromFile, imagesAlone, readDropped } from '../../../import/dropped';
import { patchMaterial, patchStage } from '../../../state/changes';
import { selectedMaterial } from '../../../state/document';
import { notify, runTask } from '../../../state/notices';
import { currentDoc, editLater, lastWins } from '../../../state/store';
import { download, pickFiles } from '../../../ui/file-dialogs';
import { fitPicture } from '../framing';
import { drawCover } from './cover';
import { COVER_LOOK, heightParamsSchema, IMAGE_LOOK, type HeightParams } from './params';
import type { Bake } from './use-bake';

/** What belonged to the last image goes with it; the user's conventions for the result stay. */
export function showImage(patch: Partial<HeightParams>, edit = editLater()): void {
  const { readAs, strokes, channel, invert, edge } = heightParamsSchema.parse({});
  const fresh = { readAs, strokes, channel, invert, edge, ...(patch.image ? IMAGE_LOOK : COVER_LOOK), ...patch };
  if (edit((doc) => patchStage(doc, 'bake', fresh))) fitPicture();
}

const beginOpening = lastWins();

/** Reads the file through first, so that a bad one replaces nothing. Of several that overlap, the last asked for wins. */
async function openImage(file: Dropped, as: 'source' | 'detail'): Promise<void> {
  const edit = beginOpening();
  await runTask(`Opening ${baseName(file.name)}`, async () => {
    const id = addAsset(await readDropped(file));
    const { kind } = await diagnoseAsset(id);
    if (as === 'detail') edit((doc) => patchStage(doc, 'bake', { detail: id }));
    else showImage({ image: id, readAs: kind === 'normal' ? 'normals' : 'heights' }, edit);
  });
}

/** Takes a lone image, or the height map of a set. Models and materials go on to the shell. */
export async function takeFiles(dropped: Dropped[]): Promise<Dropped[]> {
  const files = imagesAlone(dropped);
  if (files.length === 0) return dropped;
  const chosen = files.find(({ name }) => hintFromName(name).slot === 'heightMap') ?? files[0];
  await openImage(chosen, 'source');
  if (files.length > 1) notify(`Baking ${baseName(chosen.name)}. For many files at once, use “normal-lab bake”.`);
  return [];
}

export async function chooseImage(as: 'source' | 'detail'): Promise<void> {
  const [file] = await pickFiles({ accept: IMAGE_EXTENSIONS.map((extension) => `.${extension}`).join() });
  if (file) await openImage(fromFile(file), as);
}

export function showCurrentMaterial(): void {
  const { heightMap, normalMap, depth } = selectedMaterial(currentDoc());
  showImage(heightMap ? { image: heightMap, depth } : { image: normalMap, readAs: 'normals' });
}

async function fileOf({ source, make }: Required<Bake>, kind: MapKind): Promise<NamedBytes> {
  const map = await make(kind);
  const bytes = await workers.run('bake', 'writeMapFile', [map, 'png'], { transfer: [map.data.buffer as ArrayBuffer] });
  return { name: `${source.stem}${MAP_SUFFIXES[kind]}.png`, bytes };
}

export function downloadMap(bake: Required<Bake>, kind: MapKind): void {
  void runTask('Baking the file', async () => {
    const { name, bytes } = await fileOf(bake, kind);
    download(name, bytes);
  });
}

export function showAsSprite(bake: Required<Bake>, { image, title, green }: HeightParams): void {
  void runTask('Baking the file', async () => {
    const colour = image
      ? await readAsset(image)
      : { name: 'cover.png', bytes: await workers.run('image', 'writeImage', [drawCover(title, 'colour'), 'png']) };
    const { sendToSprites } = await import('../../sprites/guests');
    await sendToSprites(colour, await fileOf(bake, 'normals'), green);
  });
}

/** With its heights and depth, so that parallax shows the same relief as the normals. */
export function putOnMaterial(bake: Required<Bake>, { green, depth }: HeightParams): void {
  const { selected } = currentDoc();
  const { name } = selectedMaterial(currentDoc());
  const edit = editLater();
  void runTask('Baking the files', async () => {
    const files = await Promise.all([fileOf(bake, 'normals'), fileOf(bake, 'height')]);
    const [normalMap, heightMap] = files.map(addAsset);
    const maps = {
      normalMap,
      heightMap,
      green,
      depth: Math.min(1, Number((bake.source.depth ?? depth).toPrecision(3))),
    };
    edit((doc) => patchMaterial(doc, { ...maps, normalFormat: 'rgb', normalScale: 1 }, selected));
    notify(`“${name}” now has these normals and heights. See it in the Material stage, or undo.`);
  });
}
