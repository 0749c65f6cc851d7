// Every step of one pixel's shading. Debug views, the probe and the error measurement read it; no other copy exists.
struct Shading {
  vec2 uv;
  vec4 base;
  vec4 texel;
  vec3 unpacked;
  vec3 normalTS;
  vec3 lightTS;
  vec3 viewTS;
  vec3 halfTS;
  // The main light's colour after self-shadowing.
  vec3 light;
  // The highlight's exponent, and the factor on it.
  vec2 lobe;
  float ambient;
  vec3 diffuse;
  vec3 specular;
  vec3 colour;
};
