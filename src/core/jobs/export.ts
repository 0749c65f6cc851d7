import type * as WriteModel from '../export/gltf/write-model';
import type { NamedBytes } from '../files';

export { bakeTexture, convertTexture, meanNormalTexture } from '../export/convert-texture';
export { embeddedJson, writeZip } from '../export/json-files';
export { verifyTexture } from '../export/verify-texture';
export { readUnityPackage, writeUnityPackage } from '../unity/package';

// three and the glTF reader are large, and a worker that only checks a texture should not wait for them.
const writeModel = (): Promise<typeof WriteModel> => import('../export/gltf/write-model');

export const writeDressedModel: typeof WriteModel.writeDressedModel = async (...args) =>
  (await writeModel()).writeDressedModel(...args);

export const writeEditedModel: typeof WriteModel.writeEditedModel = async (...args) =>
  (await writeModel()).writeEditedModel(...args);

export const withPlainUvs = async (glb: NamedBytes): Promise<Uint8Array> =>
  (await import('../gltf/plain-uvs')).withPlainUvs(glb);
