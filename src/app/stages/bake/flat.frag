// A map's stored values, with no colour conversion.
uniform sampler2D image;
uniform bool isGrey;
uniform float copies;
varying vec2 vUv;

void main() {
  vec2 size = vec2(textureSize(image, 0));
  vec2 uv = (vUv - 0.5) * copies + 0.5;
  vec4 texel = texture2D(image, uv);
  // From three pixels to a texel, show the texels themselves.
  if (fwidth(uv.x) * size.x < 1.0 / 3.0) texel = texelFetch(image, ivec2(min(fract(uv) * size, size - 1.0)), 0);
  gl_FragColor = isGrey ? vec4(texel.rrr, 1.0) : vec4(texel.rgb * texel.a, texel.a);
}
