import { gzipSync } from 'fflate';
import { createTar, parseTar } from 'nanotar';
import { InputError, reading } from '../errors';
import type { NamedBytes } from '../files';
import { concatBytes, viewOf } from '../image/image-file';
import { refuseImpostor } from '../impostors';
import { checkFileSize } from '../limits';

export interface UnityAsset extends NamedBytes {
  guid: string;
  meta: string;
}

/** Stored, since images are compressed already, and undated, so that equal assets give equal bytes. */
export function writeUnityPackage(assets: UnityAsset[]): Uint8Array {
  const entries = assets.flatMap(({ guid, name, bytes, meta }) => [
    { name: `${guid}/` },
    { name: `${guid}/asset`, data: bytes },
    { name: `${guid}/asset.meta`, data: meta },
    { name: `${guid}/pathname`, data: name },
  ]);
  const tar = createTar(entries, { attrs: { mtime: 0 } });
  // nanotar pads to a whole record, which now and then leaves no room for the two empty blocks that end an archive.
  const isEnded = tar.subarray(-1024).every((byte) => byte === 0);
  return gzipSync(isEnded ? tar : concatBytes([tar, new Uint8Array(10240)]), {
    level: 0,
    mtime: 0,
    filename: 'archtemp.tar',
  });
}

/** Each asset under its path in the project, with its .meta beside it. The paths are only ever labels. */
export async function readUnityPackage({ name: fileName, bytes }: NamedBytes): Promise<NamedBytes[]> {
  refuseImpostor(bytes, fileName);
  if (bytes.length < 18 || viewOf(bytes).getUint16(0) !== 0x1f8b) {
    throw new InputError(`${fileName}: this is not a Unity package, which is a gzipped tar archive.`);
  }
  const entries = await reading(fileName, 'Unity package', async () =>
    parseTar(await gunzip(bytes, fileName), {
      filter({ size }) {
        // A negative size would send the reader round in a circle.
        if (!(size >= 0)) throw new Error('an entry has no size');
        return true;
      },
    }),
  );
  const files = new Map(entries.map(({ name, data }) => [name.replace(/^\.\//, ''), data]));
  return [...files].flatMap(([entry, pathname]) => {
    const [guid, part] = entry.split('/');
    const [asset, meta] = [files.get(`${guid}/asset`), files.get(`${guid}/asset.meta`)];
    if (part !== 'pathname' || !asset) return [];
    const [name] = new TextDecoder().decode(pathname).split(/\r?\n/);
    return [
      { name, bytes: asset },
      { name: `${name}.meta`, bytes: meta ?? new TextEncoder().encode(`guid: ${guid}`) },
    ];
  });
}

/** The size is counted as it grows, because a cut or joined file's trailer says nothing true about it. */
async function gunzip(bytes: Uint8Array, fileName: string): Promise<Uint8Array> {
  // A browser inflates all that it is handed at once, so it is handed little.
  const FEED_BYTES = 1 << 18;
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (out) => (fed < bytes.length ? out.enqueue(bytes.slice(fed, (fed += FEED_BYTES))) : out.close()),
  });
  const pieces: Uint8Array[] = [];
  let size = 0;
  const collect = (piece: Uint8Array): void => {
    checkFileSize(`${fileName}, unpacked`, (size += piece.length));
    pieces.push(piece);
  };
  await source.pipeThrough(new DecompressionStream('gzip')).pipeTo(new WritableStream({ write: collect }));
  return concatBytes(pieces);
}
