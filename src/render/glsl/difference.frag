uniform sampler2D first;
uniform sampler2D second;
uniform float gain;
varying vec2 vUv;

// As the screen shows it, so that a difference too bright or too dark to see does not count.
vec3 shown(sampler2D picture) {
  return sRGBTransferOETF(clamp(texture2D(picture, vUv), 0.0, 1.0)).rgb;
}

void main() {
  gl_FragColor = vec4(abs(shown(first) - shown(second)) * gain, 1.0);
}
