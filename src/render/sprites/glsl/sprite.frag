uniform sampler2DArray colours;
uniform vec3 grade;
uniform vec4 storeTexels;
uniform bool sharp;

in vec2 vColourUv;
flat in vec4 vColourRect;
flat in vec4 vTint;
flat in vec2 vLayerAndRole;
out vec4 pixel;

#ifdef LIT
uniform sampler2DArray normals;
uniform sampler2D shadowMap;
uniform vec4 lightPlaces[MAX_LIGHTS]; // World position, and 1 / radius.
uniform vec3 lightColours[MAX_LIGHTS]; // Times k.
uniform bool useNormals;
uniform vec4 sun; // Screen direction, and ambient share.
uniform int probed;

in vec4 vNormalUvAndOffset;
flat in vec4 vNormalRect;
flat in vec4 vTurn;
flat in vec4 vAnchorAndLayer;
flat in uvec2 vLights;

const uint NO_LIGHT = 255u;

// The store holds zero where there is no body, so normalising leaves a filtered normal untouched by empty space.
vec3 screenNormal() {
  vec2 uv = clamp(vNormalUvAndOffset.xy, vNormalRect.xy, vNormalRect.zw);
  vec3 stored = textureLod(normals, vec3(uv, vAnchorAndLayer.w), 0.0).xyz * 2.0 - 1.0;
  return normalize(vec3(mat2(vTurn) * stored.xy, stored.z));
}

// n·l, its wrap, the falloff, and the share not in cast shadow.
vec4 termsOf(int light, vec3 world, vec3 normal, bool hasNormal) {
  vec4 place = lightPlaces[light];
  vec3 toLight = place.xyz - world;
  float distanceSquared = max(dot(toLight, toLight), 1e-6);
  float cosine = hasNormal ? dot(normal, worldToScreen(toLight)) * inversesqrt(distanceSquared) : 1.0;
  vec4 terms = vec4(cosine, wrap(cosine), falloff(distanceSquared * place.w * place.w), 1.0);
#ifdef SHADOWS
  if (light < MAX_SHADOW_LIGHTS && terms.y * terms.z > 0.0) {
    // Only what stands nearer the light than a body's own anchor can shade it.
    vec2 foot = vLayerAndRole.y == GROUND ? world.xy : vAnchorAndLayer.xy;
    terms.w = unshadowed(shadowMap, light, -toLight, distance(foot, place.xy) * place.w);
  }
#endif
  return terms;
}

// The sum of k × light × wrap(n·l) × falloff(d / r), and the terms and index of the light that gives the most.
vec3 gain(out vec4 topTerms, out float topLight) {
  vec3 sum = vec3(0.0);
  topTerms = vec4(0.0);
  topLight = -1.0;
  if ((vLights.x & 255u) == NO_LIGHT) return sum;
  bool hasNormal = useNormals && vAnchorAndLayer.w >= 0.0;
  vec3 normal = screenNormal();
  vec3 world = pixelInWorld(vAnchorAndLayer.xyz, vNormalUvAndOffset.zw, vLayerAndRole.y);
  float most = -1.0;
  for (uvec2 rest = vLights; (rest.x & 255u) != NO_LIGHT; rest = rest >> 8 | uvec2(rest.y, NO_LIGHT) << 24) {
    int light = int(rest.x & 255u);
    vec4 terms = termsOf(light, world, normal, hasNormal);
    vec3 added = lightColours[light] * (terms.y * terms.z * terms.w);
    sum += added;
    float amount = added.r + added.g + added.b + 1e-4 * terms.z;
    if (OUTPUT == PROBE && amount > most) {
      most = amount;
      topTerms = terms;
      topLight = float(light);
    }
  }
  return sum;
}
#endif

// Squeezes the blend between two texels into the one screen pixel where they meet.
vec2 sharpened(vec2 uv, vec2 texel) {
  vec2 at = uv / texel;
  vec2 seam = floor(at + 0.5);
  return (seam + clamp((at - seam) / clamp(fwidth(at), 1e-3, 1.0), -0.5, 0.5)) * texel;
}

// Colours are premultiplied, and stay the numbers that their files hold, as in any 2D engine.
void main() {
  vec2 uv = vColourUv;
  if (sharp) uv = sharpened(uv, storeTexels.xy);
  uv = clamp(uv, vColourRect.xy, vColourRect.zw);
  vec4 colour = textureLod(colours, vec3(uv, vLayerAndRole.x), 0.0) * vTint;
  bool glows = vLayerAndRole.y == GLOW;
  vec3 base = glows ? vec3(1.0) : grade;
  float cover = glows ? 0.0 : colour.a;
#ifndef LIT
  pixel = vec4(colour.rgb * base, cover);
#else
  vec4 terms = vec4(0.0);
  float light = -1.0;
  vec3 added = vec3(0.0);
  // Empty space and baked shadow are black, and black gains nothing.
  if (colour.r + colour.g + colour.b > 0.0) added = gain(terms, light);
  bool hasNormal = vAnchorAndLayer.w >= 0.0;
  if (OUTPUT == RELIT && hasNormal && vLayerAndRole.y == BODY) {
    colour.rgb *= mix(max(0.0, dot(screenNormal(), sun.xyz)), 1.0, sun.w);
  }
  if (OUTPUT == MERGED || OUTPUT == RELIT) pixel = vec4(colour.rgb * (base + added), cover);
  if (OUTPUT == LIGHT) pixel = vec4(colour.rgb * added, cover);
  if (OUTPUT == UNDER_GRADE) pixel = vec4(min(colour.rgb * (1.0 + added), colour.a) * base, cover);
  if (OUTPUT == NORMALS || OUTPUT == PROBE) {
    if (cover < 0.5) discard;
    vec3 normal = hasNormal ? screenNormal() : vec3(0.0, 0.0, 1.0);
    if (OUTPUT == NORMALS) pixel = vec4(0.5 * normal + 0.5, 1.0);
    else if (probed == 0) pixel = vec4(colour.rgb / colour.a, 1.0);
    else if (probed == 1) pixel = vec4(normal, light);
    else pixel = probed == 2 ? terms : vec4(added, 0.0);
  }
#endif
}
