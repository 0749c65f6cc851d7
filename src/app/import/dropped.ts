import { InputError } from '../../core/errors';
import { baseName, extensionOf, type NamedBytes, type ReadRelative } from '../../core/files';
import { isImageName } from '../../core/image/formats';
import { checkFileSize } from '../../core/limits';

/** A file from a drop, a picker, a zip or the `open` command. It is read only if it turns out to be needed. */
export interface Dropped {
  /** With "/" between folders. */
  name: string;
  read(): Promise<Uint8Array>;
}

export function fromFile(file: File, name = file.webkitRelativePath || file.name): Dropped {
  return {
    name,
    async read() {
      checkFileSize(file.name, file.size);
      const buffer = await file.arrayBuffer().catch(() => {
        throw new InputError(
          `${file.name}: it could not be read. It may have been moved or changed since it was dropped.`,
        );
      });
      return new Uint8Array(buffer);
    },
  };
}

export const fromBytes = ({ name, bytes }: NamedBytes): Dropped => ({ name, read: async () => bytes });

export async function readDropped({ name, read }: Dropped): Promise<NamedBytes> {
  return { name: baseName(name), bytes: await read() };
}

async function filesUnder(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [fromFile(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Dropped[] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const child of batch) if (!child.name.startsWith('.')) files.push(...(await filesUnder(child)));
  }
}

/** Call it during the event: the transfer is emptied afterwards. */
export async function filesOfTransfer({ items, files }: DataTransfer): Promise<Dropped[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files].map((file) => fromFile(file));
  return (await Promise.all(entries.map(filesUnder))).flat();
}

/** The images of a drop that holds no model or material. A texture set comes with other files, which say nothing here. */
export function imagesAlone(files: Dropped[]): Dropped[] {
  const hasOwner = files.some(({ name }) => /^(glb|gltf|json|mat|unitypackage|vox)$/.test(extensionOf(name)));
  return hasOwner ? [] : files.filter(({ name }) => isImageName(name));
}

export async function unpackZips(files: Dropped[]): Promise<Dropped[]> {
  const unpack = async (file: Dropped): Promise<Dropped[]> => {
    if (extensionOf(file.name) !== 'zip') return [file];
    const { readZip } = await import('../../core/zip');
    const inside = await readZip(await file.read(), baseName(file.name));
    return inside.map(({ name, bytes }) => fromBytes({ name: `${file.name}/${name}`, bytes }));
  };
  return (await Promise.all(files.map(unpack))).flat();
}

/** macOS stores accented names decomposed, and Windows and macOS ignore letter case, so files made there may differ so. */
const comparable = (path: string): string => path.normalize('NFC').toLowerCase();

/**
 * Finds the files that `owner` refers to, and adds them to `used`. A picker gives files without their folders, so a
 * name that only one file has is enough.
 */
export function readerBeside(owner: Dropped, files: Dropped[], used: Set<Dropped>): ReadRelative {
  return async (relative) => {
    const steps = owner.name.split('/').slice(0, -1);
    for (const step of relative.split('/')) {
      if (step === '..') steps.pop();
      else if (step !== '.') steps.push(step);
    }
    const path = steps.join('/');
    const namesakes = files.filter(({ name }) => comparable(baseName(name)) === comparable(baseName(path)));
    const file =
      namesakes.find(({ name }) => name === path) ??
      namesakes.find(({ name }) => comparable(name) === comparable(path)) ??
      (namesakes.length === 1 ? namesakes[0] : undefined);
    if (!file)
      throw new Error(
        `it was not among the files. Open it together with ${baseName(owner.name)}, or open their folder.`,
      );
    used.add(file);
    return file.read();
  };
}
