import { baseName, isModelName } from '../../../../core/files';
import type { MaterialSettings } from '../../../../core/material/schema';
import { ownMaterials } from '../../../../core/model/own-materials';
import { packModel } from '../../../../core/model/pack-model';
import { type AssetId, assetLabel, imageId } from '../../../assets/asset-ids';
import { addAsset, openModelAsset } from '../../../assets/assets';
import { type Dropped, fromFile, readerBeside } from '../../../import/dropped';
import { pickFiles } from '../../../ui/file-dialogs';
import { loadModelScene } from '../../../view/model-scene';

export interface OpenedModel {
  id: AssetId;
  triangles: number;
  hasUvs: boolean;
}

export async function describeModel(id: AssetId): Promise<OpenedModel> {
  const { json, triangles } = await openModelAsset(id);
  const hasUvs = json.meshes?.some(({ primitives }) => primitives.some(({ attributes }) => 'TEXCOORD_0' in attributes));
  return { id, triangles, hasUvs: hasUvs ?? false };
}

export const isModelFile = ({ name }: Dropped): boolean => isModelName(name);

/** The models among the files, each read through, so that a bad one replaces nothing. `used` gets the files they need. */
export async function openModels(files: Dropped[], used = new Set<Dropped>()): Promise<OpenedModel[]> {
  const models: OpenedModel[] = [];
  for (const file of files.filter(isModelFile)) {
    const name = baseName(file.name);
    const id = addAsset({ name, bytes: await packModel(await file.read(), name, readerBeside(file, files, used)) });
    await loadModelScene(id);
    models.push(await describeModel(id));
  }
  return models;
}

/** Several, so that a .gltf can come with its .bin. */
export async function pickModelFiles(): Promise<Dropped[]> {
  return (await pickFiles({ multiple: true })).map((file) => fromFile(file));
}

export async function materialsOf(model: AssetId): Promise<MaterialSettings[]> {
  const { json } = await openModelAsset(model);
  // The baker follows the base colour's UVs where there is no normal map to follow.
  return ownMaterials(json, assetLabel(model), (index) => imageId(model, index)).map((material) =>
    material.normalMap ? material : { ...material, normalMapSampler: material.mapSampler },
  );
}

/** The names that the baker's `material` may take. */
export async function materialNamesOf(model: AssetId): Promise<string[]> {
  const materials: { name?: unknown }[] = (await openModelAsset(model)).json.materials ?? [];
  return [...new Set(materials.flatMap(({ name }) => (name && typeof name === 'string' ? [name] : [])))];
}
