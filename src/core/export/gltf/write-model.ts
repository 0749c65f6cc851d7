import type { Document, GLTF } from '@gltf-transform/core';
import { InputError } from '../../errors';
import type { NamedBytes } from '../../files';
import { TRIANGLES } from '../../gltf/container';
import type { GltfOutline } from '../../gltf/outline';
import { withPlainUvs } from '../../gltf/plain-uvs';
import { readGltf } from '../../gltf/read';
import type { MaterialBundle } from '../../material/bundle';
import { ownMaterials } from '../../model/own-materials';
import type { WrittenFile } from '../exported';
import { type Draft, dropUnusedExtensions, openDraft, writeDraft } from '../../gltf/draft';
import { completePrimitive, DRACO } from '../../gltf/complete-primitive';
import { toGltfMaterial } from './material';
import { needsOf } from './needs';
import { materialsOf, reorder, textureInfosOf, watchForOrphans } from '../../gltf/references';

const isSurface = ({ mode = TRIANGLES, attributes }: GLTF.IMeshPrimitive): boolean =>
  mode >= TRIANGLES && 'POSITION' in attributes;
const primitivesOf = ({ json }: Draft): GLTF.IMeshPrimitive[] => (json.meshes ?? []).flatMap((mesh) => mesh.primitives);
const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');

/** Puts one material on every surface of a self-contained .glb, or on those that wear the materials in `replace`. */
export async function writeDressedModel(
  model: NamedBytes,
  bundle: MaterialBundle,
  replace?: string[],
): Promise<WrittenFile> {
  const glb = { ...model, bytes: await withPlainUvs(model) };
  const draft = openDraft(glb);
  const dropOrphans = watchForOrphans(draft.json);
  const materials = (draft.json.materials ??= []);
  const names = ownMaterials(draft.json as GltfOutline, glb.name, String).map(({ name }) => name);
  const unknown = replace?.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`${glb.name}: it has no material "${unknown}"; allowed: ${quoted(names)}.`);
  }
  const nameOf = ({ material = materials.length }: GLTF.IMeshPrimitive): string => names[material];
  const wearers = primitivesOf(draft).filter((each) => isSurface(each) && (replace?.includes(nameOf(each)) ?? true));
  if (wearers.length === 0) throw new InputError(`${glb.name}: it has no triangles to put the material on.`);

  const { material, notes } = toGltfMaterial(draft, bundle);
  // A second export takes the place of the first.
  const earlier = materials.findIndex(({ name, extras }) => name === material.name && extras?.normalLab);
  const slot = earlier < 0 ? materials.length : earlier;
  const displaced = new Set(wearers.flatMap((each) => (each.material === slot ? [] : (each.material ?? []))));
  materials[slot] = material;
  for (const primitive of wearers) primitive.material = slot;
  const textured = [...displaced].filter((at) => textureInfosOf(materials[at]).length > 0).map((at) => names[at]);
  if (textured.length > 0) notes.push(`The file keeps the replaced materials and their textures: ${quoted(textured)}.`);
  notes.push(...(await completeMeshes(draft, glb, new Map([[slot, bundle]]))));
  // First, so that an editor which opens the file shows the material that is worn.
  if (!replace) reorder(draft.json, 'materials', [...new Set([slot, ...materials.keys()])]);
  dropOrphans();
  return { bytes: writeDraft(draft), notes };
}

/** Changes those materials of a self-contained .glb that have an edit, in the order of `ownMaterials`. */
export async function writeEditedModel(glb: NamedBytes, edits: (MaterialBundle | undefined)[]): Promise<WrittenFile> {
  const draft = openDraft(glb);
  const dropOrphans = watchForOrphans(draft.json);
  const before = ownMaterials(draft.json as GltfOutline, glb.name, String);
  const materials = (draft.json.materials ??= []);
  const defaultSlot = materials.length;
  const edited = new Map(edits.flatMap((bundle, slot) => (bundle ? [[slot, bundle] as const] : [])));
  const originals = [...materials];
  const notes: string[] = [];
  for (const [slot, bundle] of edited) {
    if (!before[slot]) throw new InputError(`${glb.name}: it has no material ${slot} to edit.`);
    const written = toGltfMaterial(
      draft,
      bundle,
      originals[slot] && { material: originals[slot], settings: before[slot] },
    );
    materials[slot] = written.material;
    notes.push(...written.notes.map((note) => `${bundle.settings.name}: ${note}`));
  }
  for (const primitive of primitivesOf(draft)) {
    const slot = primitive.material ?? defaultSlot;
    if (!edited.has(slot)) continue;
    if (isSurface(primitive)) primitive.material = slot;
    // Points and lines cannot be normal-mapped, and may lack the UVs that the edited material reads.
    else if (originals[slot]) {
      if (!materials.includes(originals[slot])) materials.push(originals[slot]);
      primitive.material = materials.indexOf(originals[slot]);
    }
  }
  notes.push(...(await completeMeshes(draft, glb, edited)));
  dropOrphans();
  return { bytes: writeDraft(draft), notes };
}

/** Readies the surfaces that wear our materials, which `worn` lists by index. Gives notes. */
async function completeMeshes(draft: Draft, glb: NamedBytes, worn: Map<number, MaterialBundle>): Promise<string[]> {
  const { json } = draft;
  const notes = new Set<string>();
  let decoded: Document | undefined;
  for (const [meshIndex, mesh] of (json.meshes ?? []).entries()) {
    for (const [index, primitive] of mesh.primitives.entries()) {
      const bundle = worn.get(materialsOf(primitive).find((slot) => worn.has(slot)) ?? -1);
      if (!bundle || !isSurface(primitive)) continue;
      if ('COLOR_0' in primitive.attributes && !bundle.settings.vertexColors) {
        notes.add('glTF cannot turn vertexColors off, so other viewers will multiply by the model’s vertex colours.');
      }
      const needs = needsOf(primitive, bundle);
      if (!needs) continue;
      if (needs.uvSets.length > 0 && !('TEXCOORD_0' in primitive.attributes)) {
        notes.add('Meshes without UVs were given box-projected ones.');
      }
      if (primitive.extensions?.[DRACO]) notes.add('Draco meshes that needed tangents are written uncompressed.');
      decoded ??= await readGltf(glb.bytes, glb.name);
      completePrimitive(draft, primitive, decoded.getRoot().listMeshes()[meshIndex].listPrimitives()[index], needs);
    }
  }
  dropUnusedExtensions(draft, [DRACO]);
  return [...notes];
}
