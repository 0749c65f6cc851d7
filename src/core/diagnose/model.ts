import type { Document, Material, Primitive, Texture, TextureInfo } from '@gltf-transform/core';
import { baseName } from '../files';
import { isTurned, type Placement, placementOf } from '../gltf/placement';
import { type DrawnPrimitive, drawnPrimitives } from '../gltf/scene';
import type { Raster } from '../image/raster';
import { readImage } from '../image/read';
import { pathsOfUrl } from '../material/bundle';
import type { Layout } from '../normals/conventions';
import {
  type Finding,
  type ImageDiagnosis,
  inNormalSlot,
  type ModelDiagnosis,
  type ModelFinding,
  percent,
} from './findings';
import { diagnoseImage } from './image';
import { type MeshShares, measureMesh, repeatsTexture } from './mesh';

/** Nearly every real mesh has a few slivers. A hundredth of the surface is a patch that one can see. */
const VISIBLE_SHARE = 0.01;
/** With this much of the surface flipped, the tangents follow the other convention and are not merely broken. */
const WHOLE_SHARE = 0.9;
export const NORMAL_SLOT = /normalTexture$/i;

/** A primitive, once however often it is drawn, with what is wrong with it. */
export interface Part {
  drawn: DrawnPrimitive;
  placement: Placement;
  normalMap?: Texture;
  /** Absent without UVs. */
  shares?: MeshShares;
  findings: Finding[];
  /** Its bitangents point down the image, and the map may well be made for that. New tangents must do the same. */
  staysFlipped?: boolean;
}

export interface ModelMap {
  texture: Texture;
  /** For messages. */
  name: string;
  image: Raster;
  diagnosis: ImageDiagnosis;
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
    if (diagnosis.green === 'down' && users.length > 0 && users.every(isFlipped)) {
      diagnosis.findings = diagnosis.findings.filter(({ code }) => code !== 'green-down');
      notes.push(`Normal map “${name}” has green down, and the stored tangents are flipped to match.`);
      greens.set(texture, 'unknown');
    }
    mapFindings.push(
      ...diagnosis.findings.map((finding) => ({
        ...finding,
        message: `Normal map “${name}”: ${finding.message}`,
        image: index,
      })),
    );
    await onMap?.({ texture, name, image, diagnosis });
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
  return { diagnosis: { kind: 'model', triangles, findings: [...mergeParts(parts), ...mapFindings], notes }, parts };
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

function isFlipped({ shares, placement }: Part): boolean {
  return shares !== undefined && !isTurned(placement) && shares.flipped > WHOLE_SHARE * (1 - shares.degenerate);
}

/** Each message follows the names of the meshes. */
function partFindings(part: Part): Finding[] {
  const { drawn, shares, placement, normalMap } = part;
  const findings: Finding[] = [];
  if (!shares) {
    const message = `no UVs${placement.uvSet > 0 ? ` in set ${placement.uvSet}` : ''}, so a normal map has nothing to be placed by. A box projection will do for a tiling material.`;
    return [{ code: 'missing-uvs', message, fix: 'make-uvs', sure: false }];
  }
  if (shares.degenerate > VISIBLE_SHARE) {
    const message = `degenerate UVs: on ${percent(shares.degenerate)} of the surface the triangles have no area in UV space, so they have no tangent and the map smears. Unwrap them again.`;
    // A projection replaces all of a mesh's UVs, which loses nothing only where there were none to speak of.
    findings.push({
      code: 'degenerate-uvs',
      message,
      sure: false,
      ...(shares.degenerate > WHOLE_SHARE && { fix: 'make-uvs' }),
    });
  }
  if (!normalMap) return findings;
  if (!drawn.normals) {
    const message = 'no normals, so every viewer shades it flat and ignores its tangents.';
    findings.push({ code: 'missing-normals', message, fix: 'make-normals', sure: true });
  }
  const remake = isTurned(placement) ? { sure: false } : ({ fix: 'make-tangents', sure: true } as const);
  if (!drawn.tangents || !drawn.normals) {
    const message =
      'a normal map but no tangents. Each viewer then makes up its own, and only MikkTSpace ones match a baked map.';
    return [...findings, { code: 'missing-tangents', message, ...remake }];
  }
  if (shares.invalid > VISIBLE_SHARE) {
    const message = `invalid tangents: on ${percent(shares.invalid)} of the surface they are zero, lie along the normal, or have a w other than ±1.`;
    findings.push({ code: 'invalid-tangents', message, ...remake });
  }
  if (shares.mixed > VISIBLE_SHARE / 10) {
    const message = `mixed handedness: on ${percent(shares.mixed)} of the surface, tangent.w changes sign within a triangle, as when a mirror seam is welded. The bitangent passes through zero there.`;
    findings.push({ code: 'mixed-handedness', message, ...remake });
  }
  // A smooth normal may lean far from its face, so a few triangles of a sound mesh measure as flipped.
  if (!part.staysFlipped && !isTurned(placement) && shares.flipped > 10 * VISIBLE_SHARE) {
    const message = `tangents of the wrong handedness: on ${percent(shares.flipped)} of the surface the bitangent points down the image, which acts like a flipped green.`;
    findings.push({ code: 'flipped-tangents', message, ...remake });
  }
  return findings;
}

/** One finding for each fault and fix, with the evidence of the first mesh that has it. */
function mergeParts(parts: Part[]): Finding[] {
  const groups = new Map<string, { finding: Finding; names: Set<string> }>();
  for (const { drawn, findings } of parts) {
    for (const finding of findings) {
      const key = [finding.code, finding.fix, finding.sure].join();
      const group = groups.get(key) ?? { finding, names: new Set() };
      groups.set(key, group);
      group.names.add(drawn.name);
    }
  }
  return [...groups.values()].map(({ finding, names }) => {
    const [first, ...others] = names;
    const more =
      others.length > 0
        ? ` The same goes for ${others.length === 1 ? `“${others[0]}”` : `${others.length} other meshes`}.`
        : '';
    return { ...finding, message: `Mesh “${first}” has ${finding.message}${more}` };
  });
}
