// The sRGB curve as a quartic in a square root, fitted by minimax to within 0.06 of an 8-bit step. The three powers
// of the exact curve cost more than all of the lighting.
vec3 quickSrgb(vec3 linear) {
  vec3 s = sqrt(clamp(linear, 0.0031308, 1.0) - 0.00075);
  vec3 curve = (((-0.154445 * s + 0.4734239) * s - 0.6385592) * s + 1.3434847) * s - 0.0237913;
  return min(linear * 12.92, curve);
}
