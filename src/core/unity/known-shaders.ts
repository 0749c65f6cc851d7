import { shininessForModel } from '../material/roughness';
import { AMBIENT } from '../model/own-materials';
import { LIT_GUID, OUR_SHADER_GUID } from './guid';
import { smoothnessFromShininess } from './lit';
import { type Mat, surfaceOf, tilingOf, tintOf } from './mat';
import { fromOurMat, type Reading } from './our-shader';

export type UnityShader = 'normal-lab' | 'article' | 'lit' | 'simple-lit' | 'standard' | 'other';

const BUILT_IN = '0000000000000000f000000000000000';
const BY_GUID = new Map<string, UnityShader>([
  [OUR_SHADER_GUID, 'normal-lab'],
  [LIT_GUID, 'lit'],
  // Complex Lit is Lit with a clear coat.
  ['ee7e4c9a5f6364b688a332c67fc32cca', 'lit'],
  ['8d2bb70cbf9db8d4da26e15b26e74248', 'simple-lit'],
  // Baked Lit and Unlit.
  ['0ca6dca7396eb48e5849247ffd444914', 'other'],
  ['650dd9526735d5b46b79224bc6e94025', 'other'],
]);

/** By guid first, because a .mat keeps the properties of every shader that it has ever had. */
export function identifyShader({ shader, textures, floats }: Mat): UnityShader {
  // 45 is the specular setup.
  if (shader.guid === BUILT_IN) return shader.fileId === '46' || shader.fileId === '45' ? 'standard' : 'other';
  // The published shader has a guid of its own in every project, and so has a copy of ours.
  const byProperties = textures._NormalMap && '_Shininess' in floats ? 'article' : 'other';
  return BY_GUID.get(shader.guid) ?? ('_AsPublished' in floats ? 'normal-lab' : byProperties);
}

export const SHADER_READERS: Record<UnityShader, (mat: Mat) => Reading> = {
  'normal-lab': fromOurMat,

  article: ({ textures, floats }) => ({
    settings: { ...tilingOf(textures._MainTex), shininess: floats._Shininess, asPublished: true },
    slots: { map: '_MainTex', normalMap: '_NormalMap' },
    notes: ['It was read as the published Custom/NormalMapping shader, so asPublished is on.'],
  }),

  lit(mat) {
    const { _Smoothness = 0.5, _Shininess = 0 } = mat.floats;
    const isOurs = _Shininess > 0 && Math.abs(smoothnessFromShininess(_Shininess) - _Smoothness) < 1e-5;
    return fromStock(mat, 'URP Lit', urpSettings(mat, isOurs ? _Shininess : shininessForModel(1 - _Smoothness)));
  },

  // Its Blinn-Phong exponent is 2^(10 × smoothness + 1). It ignores _BumpScale.
  'simple-lit': (mat) =>
    fromStock(mat, 'URP Simple Lit', {
      ...urpSettings(mat, 2 ** (10 * (mat.floats._Smoothness ?? 0.5) - 6)),
      normalScale: 1,
    }),

  standard(mat) {
    const { _Mode = 0, _Glossiness = 0.5, _Cutoff, _BumpScale } = mat.floats;
    const settings: Reading['settings'] = {
      ...tilingOf(mat.textures._MainTex),
      ...tintOf(mat.colors._Color),
      alphaMode: (['opaque', 'mask'] as const)[_Mode] ?? 'blend',
      alphaCutoff: _Cutoff,
      normalScale: _BumpScale,
      shininess: shininessForModel(1 - _Glossiness),
    };
    return fromStock(mat, 'The Standard shader', settings, '_MainTex');
  },

  other({ textures, colors }) {
    const first = (...names: string[]): string | undefined => names.find((name) => textures[name]?.guid);
    const slots = { map: first('_BaseMap', '_BaseColorMap', '_MainTex'), normalMap: first('_NormalMap', '_BumpMap') };
    const tiling = tilingOf(textures[slots.map ?? slots.normalMap ?? '']);
    return {
      settings: {
        ...tiling,
        ...tintOf(colors._BaseColor ?? colors._Color),
        shininess: shininessForModel(),
        ambient: AMBIENT,
      },
      slots,
      notes: [
        'Its shader is not one that normal-lab knows, so only the usual colour, normal map and tiling were read.',
      ],
    };
  },
};

function urpSettings({ textures, floats, colors }: Mat, shininess: number): Reading['settings'] {
  return {
    ...surfaceOf({ ...floats, _DstBlend: floats._Surface }),
    ...tilingOf(textures._BaseMap),
    ...tintOf(colors._BaseColor),
    normalScale: floats._BumpScale,
    shininess,
  };
}

const UNHELD_MAPS = [
  '_MetallicGlossMap',
  '_SpecGlossMap',
  '_OcclusionMap',
  '_EmissionMap',
  '_DetailAlbedoMap',
  '_DetailNormalMap',
  '_ClearCoatMap',
];

/** Unity's own shaders agree on their relief, and on much that our material has no place for. */
function fromStock(mat: Mat, label: string, settings: Reading['settings'], map = '_BaseMap'): Reading {
  const { textures, floats, keywords } = mat;
  const hasParallax = keywords.includes('_PARALLAXMAP') && !!textures._ParallaxMap?.guid;
  const isBumpOff = !!textures._BumpMap?.guid && !keywords.includes('_NORMALMAP');
  const lost = UNHELD_MAPS.filter((name) => textures[name]?.guid);
  if (floats._Metallic) lost.push(`_Metallic ${floats._Metallic}`);
  if (keywords.includes('_EMISSION')) lost.push('_EmissionColor');
  if (keywords.includes('_SPECULAR_COLOR') || keywords.includes('_SPECULAR_SETUP')) lost.push('_SpecColor');
  // Simple Lit has a highlight only with one of its own two keywords.
  const isMatt =
    identifyShader(mat) === 'simple-lit' && !keywords.some((name) => /^_SPEC(ULAR_COLOR|GLOSSMAP)$/.test(name));
  if (isMatt || keywords.includes('_SPECULARHIGHLIGHTS_OFF')) lost.push('highlights being off');
  if (floats._Cull === 1) lost.push('culling of front faces');
  const leftOut = lost.length > 0 ? `, and these were left out: ${lost.join(', ')}` : '';
  const notes = [`${label} is approximated: smoothness became shininess${leftOut}.`];
  if (isBumpOff) notes.push('Its _NORMALMAP keyword is off, so Unity shows no normal map, and the technique is flat.');
  const technique = isBumpOff ? 'flat' : hasParallax ? 'parallaxUrp' : 'normal';
  return {
    settings: { ...settings, ambient: AMBIENT, technique, depth: hasParallax ? floats._Parallax : undefined },
    slots: { map, normalMap: '_BumpMap', heightMap: hasParallax ? '_ParallaxMap' : undefined },
    notes,
  };
}
