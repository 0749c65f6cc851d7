// What the vertex stage hands to the fragment stage. A feature that is off declares nothing, and so costs nothing.
varying vec3 vLightTS;
varying vec3 vViewTS;
#ifdef HAS_UV
  varying vec2 vUv;
#endif
#ifdef SEPARATE_BASE_UV
  varying vec2 vBaseUv;
#endif
#ifndef TANGENT_SPACE
  // With no map to read there is no need of tangents, and view space stands in for tangent space.
  varying vec3 vNormalTS;
#endif
#ifdef POINT_LIGHT
  varying vec3 vToPointLightTS;
#endif
#ifdef DOUBLE_SIDED
  // -1 on a mirrored instance, whose front faces the GPU takes for back faces.
  flat varying float vWinding;
#endif

#ifdef INSPECT
  varying mat3 vFrameWS;
  varying vec4 vPositionWSAndHandedness;
  uniform int faults;
  #define FAULT(bit) ((faults & bit) != 0)
#else
  #define FAULT(bit) false
#endif
