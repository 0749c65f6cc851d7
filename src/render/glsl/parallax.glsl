// Each technique returns how far to move the UVs. `uvPerDepth` is the UV step along T and along B that equals the
// relief's depth, so it carries the depth, the direction of v and the image's aspect.

// About 87° from the normal; beyond it the slide grows without bound.
const float MIN_VIEW_Z = 0.05;

// Where a ray along -direction is when it has sunk through the whole depth.
vec2 fullSlide(vec3 directionTS, vec2 uvPerDepth) {
  return -directionTS.xy / max(directionTS.z, MIN_VIEW_Z) * uvPerDepth;
}

// One sample. Assumes the height is constant along the slide, which fails towards the horizon.
vec2 parallaxShift(sampler2D heights, vec2 uv, vec3 viewTS, vec2 uvPerDepth) {
  return fullSlide(viewTS, uvPerDepth) * (1.0 - texture2D(heights, uv).r);
}

// URP's ParallaxOffset1Step: centred on mid-grey, with 0.42 added to z to tame the horizon.
vec2 urpParallaxShift(sampler2D heights, vec2 uv, vec3 viewTS, vec2 uvPerDepth) {
  return (texture2D(heights, uv).r - 0.5) * viewTS.xy / (viewTS.z + 0.42) * uvPerDepth;
}

// The level at which a pixel's narrower side covers a texel. Derivatives are undefined inside a march.
float marchLod(sampler2D heights, vec2 uv) {
  vec2 texels = uv * vec2(textureSize(heights, 0));
  return log2(max(min(length(dFdx(texels)), length(dFdy(texels))), 1.0));
}

// Parallax occlusion: steps down the ray to the first point under the surface, then interpolates.
vec2 occlusionShift(sampler2D heights, vec2 uv, vec3 viewTS, vec2 uvPerDepth, float lod) {
  vec2 slide = fullSlide(viewTS, uvPerDepth);
  float steps = ceil(mix(48.0, 12.0, viewTS.z));
  float gapBefore = 1.0 - textureLod(heights, uv, lod).r;
  for (float step = 1.0; step <= steps; step++) {
    float gap = 1.0 - step / steps - textureLod(heights, uv + slide * step / steps, lod).r;
    if (gap <= 0.0) return slide * (step - 1.0 + gapBefore / max(gapBefore - gap, 1e-6)) / steps;
    gapBefore = gap;
  }
  return slide;
}

// The share of the light that reaches a point of the relief.
float reliefShadow(sampler2D heights, vec2 uv, vec3 lightTS, vec2 uvPerDepth, float lod) {
  const float STEPS = 16.0;
  float start = textureLod(heights, uv, lod).r;
  vec2 slide = -fullSlide(lightTS, uvPerDepth);
  float blocked = 0.0;
  for (float step = 1.0; step <= STEPS; step++) {
    float rise = (1.0 - start) * step / STEPS;
    blocked = max(blocked, textureLod(heights, uv + slide * rise, lod).r - start - rise);
  }
  return 1.0 - smoothstep(0.0, 0.08, blocked);
}
