// Every vector here is in the same space as the normal n.

float lambert(vec3 n, vec3 toLight) {
  return max(0.0, dot(n, toLight));
}

// As published, the highlight is not gated by n·l, so it can show on the unlit side.
// pow(0, 0) is undefined; the floor makes a shininess of 0 give 1, as it does in Unity.
float blinnPhong(vec3 n, vec3 halfway, float exponent) {
  return pow(max(dot(n, halfway), 1e-30), exponent);
}

// Toksvig, "Mipmapping Normal Maps" (2004): the shorter the mean of the unit normals under a pixel, the more they
// spread. Returns the widened exponent, and the factor that keeps the highlight's energy.
vec2 toksvig(float meanLength, float exponent) {
  // Half floats shorten even a single unit normal by up to 0.001, which a high exponent would take for spread.
  float kept = min(meanLength + 0.001, 1.0);
  float widened = exponent * kept / (kept + exponent * (1.0 - kept));
  return vec2(widened, (1.0 + widened) / (1.0 + exponent));
}

// As three's lights fade: by distance to the power of decay, and smoothly to nothing at a range above 0.
float pointFalloff(float distance, float decay, float range) {
  float window = range > 0.0 ? clamp(1.0 - pow(distance / range, 4.0), 0.0, 1.0) : 1.0;
  return window * window / max(pow(max(distance, 1e-6), decay), 0.01);
}
