import { exportMaterial, exportModel } from '../../core/export/export-material';
import type { Exported } from '../../core/export/exported';
import type { ExportTarget, UnityShaderChoice } from '../../core/export/schema';
import { type NamedBytes, safeFileName } from '../../core/files';
import { serialiseMaterial } from '../../core/material/json';
import { ownMaterials } from '../../core/model/own-materials';
import { imageId } from '../assets/asset-ids';
import { openModelAsset, readAsset } from '../assets/assets';
import { bundleOf } from '../assets/images';
import { workers } from '../assets/workers';
import { type Doc, selectedMaterial, wearsOwnMaterials, wornMaterials } from '../state/document';

/** The selected material, or for glTF the model as it is dressed, as one file to download. */
export async function exportDocument(
  doc: Doc,
  to: ExportTarget,
  shader?: UnityShaderChoice,
): Promise<{ file: NamedBytes; notes: string[] }> {
  const material = selectedMaterial(doc);
  const model = to === 'gltf' ? await readAsset(doc.model) : undefined;
  const { files, notes } =
    model && wearsOwnMaterials(doc)
      ? await exportOwnMaterials(doc, model)
      : await exportMaterial(await bundleOf(material), { to, shader, model }, workers);
  if (to !== 'three') return { file: files[0], notes };
  // A page cannot hand over a folder.
  const folder = `${safeFileName(material.name)}-three`;
  const inFolder = files.map(({ name, bytes }) => ({ name: `${folder}/${name}`, bytes }));
  return { file: { name: `${folder}.zip`, bytes: await workers.run('export', 'writeZip', [inFolder]) }, notes };
}

async function exportOwnMaterials(doc: Doc, model: NamedBytes): Promise<Exported> {
  const { json } = await openModelAsset(doc.model);
  const asOpened = ownMaterials(json, model.name, (index) => imageId(doc.model, index)).map(serialiseMaterial);
  const edits = wornMaterials(doc).map(async (settings, slot) =>
    serialiseMaterial(settings) === asOpened[slot] ? undefined : bundleOf(settings),
  );
  return exportModel(model, await Promise.all(edits), workers);
}
