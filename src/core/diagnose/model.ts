import type { Document, Material, Primitive, Texture, TextureInfo } from '@gltf-transform/core';
import { baseName } from '../files';
import { isTurned, placementOf } from '../gltf/placement';
import { type DrawnPrimitive, drawnPrimitives } from '../gltf/scene';
import type { Raster } from '../image/raster';
import { readImage } from '../image/read';
import { pathsOfUrl } from '../material/bundle';
import type { Layout } from '../normals/conventions';
import { type ImageDiagnosis, inNormalSlot, type ModelDiagnosis, type ModelFinding } from './findings';
import { diagnoseImage } from './image';
import { measureMesh, repeatsTexture } from './mesh';
import { isFlipped, mergeParts, type Part, partFindings, VISIBLE_SHARE } from './part-findings';

export const NORMAL_SLOT = /normalTexture$/i;

export interface ModelMap {
  texture: Texture;
  /** For messages. */
  name: string;
  image: Raster;
  diagnosis: ImageDiagnosis;
  /** Its green points down, and the stored tangents are flipped to match. */
  matchesFlipped: boolean;
}

/** Each map goes to `onMap` while it is decoded, so that only one is in memory at a time. */
export async function examineModel(
  gltf: Document,
  fileName: string,
  onMap?: (map: ModelMap) => Promise<void>,
  layout?: Layout,
): Promise<{ diagnosis: ModelDiagnosis; parts: Part[] }> {
  const drawn = drawnPrimitives(gltf);
  const parts = [...new Map<Primitive, DrawnPrimitive>(drawn.map((one) => [one.primitive, one])).values()].map((one) =>
    partOf(gltf, one),
  );
  const textures = gltf.getRoot().listTextures();
  const mapFindings: ModelFinding[] = [];
  const notes: string[] = [];
  const flippedFor: number[] = [];
  const greens = new Map<Texture | undefined, ImageDiagnosis['green']>();
  for (const texture of new Set(
    gltf
      .getRoot()
      .listMaterials()
      .flatMap((material) => normalSlotsOf(gltf, material).map((slot) => slot.texture)),
  )) {
    const index = textures.indexOf(texture);
    const name = baseName(pathsOfUrl(texture.getURI())[0] ?? '') || texture.getName() || `image ${index}`;
    const image = await readImage(texture.getImage() ?? new Uint8Array(), `${fileName}: ${name}`);
    const users = parts.filter((part) => part.normalMap === texture);
    const diagnosis = diagnoseMap(image, users, layout);
    greens.set(texture, diagnosis.green);
    const matchesFlipped = diagnosis.green === 'down' && users.length > 0 && users.every(isFlipped);
    if (matchesFlipped) {
      flippedFor.push(index);
      for (const part of users) part.matchesGreenDown = true;
      diagnosis.findings = diagnosis.findings.filter(({ code }) => code !== 'green-down');
      notes.push(`Normal map “${name}” has green down, and the stored tangents are flipped to match.`);
      greens.set(texture, 'unknown');
    } else if (mayHaveFlippedTangents(gltf, texture, users)) {
      for (const finding of diagnosis.findings) if (finding.code === 'green-down') finding.sure = false;
    }
    mapFindings.push(
      ...diagnosis.findings.map((finding) => ({
        ...finding,
        message: `Normal map “${name}”: ${finding.message}`,
        image: index,
      })),
    );
    await onMap?.({ texture, name, image, diagnosis, matchesFlipped });
  }

  // A model with no normal map is judged as one that is about to get one, but is not asked for tangents.
  const mapped = parts.filter((part) => part.normalMap);
  for (const part of mapped.length > 0 ? mapped : parts) {
    part.staysFlipped = isFlipped(part) && greens.get(part.normalMap) === 'unknown';
    part.findings = partFindings(part);
  }
  if (
    mapped.some(
      ({ shares }) => shares && Math.min(shares.mirrored, 1 - shares.mirrored - shares.degenerate) > VISIBLE_SHARE,
    )
  ) {
    notes.push(
      'Some UV islands are mirrored, so the handedness is mixed across the model. A shader must honour tangent.w.',
    );
  }
  const triangles = drawn.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  return {
    diagnosis: { kind: 'model', triangles, findings: [...mergeParts(parts), ...mapFindings], notes, flippedFor },
    parts,
  };
}

/** Stored tangents are judged only in the default scene, and not under a turned texture. */
function mayHaveFlippedTangents(gltf: Document, texture: Texture, users: Part[]): boolean {
  const judged = new Set(users.flatMap(({ drawn, placement }) => (isTurned(placement) ? [] : drawn.primitive)));
  const primitives = gltf
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives());
  return primitives.some(
    (each) => each.getAttribute('TANGENT') && each.getMaterial()?.getNormalTexture() === texture && !judged.has(each),
  );
}

function partOf(gltf: Document, drawn: DrawnPrimitive): Part {
  const slot = drawn.material ? normalSlotsOf(gltf, drawn.material).at(0) : undefined;
  const placement = placementOf(slot?.info);
  const uvs = drawn.uvs.at(placement.uvSet);
  return { drawn, placement, normalMap: slot?.texture, shares: uvs && measureMesh(drawn, uvs), findings: [] };
}

/** The material's own normal map, then those of its extensions, such as a clear coat's. */
function normalSlotsOf(gltf: Document, material: Material): { texture: Texture; info?: TextureInfo }[] {
  return [material, ...material.listExtensions()].flatMap((owner) => {
    const edges = gltf.getGraph().listChildEdges(owner);
    const child = (name: string): unknown => edges.find((edge) => edge.getName() === name)?.getChild();
    const slots = edges.map((edge) => edge.getName()).filter((name) => NORMAL_SLOT.test(name));
    return slots.map((name) => ({ texture: child(name) as Texture, info: child(`${name}Info`) as TextureInfo }));
  });
}

function diagnoseMap(image: Raster, users: Part[], layout?: Layout): ImageDiagnosis {
  const tiled = users.some(({ drawn, placement }) =>
    repeatsTexture(drawn.uvs[placement.uvSet] ?? new Float32Array(), placement),
  );
  // The slot says that it is a normal map. Its own name is no evidence for green, since a fix does not rename it.
  const diagnosis = diagnoseImage(image, { fileName: 'normal', tiled, layout });
  // glTF ignores a normal map's alpha, and one normal over a whole face is a way to aim it.
  const findings = inNormalSlot(diagnosis).filter(
    ({ code, sure }) => code !== 'alpha-data' && (code !== 'tilt' || sure),
  );
  return { ...diagnosis, findings };
}
