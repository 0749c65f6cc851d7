// For a 2 × 2 plane or FullScreenQuad, whose positions are in clip space already.
varying vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
