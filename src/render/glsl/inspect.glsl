#ifdef INSPECT
uniform int inspectOutput;
// Signed values as they are, for a float target, or packed into 0..1 for the screen.
uniform bool inspectRaw;
uniform vec2 normalMapSizePx;

vec4 direction(vec3 v) {
  return vec4(inspectRaw ? v : v * 0.5 + 0.5, 1.0);
}

// One step of the shading in place of the drawn colour, with no tone mapping or sRGB curve.
vec4 inspect(Shading s, vec4 drawn) {
  vec2 texels = vUv * normalMapSizePx;
  float mipLevel = log2(max(max(length(dFdx(texels)), length(dFdy(texels))), 1.0));
  switch (inspectOutput) {
    case OUTPUT_UV: return vec4(inspectRaw ? s.uv : fract(s.uv), 0.0, 1.0);
    case OUTPUT_BASE: return s.base;
    case OUTPUT_TEXEL: return inspectRaw ? s.texel : vec4(s.texel.rgb, 1.0);
    case OUTPUT_UNPACKED: return direction(s.unpacked);
    case OUTPUT_NORMAL_TS: return direction(s.normalTS);
    case OUTPUT_NORMAL_WS: return direction(unit(vFrameWS * s.normalTS));
    case OUTPUT_TANGENT: return direction(vFrameWS[0]);
    case OUTPUT_BITANGENT: return direction(vFrameWS[1]);
    case OUTPUT_VERTEX_NORMAL: return direction(vFrameWS[2]);
    case OUTPUT_HANDEDNESS: return direction(vec3(vPositionWSAndHandedness.w));
    case OUTPUT_POSITION: return vec4(vPositionWSAndHandedness.xyz, 1.0);
    case OUTPUT_LIGHT_TS: return direction(s.lightTS);
    case OUTPUT_VIEW_TS: return direction(s.viewTS);
    case OUTPUT_HALF_TS: return direction(s.halfTS);
    case OUTPUT_N_DOT_L: return vec4(vec3(dot(s.normalTS, s.lightTS)), 1.0);
    case OUTPUT_N_DOT_H: return vec4(vec3(dot(s.normalTS, s.halfTS)), 1.0);
    case OUTPUT_DIFFUSE: return vec4(s.diffuse, 1.0);
    case OUTPUT_SPECULAR: return vec4(s.specular, 1.0);
    case OUTPUT_MIP_LEVEL: return vec4(vec3(inspectRaw ? mipLevel : mipLevel / 8.0), 1.0);
  }
  return drawn;
}
#endif
