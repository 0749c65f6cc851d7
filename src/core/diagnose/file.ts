import { extensionOf, type NamedBytes, type ReadRelative } from '../files';
import { hasSignature } from '../image/formats';
import { readImage } from '../image/read';
import type { ImageDiagnosis, ModelDiagnosis } from './findings';
import { diagnoseImage } from './image';
import { diagnoseModel } from './lazy-model';

export function isModelFile({ name, bytes }: NamedBytes): boolean {
  return ['glb', 'gltf'].includes(extensionOf(name)) || hasSignature(bytes, 'glTF');
}

/** Reads and diagnoses an image or a model. `heights` is a height map's file, for a normal map. */
export async function diagnoseFile(
  file: NamedBytes,
  { heights, tiled }: { heights?: NamedBytes; tiled?: boolean },
  readRelative?: ReadRelative,
): Promise<ImageDiagnosis | ModelDiagnosis> {
  if (isModelFile(file)) return diagnoseModel(file.bytes, file.name, readRelative);
  const image = await readImage(file.bytes, file.name);
  return diagnoseImage(image, {
    fileName: file.name,
    tiled,
    heights: heights && (await readImage(heights.bytes, heights.name)),
  });
}
