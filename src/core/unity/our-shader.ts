import { SAMPLER_DEFAULTS, TECHNIQUES, type TextureSlot } from '../material/defaults';
import type { MaterialSettings, Sampler } from '../material/schema';
import { OUR_SHADER_GUID } from './guid';
import { keywordsOf, type Mat, surfaceFloats, surfaceOf, tilingOf, tintOf, toRgba, toTexEnv } from './mat';
import type { TextureRole } from './meta';

export type TextureGuids = Partial<Record<TextureRole, string>>;

/** What a .mat amounts to in our terms. */
export interface Reading {
  settings: Partial<MaterialSettings>;
  /** The property that holds each of our maps. */
  slots: Partial<Record<TextureSlot, string>>;
  notes: string[];
}

const placement = ({ scale, offset }: Sampler): [number, number, number, number] => [...scale, ...offset];

export function toOurMat(settings: MaterialSettings, guids: TextureGuids): Mat {
  const { mapSampler: base = SAMPLER_DEFAULTS, normalMapSampler: relief = SAMPLER_DEFAULTS, technique } = settings;
  return {
    name: settings.name,
    shader: { guid: OUR_SHADER_GUID },
    keywords: keywordsOf({
      [`_TECHNIQUE_${technique.replace(/[A-Z]/, '_$&').toUpperCase()}`]: true,
      _HEIGHTMAP: guids.height,
      _TOKSVIG: settings.toksvig,
      _ALPHATEST_ON: settings.alphaMode === 'mask',
    }),
    textures: {
      _MainTex: toTexEnv(guids.color, settings.tiling, settings.offset),
      _NormalMap: toTexEnv(guids.normal),
      _HeightMap: toTexEnv(guids.height),
      _MeanNormalMap: toTexEnv(guids.toksvig),
    },
    floats: {
      ...surfaceFloats(settings),
      _Shininess: settings.shininess,
      _Ambient: settings.ambient,
      _NormalScale: settings.normalScale,
      _Technique: TECHNIQUES.indexOf(technique),
      _UseHeightMap: Number(!!guids.height),
      _Depth: settings.depth,
      _SelfShadow: Number(settings.selfShadow),
      _Toksvig: Number(settings.toksvig),
      _AsPublished: Number(settings.asPublished),
      _VertexColors: Number(settings.vertexColors),
      _BaseUvSet: base.uvSet,
      _BaseRotation: base.rotationRad,
      _ReliefUvSet: relief.uvSet,
      _ReliefRotation: relief.rotationRad,
    },
    colors: { _Color: toRgba(settings), _BasePlacement: placement(base), _ReliefPlacement: placement(relief) },
  };
}

export function fromOurMat({ textures, floats, colors }: Mat): Reading {
  const samplerOf = (prefix: string): Sampler => {
    const [scaleU, scaleV, offsetU, offsetV] = colors[`${prefix}Placement`] ?? placement(SAMPLER_DEFAULTS);
    return {
      ...SAMPLER_DEFAULTS,
      uvSet: floats[`${prefix}UvSet`] ?? 0,
      scale: [scaleU, scaleV],
      offset: [offsetU, offsetV],
      rotationRad: floats[`${prefix}Rotation`] ?? 0,
    };
  };
  const settings = {
    ...surfaceOf(floats),
    ...tintOf(colors._Color),
    ...tilingOf(textures._MainTex),
    shininess: floats._Shininess,
    ambient: floats._Ambient,
    normalScale: floats._NormalScale,
    technique: TECHNIQUES[floats._Technique ?? 1],
    depth: floats._Depth,
    selfShadow: !!floats._SelfShadow,
    toksvig: !!floats._Toksvig,
    asPublished: !!floats._AsPublished,
    vertexColors: !!floats._VertexColors,
    mapSampler: samplerOf('_Base'),
    normalMapSampler: samplerOf('_Relief'),
  };
  const heightMap = floats._UseHeightMap ? '_HeightMap' : undefined;
  return { settings, slots: { map: '_MainTex', normalMap: '_NormalMap', heightMap }, notes: [] };
}
