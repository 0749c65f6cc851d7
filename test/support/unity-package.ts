import { exportMaterial } from '../../src/core/export/export-material';
import { readUnityPackage } from '../../src/core/unity/package';

/** A material's Unity export, and a way to its assets by the end of their paths. */
export async function unityExport(bundle, shader?) {
  const { files, notes } = await exportMaterial(bundle, { to: 'unity', shader });
  const assets = await readUnityPackage(files[0]);
  const bytesOf = (ending: string) => assets.find(({ name }) => name.endsWith(ending))?.bytes;
  return {
    file: files[0],
    notes,
    assets,
    bytesOf,
    textOf: (ending: string) => new TextDecoder().decode(bytesOf(ending)),
  };
}
