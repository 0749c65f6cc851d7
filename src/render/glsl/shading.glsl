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
  vec3 diffuse;
  vec3 specular;
  vec3 colour;
};
