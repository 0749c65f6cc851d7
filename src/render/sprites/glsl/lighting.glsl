// Lets light reach a little way round an edge.
float wrap(float cosine) {
  return max(0.0, (cosine + 0.2) / 1.2);
}

// (1 - q²)², where q is the distance over the light's radius.
float falloff(float qSquared) {
  float left = max(0.0, 1.0 - qSquared);
  return left * left;
}

// A picture holds no depth. A body is taken as an upright card on its anchor, and whatever is drawn below the anchor
// as lying on the ground before it. Right for the foot of a thing, and out by up to half its depth higher up.
vec3 pixelInWorld(vec3 anchor, vec2 offset, float role) {
  float down = role == GROUND ? offset.y : max(offset.y, 0.0);
  return anchor + vec3(offset.x, down / SIN_TILT, (down - offset.y) / COS_TILT);
}

// The share of a light that gets past the casters nearer to it than `reach`, a share of its radius. Four comparisons
// are blended, since blending the distances themselves would invent casters between near and far ones.
float unshadowed(sampler2D map, int light, vec3 fromLight, float reach) {
  const ivec2 SIZE = ivec2(SHADOW_COLUMNS, SHADOW_ROWS);
  float row = rowOfSlope(fromLight.z / max(length(fromLight.xy), 1e-3));
  vec2 at = vec2(compassAngle(fromLight.xy) / (2.0 * PI) + 1.5, row) * vec2(SIZE) - 0.5;
  ivec2 first = ivec2(floor(at));
  ivec2 columns = (first.x + ivec2(0, 1)) & (SIZE.x - 1);
  ivec2 rows = clamp(first.y + ivec2(0, 1), 0, SIZE.y - 1) + light * SIZE.y;
  vec4 casters = vec4(
    texelFetch(map, ivec2(columns.x, rows.x), 0).r, texelFetch(map, ivec2(columns.y, rows.x), 0).r,
    texelFetch(map, ivec2(columns.x, rows.y), 0).r, texelFetch(map, ivec2(columns.y, rows.y), 0).r);
  // The ramp spares a sprite its own card, whose distance is rounded to a byte, and softens a shadow's near end.
  vec4 passed = clamp((casters - reach) * 40.0 + 1.2, 0.0, 1.0);
  vec2 blend = fract(at);
  return mix(mix(passed.x, passed.y, blend.x), mix(passed.z, passed.w, blend.x), blend.y);
}
