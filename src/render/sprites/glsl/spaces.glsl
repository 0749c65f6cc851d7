precision highp float;
precision highp int;
precision mediump sampler2DArray;

const float PI = 3.14159265;
const float SIN_TILT = 0.5;
const float COS_TILT = 0.8660254;
const float BODY = 0.0, GROUND = 1.0, GLOW = 2.0;

// World: X right, Y along the ground towards the viewer, Z up. Screen: X right, Y up, Z towards the camera.
vec3 worldToScreen(vec3 v) {
  return vec3(v.x, v.z * COS_TILT - v.y * SIN_TILT, v.y * COS_TILT + v.z * SIN_TILT);
}

// Where a pixel of the trimmed frame lies on its page, from the frame's corner there.
vec2 onPage(vec2 framePx, vec2 frameSize, bool turned) {
  return turned ? vec2(frameSize.y - framePx.y, framePx.x) : framePx;
}

// From the viewer's side towards the right. Some drivers give 0 for straight back, so X is kept off zero.
float compassAngle(vec2 v) {
  return atan(v.x == 0.0 ? 1e-4 : v.x, v.y);
}

// A light's shadow map has a column for each compass angle and a row for each slope. Slopes are squeezed into 0..1
// with the most rows near level, where the far ends of shadows fall.
const float SLOPE_SOFTNESS = 0.25;

float rowOfSlope(float slope) {
  return 0.5 + 0.5 * slope / (abs(slope) + SLOPE_SOFTNESS);
}

float slopeOfRow(float row) {
  float squeezed = 2.0 * row - 1.0;
  return SLOPE_SOFTNESS * squeezed / (1.0 - abs(squeezed));
}
