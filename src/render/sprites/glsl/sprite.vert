uniform vec4 view;
uniform vec4 storeTexels; // One texel in UV: of the colour store, then of the normal store.

out vec2 vColourUv;
flat out vec4 vColourRect;
flat out vec4 vTint;
flat out vec2 vLayerAndRole;
#ifdef LIT
out vec4 vNormalUvAndOffset;
flat out vec4 vNormalRect;
flat out vec4 vTurn;
flat out vec4 vAnchorAndLayer;
flat out uvec2 vLights;
#endif

// Between the centres of the outermost texels, so that no filter reaches the next frame on the page.
vec4 innerRect(vec2 corner, vec2 size, vec2 texel) {
  vec2 inset = min(vec2(0.5), 0.5 * size);
  return vec4(corner + inset, corner + size - inset) * texel.xyxy;
}

void main() {
  vec2 framePx = mix(quad.xy, quad.zw, position.xy);
  vec2 offset = mat2(basis) * (framePx + frame.zw);
  vec2 picture = worldToScreen(anchor.xyz).xy * vec2(1.0, -1.0) + offset;
  gl_Position = vec4(((picture - view.xy) / view.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

  bool turned = colourAt.w > 0.5;
  vec2 pagePx = onPage(framePx, frame.xy, turned);
  vec2 pageSize = turned ? frame.yx : frame.xy;
  vColourUv = (colourAt.xy + pagePx) * storeTexels.xy;
  vColourRect = innerRect(colourAt.xy, pageSize, storeTexels.xy);
  vTint = vec4(tint.rgb * tint.a, tint.a);
  vLayerAndRole = vec2(colourAt.z, anchor.w);
#ifdef LIT
  vNormalUvAndOffset = vec4((normalAt.xy + pagePx * normalAt.zw) * storeTexels.zw, offset);
  vNormalRect = innerRect(normalAt.xy, pageSize * normalAt.zw, storeTexels.zw);
  // The sprite's flips and rotation, with Y up as normals have it.
  vTurn = basis * vec4(1.0, -1.0, -1.0, 1.0) / length(basis.xy);
  vAnchorAndLayer = vec4(anchor.xyz, normalLayer);
  vLights = lights;
#endif
}
