interface StepSource {
  title: string;
  note: string;
  /** A piece of each line that does the step, in our shader and in the one exported for URP. */
  glsl: string[];
  hlsl: string[];
}

/** The shader from top to bottom. The listing looks these lines up in the shipped sources, so it cannot go stale. */
export const SHADER_STEPS = {
  uv: {
    title: 'Place the UVs',
    note: 'Per vertex',
    glsl: ['vUv = (uvTransform'],
    hlsl: ['output.uv ='],
  },
  frame: {
    title: 'Build the tangent frame',
    note: 'Per vertex',
    glsl: ['float w = (tangent.w', 'vec3 b = cross(', 'mat3 frame = tangentFrame('],
    hlsl: ['float w = input.tangentOS.w', 'w *= GetOddNegativeScale', 'float3 b = cross('],
  },
  light: {
    title: 'Take the light into tangent space',
    note: 'Per vertex',
    glsl: ['return v * frame', 'vLightTS = FAULT('],
    hlsl: ['float3 toLight = GetMainLight', 'output.lightTS ='],
  },
  view: {
    title: 'Take the view into tangent space',
    note: 'Per vertex. Normalising here, and not only per pixel, bends it across a large triangle',
    glsl: ['vViewTS = toTangentSpace(frame, toViewer', 'vViewTS = toTangentSpace(frame, unit('],
    hlsl: ['float3 toViewer = GetWorldSpaceViewDir', 'toViewer = Unit(toViewer)', 'output.viewTS ='],
  },
  half: {
    title: 'Find the half vector',
    note: 'Per pixel. Interpolation has shortened l and v',
    glsl: ['s.lightTS = unit(', 's.viewTS = unit(', 's.halfTS = unit('],
    hlsl: ['float3 lightTS = Unit(', 'float3 viewTS = Unit(', 'float3 specular ='],
  },
  sample: {
    title: 'Read the texel',
    note: 'Per pixel',
    glsl: ['s.texel = SAMPLE(', 'FAULT(READ_AS_SRGB)'],
    hlsl: ['float4 texel ='],
  },
  unpack: {
    title: 'Unpack it',
    note: 'Per pixel. Unity picks the decoder when it compiles',
    glsl: [
      'format == FORMAT_AG) stored',
      'vec2 xy = stored',
      'float z = format',
      'FAULT(WRONG_DECODER)',
      's.unpacked = unpackNormal(',
      'FAULT(FLIP_GREEN)',
    ],
    hlsl: ['UnpackNormalScale(texel'],
  },
  normalise: {
    title: 'Normalise it',
    note: 'Per pixel',
    glsl: ['FAULT(SKIP_NORMALISE)'],
    hlsl: ['UnpackNormalScale(texel'],
  },
  diffuse: {
    title: 'Diffuse: Lambert',
    note: 'Per pixel',
    glsl: ['return max(0.0, dot(n, toLight))', 's.diffuse = '],
    hlsl: ['float3 diffuse ='],
  },
  specular: {
    title: 'Specular: Blinn–Phong',
    note: 'Per pixel',
    glsl: ['return pow(max(dot(n, halfway)', 's.specular = '],
    hlsl: ['float2 lobe = float2(128', 'float3 specular ='],
  },
  colour: {
    title: 'Add them up',
    note: 'Per pixel',
    glsl: ['s.colour = '],
    hlsl: ['return float4(base.rgb'],
  },
} satisfies Record<string, StepSource>;
export type ShaderStep = keyof typeof SHADER_STEPS;
export const STEP_NAMES = Object.keys(SHADER_STEPS) as ShaderStep[];
