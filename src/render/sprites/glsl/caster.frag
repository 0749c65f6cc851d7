uniform sampler2DArray colours;
uniform vec4 storeTexels;

in vec2 vRay;
flat in vec4 vLight;
flat in vec4 vFrame;
flat in vec4 vColourAt;
flat in vec2 vPixelsPerUnit;
out vec4 pixel;

void main() {
  float rise = slopeOfRow(vRay.y) * vLight.x / cos(vRay.x);
  // A ray that has met the ground already is given the card's foot, so that filtering lets no light under it.
  float height = vLight.z + max(rise, -vLight.w);
  vec2 framePx = vec2(vLight.x * tan(vRay.x), -height) * vPixelsPerUnit - vFrame.zw;
  if (height < -0.5 || framePx.y < 0.0) discard;
  vec2 pagePx = onPage(clamp(framePx, vec2(0.5), vFrame.xy - 0.5), vFrame.xy, vColourAt.w > 0.5);
  // A baked ground shadow is less than half opaque.
  if (textureLod(colours, vec3((vColourAt.xy + pagePx) * storeTexels.xy, vColourAt.z), 0.0).a < 0.5) discard;
  pixel = vec4(vLight.y);
}
