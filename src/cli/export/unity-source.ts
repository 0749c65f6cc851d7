import { InputError } from '../../core/errors';
import { extensionOf, type NamedBytes, type ReadRelative } from '../../core/files';
import { importUnity, isLitCopy, type UnityMaterial } from '../../core/unity/import';
import { projectFiles } from './unity-project';

/** The material of a .mat, or of a .unitypackage. `wanted` picks one of a package's by name or by path. */
export async function readUnitySource(
  file: NamedBytes,
  wanted: string | undefined,
  read: ReadRelative,
): Promise<UnityMaterial> {
  const around = extensionOf(file.name) === 'mat' ? await projectFiles(file.name) : [];
  const library = around.map((name) => ({ name, read: () => read(name) }));
  const { materials, errors } = await importUnity([file], library);
  if (materials.length === 0) throw errors[0];

  const pathOf = ({ fileName }: UnityMaterial): string => fileName.slice(file.name.length + 1);
  const matches = materials.filter((each) =>
    wanted === undefined ? !isLitCopy(each, materials) : [each.settings.name, pathOf(each)].includes(wanted),
  );
  if (matches.length !== 1) {
    const names = materials.map(({ settings }) => settings.name);
    const choices = new Set(names).size < names.length ? materials.map(pathOf) : names;
    throw new InputError(`${file.name}: choose one of its materials with --material: "${choices.join('", "')}".`);
  }
  return { ...matches[0], notes: [...errors.map(({ message }) => message), ...matches[0].notes] };
}
