// In the order of NORMAL_FORMATS.
const int FORMAT_RGB = 0;
const int FORMAT_RG = 1;
const int FORMAT_AG = 2;
const int FORMAT_RRRG = 3;
const int FORMAT_RG_OR_AG = 4;

// Unity's UnpackNormalScale, with the format as an argument. The result is not normalised.
// Z is rebuilt before X and Y are scaled. A negative scale.y reads a green-down map.
vec3 unpackNormal(vec4 texel, int format, vec2 scale) {
  vec2 stored = texel.rg;
  if (format == FORMAT_AG) stored = texel.ag;
  if (format == FORMAT_RRRG) stored = texel.ra;
  if (format == FORMAT_RG_OR_AG) stored.x *= texel.a;
  vec2 xy = stored * 2.0 - 1.0;
  // The floor keeps a direction to normalise when the scale is 0.
  float z = format == FORMAT_RGB ? texel.b * 2.0 - 1.0 : sqrt(max(1.0 - dot(xy, xy), 1e-16));
  return vec3(xy * scale, z);
}
