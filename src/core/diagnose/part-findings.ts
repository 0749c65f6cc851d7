import type { Texture } from '@gltf-transform/core';
import { isTurned, type Placement } from '../gltf/placement';
import type { DrawnPrimitive } from '../gltf/scene';
import { type Finding, percent } from './findings';
import type { MeshShares } from './mesh';

/** Nearly every real mesh has a few slivers. A hundredth of the surface is a patch that one can see. */
export const VISIBLE_SHARE = 0.01;
/** With this much of the surface flipped, the tangents follow the other convention and are not merely broken. */
const WHOLE_SHARE = 0.9;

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
  /** That, and the map is known to be green down. */
  matchesGreenDown?: boolean;
}

export function isFlipped({ shares, placement }: Part): boolean {
  return shares !== undefined && !isTurned(placement) && shares.flipped > WHOLE_SHARE * (1 - shares.degenerate);
}

/** Each message follows the names of the meshes. */
export function partFindings(part: Part): Finding[] {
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
  // Without stored normals a viewer follows the morph, and stored ones would stay in the rest pose.
  const isSure = !!drawn.normals || drawn.primitive.listTargets().length === 0;
  if (!drawn.normals) {
    const message = 'no normals, so every viewer shades it flat and ignores its tangents.';
    findings.push({ code: 'missing-normals', message, fix: 'make-normals', sure: isSure });
  }
  const remake = isTurned(placement) ? { sure: false } : ({ fix: 'make-tangents', sure: isSure } as const);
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
export function mergeParts(parts: Part[]): Finding[] {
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
