import type { Shading } from '../material/schema';
import type { Mat, Rgba, TexEnv } from './mat';

const QUEUES = {
  opaque: { queue: -1, renderType: 'Opaque' },
  mask: { queue: 2450, renderType: 'TransparentCutout' },
  blend: { queue: 3000, renderType: 'Transparent' },
};

/** Any text as one YAML scalar on one line. Letters of every script stay as they are. */
function scalar(text: string): string {
  if (/^[a-z]([\w ()-]*[\w)])?$/i.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text)) return text;
  // JSON's strings are YAML's too, but YAML takes a few more characters for line breaks or forbids them.
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Sorted by name, as Unity saves them. */
function properties<Value>(values: Record<string, Value | undefined>, write: (value: Value) => string): string {
  const names = Object.keys(values).sort();
  return names.map((name) => `\n    - ${name}:${write(values[name] as Value)}`).join('');
}

const texEnv = ({ guid, scale, offset }: TexEnv): string => `
        m_Texture: ${guid ? `{fileID: 2800000, guid: ${guid}, type: 3}` : '{fileID: 0}'}
        m_Scale: {x: ${scale[0]}, y: ${scale[1]}}
        m_Offset: {x: ${offset[0]}, y: ${offset[1]}}`;

/** Version 6, which every Unity with URP reads. By hand, because Unity's parser knows only its own style of YAML. */
export function writeMat(mat: Mat, alphaMode: Shading['alphaMode']): string {
  const { queue, renderType } = QUEUES[alphaMode];
  return `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 6
  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}
  m_Name: ${scalar(mat.name)}
  m_Shader: {fileID: 4800000, guid: ${mat.shader.guid}, type: 3}
  m_ShaderKeywords: ${mat.keywords.toSorted().join(' ')}
  m_LightmapFlags: 4
  m_EnableInstancingVariants: 0
  m_DoubleSidedGI: 0
  m_CustomRenderQueue: ${queue}
  stringTagMap:
    RenderType: ${renderType}
  disabledShaderPasses:${alphaMode === 'blend' ? '\n  - DepthOnly\n  - SHADOWCASTER' : ' []'}
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:${properties(mat.textures, texEnv)}
    m_Floats:${properties(mat.floats, (value) => ` ${value}`)}
    m_Colors:${properties(mat.colors, ([r, g, b, a]: Rgba) => ` {r: ${r}, g: ${g}, b: ${b}, a: ${a}}`)}
`;
}
