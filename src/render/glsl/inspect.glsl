#ifdef INSPECT
uniform int inspectOutput;
// Signed values as they are, for a float target, or packed into 0..1 for the screen.
uniform bool inspectRaw;
uniform vec2 normalMapSizePx;

vec4 direction(vec3 v) {
  return vec4(inspectRaw ? v : v * 0.5 + 0.5, 1.0);
}

// The legends in app/inspect/debug-views.ts give these colours.
vec4 signedGrey(float value) {
  return vec4(inspectRaw || value >= 0.0 ? vec3(value) : -value * vec3(0.2, 0.4, 1.0), 1.0);
}

vec4 side(float w) {
  return vec4(inspectRaw ? vec3(w) : w < 0.0 ? vec3(1.0, 0.6, 0.2) : vec3(0.2, 0.4, 1.0), 1.0);
}

vec4 level(float mip) {
  const vec3 RAMP[6] = vec3[](
    vec3(0.2, 0.2, 0.6), vec3(0.2, 0.6, 1.0), vec3(0.2, 0.8, 0.4), vec3(1.0, 1.0, 0.2), vec3(1.0, 0.6, 0.2), vec3(0.8, 0.2, 0.2)
  );
  return vec4(inspectRaw ? vec3(mip) : RAMP[min(int(mip + 0.5), 5)], 1.0);
}

// As EXT_texture_filter_anisotropic suggests, at the 8 taps of the playground's textures. A GPU may differ a little.
float mipLevelOf(vec2 texels) {
  vec2 footprint = max(vec2(length(dFdx(texels)), length(dFdy(texels))), 1.0);
  return log2(max(min(footprint.x, footprint.y), max(footprint.x, footprint.y) / 8.0));
}

// One step of the shading in place of the drawn colour, with no tone mapping or sRGB curve.
vec4 inspect(Shading s, vec4 drawn) {
  float mipLevel = mipLevelOf(vUv * normalMapSizePx);
  switch (inspectOutput) {
    case OUTPUT_UV: return vec4(inspectRaw ? s.uv : fract(s.uv), 0.0, 1.0);
    case OUTPUT_BASE: return s.base;
    case OUTPUT_TEXEL: return inspectRaw ? s.texel : vec4(s.texel.rgb, 1.0);
    case OUTPUT_RED: return vec4(s.texel.rrr, 1.0);
    case OUTPUT_GREEN: return vec4(s.texel.ggg, 1.0);
    case OUTPUT_BLUE: return vec4(s.texel.bbb, 1.0);
    case OUTPUT_ALPHA: return vec4(s.texel.aaa, 1.0);
    case OUTPUT_UNPACKED: return direction(s.unpacked);
    case OUTPUT_NORMAL_TS: return direction(s.normalTS);
    case OUTPUT_NORMAL_WS: return direction(unit(vFrameWS * s.normalTS));
    case OUTPUT_TANGENT: return direction(vFrameWS[0]);
    case OUTPUT_BITANGENT: return direction(vFrameWS[1]);
    case OUTPUT_VERTEX_NORMAL: return direction(vFrameWS[2]);
    case OUTPUT_HANDEDNESS: return side(vPositionWSAndHandedness.w);
    case OUTPUT_POSITION: return vec4(vPositionWSAndHandedness.xyz, 1.0);
    case OUTPUT_LIGHT_TS: return direction(s.lightTS);
    case OUTPUT_VIEW_TS: return direction(s.viewTS);
    case OUTPUT_HALF_TS: return direction(s.halfTS);
    case OUTPUT_N_DOT_L: return signedGrey(dot(s.normalTS, s.lightTS));
    case OUTPUT_N_DOT_H: return signedGrey(dot(s.normalTS, s.halfTS));
    case OUTPUT_DIFFUSE: return vec4(s.diffuse, 1.0);
    case OUTPUT_SPECULAR: return vec4(s.specular, 1.0);
    case OUTPUT_MIP_LEVEL: return level(mipLevel);
    case OUTPUT_LIGHT: return vec4(s.light, 1.0);
    case OUTPUT_CONSTANTS: return vec4(s.lobe, s.ambient, 1.0);
  }
  return drawn;
}
#endif
