// normalize() of zero is NaN. That happens in use: a light opposite the viewer, a strength of 0, a collapsed triangle.
vec3 unit(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-30));
}
