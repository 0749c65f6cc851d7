uniform sampler2D normalMap;
uniform int format;
uniform vec2 normalScale;

// Signed unit normals, texel for texel. Their mipmaps are true means, whose length two-channel layouts cannot keep.
void main() {
  vec4 texel = texelFetch(normalMap, ivec2(gl_FragCoord.xy), 0);
  gl_FragColor = vec4(unit(unpackNormal(texel, format, normalScale)), 1.0);
}
