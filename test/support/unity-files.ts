/** YAML would read this as the number 0. */
export const NORMALS_GUID = '0000000000000000e000000000000001';

export const metaText = (settings = '') =>
  `fileFormatVersion: 2\nguid: ${NORMALS_GUID}\nTextureImporter:\n  textureType: 1\n  bumpmap:\n${settings}\n`;

/** A .mat as Unity saves one, with tiling (2, 3), an orange tint and a normal map. */
export function matText({
  shader = `4800000, guid: ${'c'.repeat(32)}`,
  keywords = '',
  baseSlot = '_MainTex',
  normalSlot = '_BumpMap',
  floats = {},
}) {
  return `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &-9223372036854775807
MonoBehaviour:
  m_Name: 
--- !u!21 &2100000
Material:
  m_Name: Wall
  m_Shader: {fileID: ${shader}, type: 3}
  m_ShaderKeywords: ${keywords}
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:
    - ${baseSlot}:
        m_Texture: {fileID: 0}
        m_Scale: {x: 2, y: 3}
        m_Offset: {x: 0.5, y: 0.25}
    - ${normalSlot}:
        m_Texture: {fileID: 2800000, guid: ${NORMALS_GUID},
          type: 3}
        m_Scale: {x: 9, y: 9}
        m_Offset: {x: 0, y: 0}
    m_Floats:
${Object.entries({ _Unused: 'Infinity', ...floats })
  .map(([name, value]) => `    - ${name}: ${value}`)
  .join('\n')}
    m_Colors:
    - _BaseColor: {r: 1, g: 0.5, b: 0, a: 0.5}
    - _Color: {r: 1, g: 0.5, b: 0, a: 0.5}
`;
}
