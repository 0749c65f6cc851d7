import { InputError, isInputError, messageOf } from '../errors';
import { baseName, extensionOf, type ReadRelative, stemOf } from '../files';
import { type Raster, toRgba8 } from '../image/raster';
import { readImage } from '../image/read';
import { parseParams } from '../params';
import { parseAtlas } from './atlas';
import { gridFrames } from './grid';
import { normalPageName } from './names';
import { checkFramesFit, checkSameShape, holdsNormals, ownNormalPage } from './own-sheet';
import { type OwnSheetOptions, ownSheetSchema } from './schema';
import { plainOrder, type SpriteSheet } from './sheet';

/**
 * Reads an atlas JSON with its pages, or one picture as a grid. Normal pages are read only when the sheet's `normals`
 * is called. `onNote` hears of anything that had to be guessed.
 */
export async function readSpriteSheet(
  bytes: Uint8Array,
  fileName: string,
  readRelative: ReadRelative,
  options: OwnSheetOptions = {},
  onNote?: (note: string) => void,
): Promise<SpriteSheet> {
  const settings = parseParams(ownSheetSchema, options, `${fileName} options`);
  const readBeside: ReadRelative = (path) =>
    readRelative(path).catch((error: unknown) => {
      throw isInputError(error) ? error : new InputError(`${fileName}: it needs ${path}, but ${messageOf(error)}`);
    });
  const atlas = extensionOf(fileName) === 'json' ? parseAtlas(bytes, fileName) : undefined;
  const sources = atlas?.pages.map(({ image, normalMap }) => ({
    image: image ?? `${stemOf(fileName)}.png`,
    normalMap,
  })) ?? [{ image: baseName(fileName), normalMap: undefined }];
  const pages = await Promise.all(
    sources.map(async ({ image }) =>
      toRgba8(await (atlas ? readImage(await readBeside(image), image) : readImage(bytes, fileName))),
    ),
  );
  const frames = atlas?.frames ?? gridFrames(pages[0], fileName, settings);
  checkFramesFit(frames, pages, fileName);
  if (atlas?.lost.length) onNote?.(`${fileName}: a sheet cannot hold ${atlas.lost.join(', ')}.`);
  if (!atlas && frames.length > 1) {
    onNote?.(`${fileName}: read as ${frames.length} frames of ${frames[0].width} × ${frames[0].height}.`);
  }

  async function readNormalPage(page: number): Promise<Raster<Uint8Array>> {
    const { image, normalMap: named } = sources[page];
    const path = named ?? normalPageName(image);
    const orBevel = (error: unknown): undefined => {
      if (named || settings.normals === 'file') throw error;
      onNote?.(`${image}: there is no ${path}, so its normals come from a bevel of its outline and its luminance.`);
    };
    const file = settings.normals === 'bevel' ? undefined : await readBeside(path).catch(orBevel);
    let normalMap = file && (await readImage(file, path));
    if (normalMap && atlas?.isOurs) {
      checkSameShape(normalMap, pages[page], path);
      return toRgba8(normalMap);
    }
    // `walk_n.png` may be the walk to the north.
    if (normalMap && !named && settings.normals === 'auto' && !holdsNormals(normalMap, path)) {
      onNote?.(`${image}: ${path} holds no normals, so they come from a bevel. --normals file uses it anyway.`);
      normalMap = undefined;
    }
    const onPage = frames.filter((frame) => frame.page === page);
    return ownNormalPage({ color: pages[page], normalMap }, onPage, settings, path, onNote);
  }

  const { directions, clips, fps } = atlas ?? plainOrder(frames.length);
  const normals = (): Promise<Raster<Uint8Array>[]> => Promise.all(pages.map((_, page) => readNormalPage(page)));
  return { name: stemOf(fileName), frames, directions, clips, fps, pages, normals };
}

async function fetchBytes(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new InputError(`${url.href}: cannot be loaded: HTTP ${response.status}.`);
  // Development servers answer with the app's page where a file is missing.
  if (response.headers.get('content-type')?.startsWith('text/html')) {
    throw new InputError(`${url.href}: cannot be loaded: the server sent a web page in its place.`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

const nothingBeside: ReadRelative = () =>
  Promise.reject(new Error('a data or blob URL has no files beside it. Use createSpriteSheet, or normals: "bevel".'));

/** Fetches an atlas or a picture. A missing `_n` map is an error unless `normals` is `'auto'` or `'bevel'`. */
export async function loadSpriteSheet(url: string | URL, options: OwnSheetOptions = {}): Promise<SpriteSheet> {
  const base = new URL(url, globalThis.location?.href);
  const beside: ReadRelative = (path) => fetchBytes(new URL(path.split('/').map(encodeURIComponent).join('/'), base));
  // Bundlers inline small pictures as data URLs, which have no name and nothing beside them.
  const isNameless = base.protocol === 'data:' || base.protocol === 'blob:';
  const fileName = isNameless ? 'sprite' : decodeURIComponent(baseName(base.pathname));
  return readSpriteSheet(await fetchBytes(base), fileName, isNameless ? nothingBeside : beside, {
    normals: 'file',
    ...options,
  });
}
