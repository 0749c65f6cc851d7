import { SAMPLER_DEFAULTS } from '../material/defaults';
import type { Sampler } from '../material/schema';

/** In the order of Unity's TextureWrapMode. */
const WRAPS = ['repeat', 'clamp', 'mirror'] as const;
const [POINT, TRILINEAR] = [0, 2];
const [AUTOMATIC, RGBA_HALF] = [-1, 17];
const [UNCOMPRESSED, HIGH_QUALITY] = [0, 2];

export type TextureRole = 'color' | 'normal' | 'height' | 'toksvig';

function meta(guid: string, importer: string): string {
  return `fileFormatVersion: 2
guid: ${guid}
${importer}
  userData: 
  assetBundleName: 
  assetBundleVariant: 
`;
}

export const shaderMeta = (guid: string): string =>
  meta(guid, 'ShaderImporter:\n  externalObjects: {}\n  defaultTextures: []\n  nonModifiableTextures: []');

export const materialMeta = (guid: string): string =>
  meta(guid, 'NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: 2100000');

/** Unity's defaults would shrink a map to 2048 px, stretch it to a power of two, and compress heights into steps. */
export function textureMeta(guid: string, role: TextureRole, sidePx: number, sampler = SAMPLER_DEFAULTS): string {
  const maxSize = Math.max(2048, 2 ** Math.ceil(Math.log2(sidePx)));
  return meta(
    guid,
    `TextureImporter:
  internalIDToNameTable: []
  externalObjects: {}
  serializedVersion: 12
  mipmaps:
    mipMapMode: 0
    enableMipMap: 1
    sRGBTexture: ${Number(role === 'color')}
  bumpmap:
    convertToNormalMap: 0
    externalNormalMap: 0
    heightScale: 0.25
    normalMapFilter: 0
    flipGreenChannel: 0
  isReadable: 0
  maxTextureSize: ${maxSize}
  textureSettings:
    serializedVersion: 2
    filterMode: ${sampler.filter === 'nearest' ? POINT : TRILINEAR}
    aniso: 8
    mipBias: 0
    wrapU: ${WRAPS.indexOf(sampler.wrapU)}
    wrapV: ${WRAPS.indexOf(sampler.wrapV)}
    wrapW: 0
  nPOTScale: 0
  alphaUsage: ${Number(role === 'color')}
  alphaIsTransparency: 0
  textureType: ${Number(role === 'normal')}
  textureShape: 1
  ignorePngGamma: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: ${maxSize}
    resizeAlgorithm: 0
    textureFormat: ${role === 'toksvig' ? RGBA_HALF : AUTOMATIC}
    textureCompression: ${role === 'color' || role === 'normal' ? HIGH_QUALITY : UNCOMPRESSED}
    compressionQuality: 50
    crunchedCompression: 0
    overridden: 0`,
  );
}

/** How Unity imports a texture, as far as it changes the picture. */
export interface ImportSettings {
  sampling: Pick<Sampler, 'wrapU' | 'wrapV' | 'filter'>;
  flipsGreen: boolean;
  /** "Create from Grayscale": the file holds heights. */
  isBakedFromGrey: boolean;
}

export function guidOfMeta(text: string): string | undefined {
  return /^guid: *([\da-f]{32})\b/m.exec(text)?.[1];
}

/** Each key occurs once in a .meta file, though its place varies with the version. */
export function readTextureMeta(text: string): ImportSettings {
  const value = (key: string): number => Number(new RegExp(`^ +${key}: *(-?\\d+)`, 'm').exec(text)?.[1]);
  // Old files have one mode for both axes. Mode 3 mirrors once, and -1 is unset.
  const wrap = (key: string): Sampler['wrapU'] => WRAPS[Math.min(2, value(`(?:${key}|wrapMode)`))] ?? 'repeat';
  const isNormalMap = value('textureType') === 1;
  return {
    sampling: {
      wrapU: wrap('wrapU'),
      wrapV: wrap('wrapV'),
      filter: value('filterMode') === POINT ? 'nearest' : 'linear',
    },
    flipsGreen: isNormalMap && value('flipGreenChannel') === 1,
    isBakedFromGrey: isNormalMap && value('convertToNormalMap') === 1,
  };
}
