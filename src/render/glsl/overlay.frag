// Follows the shipped shader, whose main() has been renamed shade(), and paints from the step that it was asked for.
uniform sampler2D truthUvs;
// -1 without a normal map.
uniform int truthFormat;
uniform vec4 viewportPx;
uniform vec3 heatColours[HEAT_STOPS];
uniform float heatStopsDeg[HEAT_STOPS];
uniform vec3 markColour;
uniform float limitCos;

vec3 heat(float errorDeg) {
  vec3 colour = heatColours[0];
  for (int i = 1; i < HEAT_STOPS; i++) {
    float share = (errorDeg - heatStopsDeg[i - 1]) / (heatStopsDeg[i] - heatStopsDeg[i - 1]);
    colour = mix(colour, heatColours[i], clamp(share, 0.0, 1.0));
  }
  return colour;
}

void main() {
  shade();
  vec3 value = gl_FragColor.xyz;

  #if defined(OVERLAY_ERROR)
    vec4 truth = texture2D(truthUvs, (gl_FragCoord.xy - viewportPx.xy) / viewportPx.zw);
    // Filtered as the technique's own sample is, so that a difference in blur is not taken for error.
    vec4 texel = textureGrad(normalMap, truth.xy, dFdx(vUv), dFdy(vUv));
    vec3 truthTS = truthFormat < 0 ? value : unit(unpackNormal(texel, truthFormat, normalScale));
    float errorDeg = degrees(2.0 * asin(min(0.5 * distance(value, truthTS), 1.0)));
    // Where the truth shows no surface at all, the silhouette is wrong.
    gl_FragColor = vec4(truth.a > 0.5 ? heat(errorDeg) : markColour, 1.0);
  #elif defined(OVERLAY_HIDDEN)
    // What a light at the eye cannot reach, the eye cannot see.
    float seen = reliefShadow(heightMap, value.xy, unit(vViewTS), uvPerDepth, marchLod(heightMap, vUv));
    gl_FragColor = vec4(markColour, 0.8 * (1.0 - seen));
  #elif defined(OVERLAY_BEYOND)
    float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 8.0));
    gl_FragColor = vec4(markColour, abs(value.z) < limitCos ? 0.12 + 0.4 * stripe : 0.0);
  #endif
}
