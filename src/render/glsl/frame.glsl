// The tangent frame as the published shader builds it: T and N as given, B from their directions.
// w is the handedness, -1 on a mirrored UV island.
mat3 tangentFrame(vec3 t, vec3 n, float w) {
  vec3 b = cross(unit(n), unit(t)) * w;
  return mat3(t, b, n);
}

// A vector on the left of a matrix is dotted with each column: (T·v, B·v, N·v).
vec3 toTangentSpace(mat3 frame, vec3 v) {
  return v * frame;
}

// -1 for a transform that mirrors.
float mirrorSign(mat3 m) {
  return determinant(m) < 0.0 ? -1.0 : 1.0;
}

// The inverse transpose up to a positive factor, which is how normals transform. Unlike inverse(), it survives a zero scale.
mat3 normalTransform(mat3 m) {
  return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * mirrorSign(m);
}

// Rotation, stretch and mirroring without the overall size, so that products of its entries neither overflow nor vanish.
mat3 shapeOf(mat4 m) {
  return mat3(m) / max(length(m[0].xyz) + length(m[1].xyz) + length(m[2].xyz), 1e-30);
}
