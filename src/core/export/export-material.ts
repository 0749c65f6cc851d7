import { InputError } from '../errors';
import { type ModelFile, type NamedBytes, safeFileName } from '../files';
import type { MaterialBundle } from '../material/bundle';
import { materialSchema } from '../material/schema';
import { parseParams } from '../params';
import { inlineWorkers, type Workers } from '../workers';
import type { Exported } from './exported';
import { type ExportTarget, exportSchema, TARGET_EXTENSIONS, type UnityShaderChoice } from './schema';

export interface ExportOptions {
  to: ExportTarget;
  /** For Unity. */
  shader?: UnityShaderChoice;
  /** For glTF, which needs one: the model that is to wear the material. */
  model?: ModelFile;
  /** For glTF: the names of the model's materials to replace. Without it, every mesh wears the material. */
  replace?: string[];
}

/** Each target's code loads on first use. */
export async function exportMaterial(
  given: MaterialBundle,
  { model, replace, ...options }: ExportOptions,
  workers: Workers = inlineWorkers,
): Promise<Exported> {
  const { to, shader } = parseParams(exportSchema, options, 'export options');
  const bundle = { ...given, settings: parseParams(materialSchema, given.settings, 'The material') };
  const name = `${safeFileName(bundle.settings.name)}.${TARGET_EXTENSIONS[to]}`;
  if (to === 'gltf') {
    if (!model) throw new InputError('A glTF export needs a model to put the material on.');
    const { bytes, notes } = await (await import('./gltf/export-model')).dressModel(model, bundle, replace, workers);
    return { files: [{ name, bytes }], notes };
  }
  if (to === 'unity') {
    const { bytes, notes } = await (await import('../unity/export')).exportUnity(bundle, shader, workers);
    return { files: [{ name, bytes }], notes };
  }
  const write = async (): Promise<NamedBytes[]> => {
    if (to === 'three') return (await import('./three-folder')).threeFolder(bundle);
    if (to === 'json') return [{ name, bytes: await workers.run('export', 'embeddedJson', [bundle]) }];
    const files = (await import('./json-files')).looseFiles(bundle, name.replace(/zip$/, 'json'));
    return [{ name, bytes: await workers.run('export', 'writeZip', [files]) }];
  };
  const textures = Object.values(bundle.textures).filter((file) => !!file);
  const checks = textures.map((file) => workers.run('export', 'verifyTexture', [file]));
  const [files] = await Promise.all([write(), ...checks]);
  return { files, notes: [] };
}

/**
 * A model as a .glb with some of its own materials edited. `edits` follows the file's order, with one more place for
 * meshes that have no material. A material without an edit is left exactly as it is.
 */
export async function exportModel(
  model: ModelFile,
  edits: (MaterialBundle | undefined)[],
  workers: Workers = inlineWorkers,
): Promise<Exported> {
  const { editModel } = await import('./gltf/export-model');
  return editModel(model, edits, workers);
}
