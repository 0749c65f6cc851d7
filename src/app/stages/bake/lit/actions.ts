import { InputError } from '../../../../core/errors';
import { type NamedBytes, stemOf } from '../../../../core/files';
import { IMAGE_EXTENSIONS } from '../../../../core/image/formats';
import type { Raster } from '../../../../core/image/raster';
import { checkSameSize, type LitResult } from '../../../../core/lit/from-pictures';
import { MAX_PICTURES, sortBySide } from '../../../../core/lit/lights';
import type { Texels } from '../../../../core/material/texels';
import type { Green } from '../../../../core/normals/conventions';
import { type AssetId, assetLabel } from '../../../assets/asset-ids';
import { addAsset } from '../../../assets/assets';
import { readRaster } from '../../../assets/images';
import { workers } from '../../../assets/workers';
import { type Dropped, fromFile, imagesAlone, readDropped } from '../../../import/dropped';
import { addMaterial, patchStage, unusedName } from '../../../state/changes';
import { BLANK_MATERIAL } from '../../../state/document';
import { notify, runTask } from '../../../state/notices';
import { editLater, lastWins } from '../../../state/store';
import { pickFiles } from '../../../ui/file-dialogs';
import { fitPicture } from '../framing';
import { pngOf, texelsOf } from '../sculpt/results';
import { type LitParams, lightsOf } from './params';

export interface Solved extends Required<LitResult> {
  stem: string;
  green: Green;
  shown: { normals: Texels; color: Texels };
}

const readPicture = async (id: AssetId): Promise<{ id: AssetId; name: string; raster: Raster }> => ({
  id,
  name: assetLabel(id),
  raster: await readRaster(id),
});

/** What the names have in common: "hero" for hero_left and hero_right. */
function commonStem(names: string[]): string {
  const [first, ...rest] = names.map(stemOf);
  let length = first.length;
  while (rest.some((name) => !name.startsWith(first.slice(0, length)))) length--;
  return first.slice(0, length).replace(/[\s_.-]+$/, '') || 'lit';
}

export async function solve(params: LitParams): Promise<Solved> {
  const { lightAngle, shadow, linear, green, bits } = params;
  const lights = lightsOf(params);
  const pictures = (await Promise.all(params.pictures.map(readPicture))).map((picture, i) => ({
    ...picture,
    light: lights[i],
  }));
  const {
    normals,
    color = normals,
    pixels,
  } = await workers.run('sculpt', 'solveLitPictures', [pictures, { lightAngle, shadow, linear, green, bits }, true]);
  const shown = { normals: await texelsOf(normals), color: await texelsOf(color) };
  return {
    normals,
    color: color as Solved['color'],
    pixels,
    green,
    shown,
    stem: commonStem(pictures.map(({ name }) => name)),
  };
}

export async function contactSheetOf(pictures: AssetId[]): Promise<Texels> {
  return {
    ...(await workers.run('sculpt', 'contactSheet', [await Promise.all(pictures.map(readRaster))])),
    channels: 4,
  };
}

const beginOpening = lastWins();

/** Takes a whole set of pictures. A set that cannot be solved replaces nothing. */
export async function takeFiles(dropped: Dropped[]): Promise<Dropped[]> {
  const files = imagesAlone(dropped);
  if (files.length === 0) return dropped;
  if (files.length < 3 || files.length > MAX_PICTURES) {
    throw new InputError(
      `Give 3 to ${MAX_PICTURES} lit pictures together, not ${files.length}. To replace one, click it in the sidebar.`,
    );
  }
  const edit = beginOpening();
  const read = await Promise.all(files.map(async (file) => readPicture(addAsset(await readDropped(file)))));
  checkSameSize(read);
  const sorted = sortBySide(read);
  const pictures = sorted ?? read.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const patch = { pictures: pictures.map(({ id }) => id), ownLights: false, lights: [] };
  if (!edit((doc) => patchStage(doc, 'bakeLit', patch))) return [];
  fitPicture();
  if (!sorted) notify('These names do not say where each light stands. Check the lights in the sidebar.', 'warning');
  return [];
}

/** One picture for the slot, or a whole set. */
export async function choosePictures(pictures: AssetId[], slot?: number): Promise<void> {
  const accept = IMAGE_EXTENSIONS.map((extension) => `.${extension}`).join();
  const files = (await pickFiles({ accept, multiple: true })).map((file) => fromFile(file));
  if (files.length === 0) return;
  await runTask('Opening the pictures', async () => {
    if (files.length > 1 || slot === undefined) return takeFiles(files);
    const edit = editLater();
    const { id } = await readPicture(addAsset(await readDropped(files[0])));
    edit((doc) => patchStage(doc, 'bakeLit', { pictures: pictures.with(slot, id) }));
  });
}

function filesOf({ stem, color, normals }: Solved): Promise<[NamedBytes, NamedBytes]> {
  return Promise.all([pngOf(stem, color), pngOf(`${stem}_n`, normals)]);
}

export function makeSprite(solved: Solved): void {
  void runTask('Saving the maps', async () => {
    const { sendToSprites } = await import('../../sprites/guests');
    await sendToSprites(...(await filesOf(solved)), solved.green);
  });
}

export function makeMaterial(solved: Solved): void {
  const edit = editLater();
  void runTask('Saving the maps', async () => {
    const [map, normalMap] = (await filesOf(solved)).map(addAsset);
    const alphaMode = solved.normals.channels === 4 ? 'mask' : 'opaque';
    const settings = {
      ...BLANK_MATERIAL,
      map,
      normalMap,
      color: '#ffffff',
      green: solved.green,
      alphaMode,
    } as const;
    edit((doc) => ({ ...addMaterial(doc, { ...settings, name: unusedName(doc, solved.stem) }), stage: 'material' }));
  });
}
