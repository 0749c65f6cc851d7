import { isModelName, type NamedBytes, type ReadRelative } from '../files';
import { hasSignature } from '../image/formats';
import type { Raster } from '../image/raster';
import { readImage } from '../image/read';
import type { Fix, ImageDiagnosis, ModelDiagnosis } from './findings';
import { diagnoseImage } from './image';
import { diagnoseModel } from './lazy-model';
import { repairImage } from './repair';

export function isModelFile({ name, bytes }: NamedBytes): boolean {
  return isModelName(name) || hasSignature(bytes, 'glTF');
}

export interface FileEvidence {
  /** A height map's file, for a normal map. */
  heights?: NamedBytes;
  tiled?: boolean;
}

async function examineImage(
  { name, bytes }: NamedBytes,
  { heights, tiled }: FileEvidence,
): Promise<{ image: Raster; diagnosis: ImageDiagnosis }> {
  const image = await readImage(bytes, name);
  const options = { fileName: name, tiled, heights: heights && (await readImage(heights.bytes, heights.name)) };
  return { image, diagnosis: diagnoseImage(image, options) };
}

/** Reads and diagnoses an image or a model. */
export async function diagnoseFile(
  file: NamedBytes,
  evidence: FileEvidence,
  readRelative?: ReadRelative,
): Promise<ImageDiagnosis | ModelDiagnosis> {
  return isModelFile(file)
    ? diagnoseModel(file.bytes, file.name, readRelative)
    : (await examineImage(file, evidence)).diagnosis;
}

/** An image file with fixes applied, as a PNG in the layout that it had unless it is to be unpacked. */
export async function repairFile(file: NamedBytes, evidence: FileEvidence, fixes: Fix[]): Promise<Uint8Array> {
  const { image, diagnosis } = await examineImage(file, evidence);
  const layout = fixes.includes('unpack') ? 'rgb' : diagnosis.layout;
  const { writeImage } = await import('../image/write');
  return writeImage(repairImage(image, diagnosis, { fixes, layout }), 'png');
}
