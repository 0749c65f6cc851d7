import { InputError, isInputError } from '../../core/errors';
import { baseName, extensionOf, isModelName, stemOf } from '../../core/files';
import { mayQuantiseUvs, openGltf } from '../../core/gltf/container';
import { IMAGE_EXTENSIONS, isImageName } from '../../core/image/formats';
import { type MaterialBundle, readMaterial, texturesBeside } from '../../core/material/bundle';
import { TEXTURE_SLOTS, type TextureSlot } from '../../core/material/defaults';
import { isOtherJson } from '../../core/material/json';
import type { MaterialSettings } from '../../core/material/schema';
import { ownMaterials } from '../../core/model/own-materials';
import { packModel } from '../../core/model/pack-model';
import { hintFromName } from '../../core/slot-names';
import { type AssetId, imageId } from '../assets/asset-ids';
import { addAsset, openModelAsset } from '../assets/assets';
import { diagnoseAsset } from '../assets/diagnoses';
import { readTexels } from '../assets/images';
import { workers } from '../assets/workers';
import { leaseLook } from '../view/look';
import { type Dropped, readDropped, readerBeside } from './dropped';
import { type FoundImage, slotOf } from './image-sets';

/** What some files hold, each read through once, so that nothing in it can fail when it joins the document. */
export interface Found {
  models: { name: string; id: AssetId; materials: MaterialSettings[] }[];
  materials: { name: string; settings: MaterialSettings }[];
  images: FoundImage[];
}

/** A bundle's textures as assets, and its settings with their ids. Throws if a texture does not decode. */
export async function keepBundle({ settings, textures }: MaterialBundle): Promise<MaterialSettings> {
  const keep = async (slot: TextureSlot): Promise<[TextureSlot, AssetId | undefined]> => {
    const id = textures[slot] && addAsset(textures[slot]);
    if (id) await readTexels(id, slot);
    return [slot, id];
  };
  return { ...settings, ...Object.fromEntries(await Promise.all(TEXTURE_SLOTS.map(keep))) };
}

export async function readImageFile(file: Dropped, slot?: TextureSlot): Promise<FoundImage> {
  const id = addAsset(await readDropped(file));
  if (slot && slot !== 'normalMap') {
    await readTexels(id, slot);
    return { id, name: file.name, slot };
  }
  // Decoded for the GPU by one worker while another looks at it.
  const likely = slot ?? hintFromName(file.name).slot;
  if (likely && likely !== 'unused') readTexels(id, likely).catch(() => {});
  const diagnosis = await diagnoseAsset(id);
  return { id, name: file.name, slot: slot ?? slotOf(file.name, diagnosis), diagnosis };
}

/** One bad file does not stop the others: its error goes to `onError`. */
export async function readFiles(
  files: Dropped[],
  onError: (error: unknown) => void,
  report: (share: number) => void,
): Promise<Found> {
  const found: Found = { models: [], materials: [], images: [] };
  const used = new Set<Dropped>();
  let done = 0;
  let failures = 0;
  const each = async (wanted: (name: string) => boolean, read: (file: Dropped) => Promise<unknown>): Promise<void> => {
    for (const file of files.filter((candidate) => !used.has(candidate) && wanted(candidate.name))) {
      used.add(file);
      await read(file).catch((error: unknown) => {
        failures++;
        onError(error);
      });
      if (files.length > 1) report(Math.max(++done, used.size) / files.length);
    }
  };

  await each(isModelName, async (file) => {
    const name = baseName(file.name);
    let bytes = await packModel(await file.read(), name, readerBeside(file, files, used));
    if (mayQuantiseUvs(openGltf(bytes, name).json))
      bytes = await workers.run('export', 'withPlainUvs', [{ name, bytes }]);
    const id = addAsset({ name, bytes });
    const { json } = await openModelAsset(id);
    const materials = ownMaterials(json, name, (index) => imageId(id, index));
    const lease = leaseLook({ model: id, materials }, files.length > 1 ? undefined : report);
    await lease.value.finally(() => lease.release());
    // A model that says nothing of its look wears the material in hand.
    const isBare = !json.materials?.length && !materials[0]?.vertexColors;
    found.models.push({ name: file.name, id, materials: isBare ? [] : materials });
  });
  await each(
    (name) => extensionOf(name) === 'json',
    async (file) => {
      const { name, bytes } = await readDropped(file);
      // A folder may hold other JSON, such as a package.json or a schema.
      if (file.name.includes('/') && files.length > 1 && isOtherJson(bytes)) return;
      const bundle = await readMaterial(bytes, name, texturesBeside(readerBeside(file, files, used)));
      const settings = await keepBundle(bundle).catch((error: unknown) => {
        throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
      });
      const isUnnamed = !/"name"\s*:/.test(new TextDecoder().decode(bytes));
      found.materials.push({ name: file.name, settings: isUnnamed ? { ...settings, name: stemOf(name) } : settings });
    },
  );
  // The textures of a model or material that failed must not land on the user's current one.
  if (failures > 0) return found;

  const hasOwner = found.models.length + found.materials.length > 0;
  const isWanted = (name: string): boolean => {
    const { slot } = hintFromName(name);
    return isImageName(name) && (files.length === 1 || (slot !== 'unused' && !(hasOwner && !slot)));
  };
  await each(isWanted, async (file) => found.images.push(await readImageFile(file)));

  if (failures === 0 && !hasOwner && found.images.length === 0 && files.length > 0) {
    const what =
      files.length === 1 ? `${baseName(files[0].name)}: this is no file` : `None of these ${files.length} files is one`;
    onError(
      new InputError(
        `${what} that the playground opens. It takes .glb and .gltf models, material .json, Unity .mat and .unitypackage, zips, and images (${IMAGE_EXTENSIONS.join(', ')}).`,
      ),
    );
  }
  return found;
}
