import { extensionOf } from '../files';
import { guidOfMeta } from './meta';

/** A file that is read only if it turns out to be needed. */
export interface LazyFile {
  name: string;
  read(): Promise<Uint8Array>;
}

export interface ProjectAsset {
  name: string;
  meta: string;
  /** Absent if only the .meta was given. */
  file?: LazyFile;
}

export type FindAsset = (guid: string) => Promise<ProjectAsset | undefined>;

/** No material refers to these, and they are most of a large project. */
const NEVER_WANTED = ['', 'cs', 'prefab', 'anim', 'asset', 'fbx', 'wav', 'unity'];
const BATCH = 64;

/** Finds assets by the guids in their .meta files, reading no more of those than it must, in the order given. */
export function assetFinder(files: LazyFile[]): FindAsset {
  const byName = new Map(files.map((file) => [file.name, file]));
  const assetName = (meta: LazyFile): string => meta.name.slice(0, -'.meta'.length);
  const unread = files.filter(
    (file) => extensionOf(file.name) === 'meta' && !NEVER_WANTED.includes(extensionOf(assetName(file))),
  );
  const found = new Map<string | undefined, ProjectAsset>();
  return async (guid) => {
    while (!found.get(guid)?.file && unread.length > 0) {
      const batch = unread.splice(0, BATCH);
      // A .meta that cannot be read leaves its texture missing, and that is reported.
      const texts = await Promise.all(batch.map((file) => file.read().catch(() => undefined)));
      batch.forEach((file, at) => {
        const meta = new TextDecoder().decode(texts[at]);
        const name = assetName(file);
        if (!found.get(guidOfMeta(meta))?.file) found.set(guidOfMeta(meta), { name, meta, file: byName.get(name) });
      });
    }
    return found.get(guid);
  };
}
