// Each technique returns how far to move the UVs. `uvPerDepth` is the UV step along T and along B that equals the
// relief's depth, so it carries the depth, the direction of v and the image's aspect.

// Just past 89° from the normal; beyond it the slide grows without bound.
const float MIN_VIEW_Z = 0.015;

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
  return (texture2D(heights, uv).r - 0.5) * viewTS.xy / (max(viewTS.z, 0.0) + 0.42) * uvPerDepth;
}

// The level at which a pixel's narrower side covers a texel. Derivatives are undefined inside a march.
float marchLod(sampler2D heights, vec2 uv) {
  vec2 texels = uv * vec2(textureSize(heights, 0));
  return log2(max(min(length(dFdx(texels)), length(dFdy(texels))), 1.0));
}

// The measurement refines small height maps, and must still march in steps of the image's own texels.
#ifndef REFINEMENT
  #define REFINEMENT 1
#endif

// A step every three texels, so a head-on view costs little. Past `most`, a ray can step over a thin crest.
float marchSteps(sampler2D heights, vec2 slide, float most) {
  return clamp(ceil(length(slide * vec2(textureSize(heights, 0))) / float(3 * REFINEMENT)), 2.0, most);
}

// How far above the relief a ray is once it has sunk by a share of the depth.
float clearance(sampler2D heights, vec2 uv, vec2 slide, float sunk, float lod) {
  return 1.0 - sunk - textureLod(heights, uv + slide * sunk, lod).r;
}

// Parallax occlusion: steps down the ray to the first point under the relief, halves that step three times, and
// interpolates. It cannot change a silhouette, and takes the surface under the ray for flat.
vec2 occlusionShift(sampler2D heights, vec2 uv, vec3 viewTS, vec2 uvPerDepth, float lod) {
  vec2 slide = fullSlide(viewTS, uvPerDepth);
  float steps = marchSteps(heights, slide, 96.0);
  // Each holds how far the ray has sunk, and its clearance there.
  vec2 above = vec2(0.0, clearance(heights, uv, slide, 0.0, lod));
  vec2 below = above;
  for (float i = 1.0; i <= steps && below.y > 0.0; i++) {
    above = below;
    below = vec2(i / steps, clearance(heights, uv, slide, i / steps, lod));
  }
  for (int i = 0; i < 3; i++) {
    float sunk = 0.5 * (above.x + below.x);
    vec2 middle = vec2(sunk, clearance(heights, uv, slide, sunk, lod));
    if (middle.y > 0.0) above = middle;
    else below = middle;
  }
  return slide * mix(above.x, below.x, clamp(above.y / max(above.y - below.y, 1e-6), 0.0, 1.0));
}

// The share of the light that reaches a point of the relief. The edge is soft, to hide the steps of the march.
float reliefShadow(sampler2D heights, vec2 uv, vec3 lightTS, vec2 uvPerDepth, float lod) {
  const float SOFTNESS = 0.03; // In depths.
  float sunk = 1.0 - textureLod(heights, uv, lod).r;
  vec2 slide = fullSlide(lightTS, uvPerDepth);
  vec2 entry = uv - slide * sunk;
  float steps = marchSteps(heights, slide * sunk, 48.0);
  float blocked = 0.0;
  for (float i = 1.0; i < steps && blocked < SOFTNESS; i++) {
    blocked = max(blocked, -clearance(heights, entry, slide, sunk * (1.0 - i / steps), lod));
  }
  // A light under the horizon is behind the surface itself.
  return (1.0 - smoothstep(0.0, SOFTNESS, blocked)) * smoothstep(0.0, MIN_VIEW_Z, lightTS.z);
}
