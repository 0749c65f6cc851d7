uniform vec4 lightPlaces[MAX_LIGHTS];

out vec2 vRay; // The angle from the card's middle, and the row within the light's map.
flat out vec4 vLight; // Its distance from the card, the same over its radius, and its height over the card's foot and the ground.
flat out vec4 vFrame;
flat out vec4 vColourAt;
flat out vec2 vPixelsPerUnit;

// A caster is its frame stood upright, square to the light. The quad comes twice (position.z), the second a whole turn
// along, for the card that straddles the map's ends.
void main() {
  int light = int(lights.x & 255u);
  vec4 place = lightPlaces[light];
  vec2 away = anchor.xy - place.xy;
  float reach = length(away);
  float scale = length(basis.xy);
  float above = -frame.w, below = max(0.0, frame.y + frame.w);
  // Seen from above, a thing's depth adds to its height. What shows below its anchor tells about how much.
  float height = scale * max(above - 0.5 * below, 0.5 * above) / COS_TILT;
  vPixelsPerUnit = vec2((basis.x < 0.0 ? 1.0 : -1.0) / scale, above / height);
  vLight = vec4(reach, reach * place.w, place.z - anchor.z, place.z);
  vFrame = frame;
  vColourAt = colourAt;

  float angle = atan((frame.z + position.x * frame.x) / vPixelsPerUnit.x, reach);
  float top = rowOfSlope(max(0.0, height - vLight.z) / reach);
  vRay = vec2(angle, position.y * min(top + 1.0 / float(SHADOW_ROWS), 1.0));
  float middle = compassAngle(away);
  float column = (middle + angle) / PI - position.z * (middle < 0.0 ? -2.0 : 2.0);
  gl_Position = vec4(column, 2.0 * (float(light) + vRay.y) / float(MAX_SHADOW_LIGHTS) - 1.0, 0.0, 1.0);
}
