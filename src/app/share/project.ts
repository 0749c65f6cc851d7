import { strToU8, type Zippable, zipSync } from 'fflate';
import { InputError } from '../../core/errors';
import { baseName, type NamedBytes, safeFileName } from '../../core/files';
import { checkFileSize } from '../../core/limits';
import { type AssetId, fileId, fileIdsIn } from '../assets/asset-ids';
import { FORMAT_VERSION, readShared, type Shared } from './formats';

/** Each file has a folder of its own, named by its hash, because two may share a name. */
const folderOf = (id: AssetId): string => `files/${id.slice('file:'.length, id.indexOf('/'))}/`;

/** A zip of `project.json` and the user's files that it refers to. */
export async function writeProject(shared: Shared, read: (id: AssetId) => Promise<NamedBytes>): Promise<Uint8Array> {
  const json = JSON.stringify({ format: 'normal-lab-project', version: FORMAT_VERSION, ...shared }, null, 2);
  const entries: Zippable = { 'project.json': strToU8(json) };
  let byteCount = 0;
  for (const id of fileIdsIn(shared)) {
    const { name, bytes } = await read(id);
    checkFileSize('The project', (byteCount += bytes.length));
    // Images and models are mostly packed already.
    entries[folderOf(id) + safeFileName(name, 'file')] = [bytes, { level: 0 }];
  }
  return zipSync(entries);
}

export interface ProjectFile {
  /** From the folder that holds `project.json`. */
  name: string;
  read(): Promise<Uint8Array>;
}

/** The files that `value` refers to, from among a project's, each checked against its hash. */
async function filesOf(value: unknown, beside: ProjectFile[], source: string): Promise<NamedBytes[]> {
  const read = async (id: AssetId): Promise<NamedBytes> => {
    const name = baseName(id);
    const entry = beside.find((file) => file.name.startsWith(folderOf(id)));
    if (!entry) throw new InputError(`${source}: it lacks ${name}. Open the whole zip, or the whole of its folder.`);
    const file = { name, bytes: await entry.read() };
    if (fileId(file) !== id) throw new InputError(`${source}: ${name} in it is damaged, or has been changed.`);
    return file;
  };
  return Promise.all(fileIdsIn(value).map(read));
}

export async function readProject(
  { name, bytes }: NamedBytes,
  beside: ProjectFile[],
): Promise<{ shared: Shared; files: NamedBytes[] }> {
  const shared = readShared(bytes, name, 'project');
  return { shared, files: await filesOf(shared, beside, name) };
}
