import type { Document, GLTF } from '@gltf-transform/core';
import { BufferAttribute } from 'three';
import type { NamedBytes } from '../files';
import { SAMPLER_DEFAULTS } from '../material/defaults';
import { composeTiling } from '../material/tiling';
import { restoreUvs } from '../mesh/quantised-uvs';
import { addAttribute } from './complete-primitive';
import { mayQuantiseUvs } from './container';
import { type Draft, openDraft, writeDraft } from './draft';
import { readGltf } from './read';
import { textureInfosOf, watchForOrphans } from './references';

const TRANSFORM = 'KHR_texture_transform';

type Pair = [number, number];
type Transform = Partial<{ offset: Pair; rotation: number; scale: Pair; texCoord: number }>;

const transformOf = (info: GLTF.ITextureInfo): Transform => info.extensions?.[TRANSFORM] ?? {};
const uvSetOf = (info: GLTF.ITextureInfo): number => transformOf(info).texCoord ?? info.texCoord ?? 0;

/** Moves the first texture's scale and offset into the UVs that `infos` share, and takes it out of them all. */
function restoreSet(draft: Draft, decoded: Document, material: number, infos: GLTF.ITextureInfo[]): boolean {
  const { scale: signed, offset: shift = [0, 0], rotation } = transformOf(infos[0]);
  if (!signed?.every(Boolean)) return false;
  // Turning and mirroring stay with the texture, since tangents depend on them.
  const [scale, offset] = [signed.map(Math.abs), rotation ? [0, 0] : shift];
  const semantic = `TEXCOORD_${uvSetOf(infos[0])}`;
  const wearers = (draft.json.meshes ?? []).flatMap(({ primitives }, mesh) =>
    primitives.flatMap((primitive, at) => {
      if (primitive.material !== material) return [];
      const accessor = decoded.getRoot().listMeshes()[mesh].listPrimitives()[at].getAttribute(semantic);
      const stored = new BufferAttribute(accessor?.getArray() ?? new Float32Array(), 2, accessor?.getNormalized());
      return { primitive, uvs: restoreUvs(stored, scale, offset) };
    }),
  );
  if (wearers.length === 0 || wearers.some(({ uvs }) => !uvs)) return false;
  for (const { primitive, uvs } of wearers) if (uvs) primitive.attributes[semantic] = addAttribute(draft, uvs, false);
  const undone = {
    tiling: [1 / scale[0], 1 / scale[1]] as Pair,
    offset: [-offset[0] / scale[0], -offset[1] / scale[1]] as Pair,
  };
  for (const info of infos) {
    const own = transformOf(info);
    const rest = composeTiling(undone, { ...SAMPLER_DEFAULTS, ...own, rotationRad: own.rotation ?? 0 });
    const rounded = (pair: Pair): number[] => pair.map((value) => Number(value.toFixed(9)));
    const transform = { ...own, offset: rounded(rest.offset), scale: rounded(rest.scale) };
    info.extensions = { ...info.extensions, [TRANSFORM]: transform };
  }
  return true;
}

/** A self-contained .glb that looks the same, and whose UVs suit any material. One that does already is returned itself. */
export async function withPlainUvs(glb: NamedBytes): Promise<Uint8Array> {
  const draft = openDraft(glb);
  if (!mayQuantiseUvs(draft.json)) return glb.bytes;
  const dropOrphans = watchForOrphans(draft.json);
  const decoded = await readGltf(glb.bytes, glb.name);
  let changed = false;
  for (const [index, material] of (draft.json.materials ?? []).entries()) {
    const infos = textureInfosOf(material);
    for (const uvSet of new Set(infos.map(uvSetOf))) {
      const onSet = infos.filter((info) => uvSetOf(info) === uvSet);
      changed = restoreSet(draft, decoded, index, onSet) || changed;
    }
  }
  dropOrphans();
  return changed ? writeDraft(draft) : glb.bytes;
}
