import { createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { InputError } from '../../core/errors';
import { baseName, type NamedBytes, stemOf } from '../../core/files';
import { type GltfContainer, openGltf } from '../../core/gltf/container';
import { embeddedImage } from '../../core/model/own-materials';
import { notify } from '../state/notices';
import { type AssetId, assetLabel, fileId, parseAssetId } from './asset-ids';
import { rememberRecent } from './recent';
import { workers } from './workers';

let database: UseStore | undefined;
/** Opened on first use, inside a promise, because blocked storage throws. */
const inDatabase = async <T>(work: (store: UseStore) => Promise<T>): Promise<T> =>
  work((database ??= createStore('normal-lab', 'files')));

/** Files that IndexedDB does not hold yet, or would not take. */
const unsaved = new Map<AssetId, Uint8Array>();
const addedNow = new Set<AssetId>();
const recentFiles = rememberRecent<NamedBytes>(256 * 2 ** 20, ({ bytes }) => bytes.length);
const recentModels = rememberRecent<GltfContainer>(2);

/** Keeps a file of the user's, across reloads, and gives the id by which the document refers to it. */
export function addAsset(file: NamedBytes): AssetId {
  const id = fileId(file);
  if (addedNow.has(id)) return id;
  addedNow.add(id);
  // A view is stored with all of the buffer behind it.
  const bytes = file.bytes.length === file.bytes.buffer.byteLength ? file.bytes : file.bytes.slice();
  unsaved.set(id, bytes);
  inDatabase((store) => set(id, bytes, store)).then(
    () => unsaved.delete(id),
    () => notify(`This browser’s storage is full or blocked, so ${baseName(id)} will not survive a reload.`, 'warning'),
  );
  return id;
}

export const hasUnsavedFiles = (): boolean => unsaved.size > 0;

/** The bytes are shared: copy them before changing them or transferring them to a worker. */
export function readAsset(id: AssetId): Promise<NamedBytes> {
  return recentFiles(id, async () => {
    const parsed = parseAssetId(id);
    if (parsed.kind === 'bundled') return { name: baseName(id), bytes: await fetchBytes(id, baseName(id)) };
    if (parsed.kind === 'image') {
      const { name, bytes } = embeddedImage(
        await openModelAsset(parsed.source),
        parsed.index,
        assetLabel(parsed.source),
      );
      return { name, bytes: bytes.slice() };
    }
    if (parsed.kind === 'repack') {
      const source = await readAsset(parsed.source);
      const bytes = await workers.run('texture', 'repackFile', [source, parsed.from, parsed.to]);
      return { name: `${stemOf(source.name)}_${parsed.to}.png`, bytes };
    }
    const bytes = unsaved.get(id) ?? (await inDatabase((store) => get<Uint8Array>(id, store)).catch(() => undefined));
    if (!bytes) throw new InputError(`${assetLabel(id)}: this browser does not hold that file. Drop it in again.`);
    return { name: baseName(id), bytes };
  });
}

/** A model asset is always one self-contained .glb, whatever its name. */
export function openModelAsset(id: AssetId): Promise<GltfContainer> {
  return recentModels(id, async () => openGltf((await readAsset(id)).bytes, assetLabel(id)));
}

/** `path` is relative to the site. */
export async function fetchBytes(path: string, name: string): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new InputError(`${name}: it could not be loaded from the playground’s server.`);
  return new Uint8Array(await response.arrayBuffer());
}

const thumbnailKey = (id: AssetId): string => `thumbnail:${id}`;

export function storeThumbnail(id: AssetId, dataUrl: string): void {
  // Losing a thumbnail loses nothing.
  inDatabase((store) => set(thumbnailKey(id), dataUrl, store)).catch(() => {});
}

export function storedThumbnail(id: AssetId): Promise<string | undefined> {
  return inDatabase((store) => get<string>(thumbnailKey(id), store)).catch(() => undefined);
}

/** Deletes the stored files whose hash appears nowhere in `savedText`, which may be work that we cannot parse. */
export async function forgetFilesExcept(savedText: string): Promise<void> {
  const isUnused = (key: string): boolean => {
    const [hash = key] = /file:[\da-f]{16}/.exec(key) ?? [];
    return !savedText.includes(hash) && ![...addedNow].some((id) => id.startsWith(hash));
  };
  await inDatabase(async (store) => delMany((await keys<string>(store)).filter(isUnused), store)).catch(() => {});
}
