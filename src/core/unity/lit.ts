import { describeSettings } from '../export/exported';
import { composeTiling } from '../material/tiling';
import { SAMPLER_DEFAULTS } from '../material/defaults';
import { roughnessFromShininess } from '../material/roughness';
import type { MaterialSettings } from '../material/schema';
import { LIT_GUID } from './guid';
import { keywordsOf, type Mat, surfaceFloats, type TexEnv, toRgba, toTexEnv } from './mat';
import type { TextureGuids } from './our-shader';

export const LIT_SUFFIX = ' (Lit)';

export const smoothnessFromShininess = (shininess: number): number => 1 - roughnessFromShininess(shininess);

/** The nearest that URP's own Lit comes, and a line on what it cannot hold. */
export function toLitMat(settings: MaterialSettings, guids: TextureGuids): { mat: Mat; note: string } {
  const { technique, alphaMode } = settings;
  const { mapSampler = SAMPLER_DEFAULTS, normalMapSampler = SAMPLER_DEFAULTS } = settings;
  const samplers = [...(guids.color ? [mapSampler] : []), ...(guids.normal || !guids.color ? [normalMapSampler] : [])];
  // Lit places every map by the base map's tiling, even where that slot is empty.
  const [placed, other = placed] = samplers.map((sampler) => composeTiling(settings, { ...sampler, rotationRad: 0 }));
  const texture = (guid?: string): TexEnv => toTexEnv(guid, placed.scale, placed.offset);
  const hasParallax = !!guids.height && technique !== 'flat' && technique !== 'normal';
  const surface = surfaceFloats(settings);
  const mat: Mat = {
    name: settings.name + LIT_SUFFIX,
    shader: { guid: LIT_GUID },
    keywords: keywordsOf({
      _NORMALMAP: guids.normal,
      _PARALLAXMAP: hasParallax,
      _ALPHATEST_ON: alphaMode === 'mask',
      _SURFACE_TYPE_TRANSPARENT: alphaMode === 'blend',
    }),
    textures: {
      _BaseMap: texture(guids.color),
      _MainTex: texture(guids.color),
      _BumpMap: texture(guids.normal),
      _ParallaxMap: texture(hasParallax ? guids.height : undefined),
    },
    floats: {
      ...surface,
      _SrcBlendAlpha: 1,
      _DstBlendAlpha: surface._DstBlend,
      _Surface: Number(alphaMode === 'blend'),
      _Blend: 0,
      _BlendModePreserveSpecular: 0,
      _WorkflowMode: 1,
      _Metallic: 0,
      _Smoothness: smoothnessFromShininess(settings.shininess),
      // Lit ignores it. It lets an import restore the exact value for as long as the smoothness is unchanged.
      _Shininess: settings.shininess,
      _BumpScale: technique === 'flat' ? 0 : settings.normalScale,
      _Parallax: settings.depth,
    },
    colors: { _BaseColor: toRgba(settings), _Color: toRgba(settings) },
  };

  const lost = describeSettings(settings, ['ambient', 'selfShadow', 'toksvig', 'asPublished', 'vertexColors']);
  if (hasParallax && technique !== 'parallaxUrp') lost.push(`technique ${technique} (it gets URP’s one-step parallax)`);
  if (JSON.stringify(placed) !== JSON.stringify(other))
    lost.push('a second tiling (the normal map takes the base map’s)');
  if (samplers.some(({ rotationRad }) => rotationRad !== 0)) lost.push('a rotated map');
  if (samplers.some(({ uvSet }) => uvSet !== 0)) lost.push('a UV set other than the first');
  const cannot = lost.length > 0 ? `, and it cannot hold: ${lost.join(', ')}` : '';
  return { mat, note: `The URP Lit material is approximate: shininess became smoothness${cannot}.` };
}
