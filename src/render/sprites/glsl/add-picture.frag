uniform sampler2D picture;
in vec2 vUv;
out vec4 pixel;

void main() {
  pixel = vec4(texture(picture, vUv).rgb, 0.0);
}
