import { InputError, messageOf } from '../../core/errors';
import { baseName, extensionOf } from '../../core/files';
import { isImageName } from '../../core/image/formats';
import { importUnity, isLitCopy } from '../../core/unity/import';
import { workers } from '../assets/workers';
import type { Dropped } from '../import/dropped';
import { placeFound, type Request } from '../import/open-files';
import { type Found, keepBundle } from '../import/read-files';
import { notify, showError } from '../state/notices';
import type { Remarks } from './import-report';

/** Puts the materials among these files on the shelf, and gives back the files that Unity has no claim on. */
export async function openUnityFiles(
  files: Dropped[],
  request: Request,
  showReport: (remarks: Remarks[]) => void,
): Promise<Dropped[]> {
  const { materials, errors } = await importUnity(files, [], workers);
  errors.forEach(showError);
  const found: Found = { models: [], materials: [], images: [] };
  const remarks: Remarks[] = [];
  for (const material of materials.filter((each) => !isLitCopy(each, materials))) {
    const { fileName, notes } = material;
    try {
      found.materials.push({ name: fileName, settings: await keepBundle(material) });
      if (notes.length > 0) remarks.push({ fileName: baseName(fileName), notes });
    } catch (error) {
      showError(new InputError(`${fileName}: ${messageOf(error)}`));
    }
  }
  placeFound(found, request);
  if (remarks.length === 1) notify(`${remarks[0].fileName}: ${remarks[0].notes.join(' ')}`, 'warning');
  if (remarks.length > 1) showReport(remarks);
  // The textures of a material that failed must not land on the user's current one.
  if (found.materials.length === 0) return [];
  const names = new Set(files.map(({ name }) => name));
  const isLoose = (name: string): boolean => isImageName(name) && !names.has(`${name}.meta`);
  return files.filter(({ name }) => isLoose(name) || ['glb', 'gltf', 'bin'].includes(extensionOf(name)));
}
