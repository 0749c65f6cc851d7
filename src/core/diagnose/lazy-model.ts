import type { ReadRelative } from '../files';
import { type FileBytes, plainBytes } from '../plain-bytes';
import type { ConvertOptions } from './convert-schema';
import type { ModelDiagnosis } from './findings';

// The glTF reader is large, so it loads on first use.

/** A .glb or .gltf: its triangles, what its meshes lack for normal mapping, and the findings on its normal maps. */
export async function diagnoseModel(
  bytes: FileBytes,
  fileName: string,
  readRelative?: ReadRelative,
): Promise<ModelDiagnosis> {
  const [{ readGltf }, { examineModel }] = await Promise.all([import('../gltf/read'), import('./model')]);
  return (await examineModel(await readGltf(plainBytes(bytes, fileName), fileName, readRelative), fileName)).diagnosis;
}

/** A .glb with the model's normal maps converted or repaired, and a line for each thing done or left alone. */
export async function convertModel(
  bytes: FileBytes,
  fileName: string,
  options: ConvertOptions & { image?: number } = {},
  readRelative?: ReadRelative,
): Promise<{ bytes: Uint8Array; log: string[] }> {
  return (await import('./convert-model')).rewriteModel(plainBytes(bytes, fileName), fileName, options, readRelative);
}
