import { engineBundle } from '../export/engine-bundle';
import { textFile, type WrittenFile } from '../export/exported';
import type { UnityShaderChoice } from '../export/schema';
import { type NamedBytes, safeFileName } from '../files';
import { IMAGE_FORMATS } from '../image/formats';
import { checkImage } from '../image/read';
import type { MaterialBundle } from '../material/bundle';
import type { MaterialSettings } from '../material/schema';
import type { Workers } from '../workers';
import { OUR_SHADER_GUID, stableGuid } from './guid';
import { LIT_SUFFIX, toLitMat } from './lit';
import type { Mat } from './mat';
import { materialMeta, shaderMeta, type TextureRole, textureMeta } from './meta';
import { type TextureGuids, toOurMat } from './our-shader';
import type { UnityAsset } from './package';
import { SHADER_SOURCE } from './shader-source';
import { writeMat } from './write-mat';

/** The user's text names only files, never folders: Unity gives names such as "Editor" and "Resources" a meaning. */
const ROOT = 'Assets/NormalLab';
/** What Unity reads as we do. */
const FORMATS = ['png', 'jpeg', 'tga'] as const;

export async function exportUnity(
  bundle: MaterialBundle,
  shader: UnityShaderChoice,
  workers: Workers,
): Promise<WrittenFile> {
  const { settings, textures, notes } = await engineBundle(bundle, FORMATS, workers);
  const { map: color, normalMap: normal, heightMap: height } = textures;
  const files: Partial<Record<TextureRole, NamedBytes>> = { color, normal, height };
  if (normal && settings.toksvig && shader !== 'lit') {
    const bytes = await workers.run('export', 'meanNormalTexture', [normal, settings.normalScale]);
    files.toksvig = { name: normal.name, bytes };
  }

  const guids: TextureGuids = {};
  const assets: UnityAsset[] = [];
  for (const [role, file] of Object.entries(files) as [TextureRole, NamedBytes | undefined][]) {
    if (!file) continue;
    const asset = await textureAsset(settings, role, file);
    guids[role] = asset.guid;
    assets.push(asset);
  }
  if (shader !== 'lit') {
    const source = textFile(`${ROOT}/NormalMapping.shader`, SHADER_SOURCE);
    assets.push({ ...source, guid: OUR_SHADER_GUID, meta: shaderMeta(OUR_SHADER_GUID) });
    assets.push(materialAsset(settings, '', toOurMat(settings, guids)));
  }
  if (shader !== 'normal-lab') {
    const { mat, note } = toLitMat(settings, guids);
    assets.push(materialAsset(settings, LIT_SUFFIX, mat));
    notes.push(note);
  }
  const { uvSet = 0, rotationRad = 0, scale = [1, 1] } = settings.normalMapSampler ?? {};
  if (normal && (uvSet !== 0 || rotationRad !== 0 || Math.min(...scale) < 0)) {
    notes.push(
      'Unity calculates tangents from the first UV set as it is, so this normal map needs the mesh’s own tangents.',
    );
  }
  return { bytes: await workers.run('export', 'writeUnityPackage', [assets]), notes };
}

async function textureAsset(settings: MaterialSettings, role: TextureRole, file: NamedBytes): Promise<UnityAsset> {
  const { format, width, height } = await checkImage(file.bytes, file.name);
  // The extension counts in the guid, because Unity would keep the old one on a file of another format.
  const ending = `_${role}.${IMAGE_FORMATS[format].extensions[0]}`;
  const guid = stableGuid(`${settings.name}\0${ending}`);
  const sampler = role === 'color' ? settings.mapSampler : settings.normalMapSampler;
  const meta = textureMeta(guid, role, Math.max(width, height), sampler);
  return { name: `${ROOT}/Textures/${safeFileName(settings.name)}${ending}`, bytes: file.bytes, guid, meta };
}

function materialAsset({ name, alphaMode }: MaterialSettings, suffix: string, mat: Mat): UnityAsset {
  const guid = stableGuid(`${name}\0${suffix}.mat`);
  const file = textFile(`${ROOT}/Materials/${safeFileName(name)}${suffix}.mat`, writeMat(mat, alphaMode));
  return { ...file, guid, meta: materialMeta(guid) };
}
