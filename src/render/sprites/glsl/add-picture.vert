uniform vec4 litRect;
in vec3 position;
out vec2 vUv;

void main() {
  vUv = mix(litRect.xy, litRect.zw, position.xy);
  gl_Position = vec4(2.0 * vUv - 1.0, 0.0, 1.0);
}
