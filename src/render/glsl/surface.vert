#include <common>
#include <batching_pars_vertex>
#include <color_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#include <fog_pars_vertex>

uniform vec3 toLightWS;
uniform vec3 pointLightWS;
uniform mat3 uvTransform;
uniform mat3 baseUvTransform;

void main() {
  #include <morphinstance_vertex>
  #include <batching_vertex>
  #include <color_vertex>
  #include <morphcolor_vertex>
  #include <beginnormal_vertex>
  #include <morphnormal_vertex>
  #include <skinbase_vertex>
  #include <begin_vertex>
  #include <morphtarget_vertex>
  #include <skinning_vertex>
  #include <project_vertex>
  #include <logdepthbuf_vertex>
  #include <clipping_planes_vertex>
  #include <fog_vertex>

  #ifdef HAS_UV
    vUv = (uvTransform * vec3(RELIEF_UV, 1.0)).xy;
  #endif
  #ifdef SEPARATE_BASE_UV
    vBaseUv = (baseUvTransform * vec3(BASE_UV, 1.0)).xy;
  #endif

  mat4 instance = mat4(1.0);
  #ifdef USE_BATCHING
    instance = batchingMatrix;
  #endif
  #ifdef USE_INSTANCING
    instance = instanceMatrix * instance;
  #endif
  #ifdef DOUBLE_SIDED
    vWinding = mirrorSign(shapeOf(instance));
  #endif
  mat4 skin = mat4(1.0);
  #ifdef USE_SKINNING
    skin = boneMatX * skinWeight.x + boneMatY * skinWeight.y + boneMatZ * skinWeight.z + boneMatW * skinWeight.w;
    skin = bindMatrixInverse * skin * bindMatrix;
  #endif

  #ifdef AS_PUBLISHED
    // The frame stays in object space and the light in world space, so the lighting turns with the object.
    mat3 toShading = shapeOf(skin);
    mat3 objectToView = shapeOf(modelViewMatrix * instance);
    // URP's GetObjectSpaceNormalizeViewDir takes the inverse for a perspective camera, and the transpose otherwise.
    vec3 toViewer = isOrthographic ? vec3(0.0, 0.0, 1.0) * objectToView : -mvPosition.xyz * normalTransform(objectToView);
    toViewer = unit(toViewer) * length(mvPosition.xyz);
    mat3 worldToShading = mat3(1.0);
  #else
    // Frame, light and viewer all meet in view space, where distant scenes keep their precision.
    #if defined(USE_BATCHING) || defined(USE_INSTANCING) || defined(USE_SKINNING)
      mat3 toShading = shapeOf(modelViewMatrix * instance * skin);
    #else
      // A compiler may not drop a product with the identity, because 0 × infinity is not 0.
      mat3 toShading = shapeOf(modelViewMatrix);
    #endif
    vec3 toViewer = isOrthographic ? vec3(0.0, 0.0, 1.0) : -mvPosition.xyz;
    mat3 worldToShading = mat3(viewMatrix);
  #endif

  // Directions follow the transform and lengths stay as stored, as if the transform had been applied to the mesh.
  vec3 n = unit(normalTransform(toShading) * objectNormal) * length(normal);
  #ifdef TANGENT_SPACE
    vec3 t = unit(toShading * tangent.xyz) * length(tangent.xyz);
    // Some exporters write a zero tangent where UVs have no area.
    if (dot(t, t) < 1e-8) t = unit(cross(n, vec3(0.36, 0.48, 0.8)));
    float w = (tangent.w < 0.0 && !FAULT(IGNORE_HANDEDNESS) ? -1.0 : 1.0) * mirrorSign(toShading);
    mat3 frame = tangentFrame(t, n, w);
  #else
    mat3 frame = mat3(1.0);
    vNormalTS = n;
  #endif

  vLightTS = FAULT(WORLD_SPACE_LIGHT) ? toLightWS : toTangentSpace(frame, worldToShading * toLightWS);
  #ifdef PER_PIXEL_VIEW
    vViewTS = toTangentSpace(frame, toViewer);
  #else
    vViewTS = toTangentSpace(frame, unit(toViewer));
  #endif
  #ifdef POINT_LIGHT
    // Left unnormalised: the offset to a near light is linear across a triangle, and its direction is not.
    vec3 toPointLightVS = (viewMatrix * vec4(pointLightWS, 1.0)).xyz - mvPosition.xyz;
    vToPointLightTS = toTangentSpace(frame, worldToShading * (toPointLightVS * mat3(viewMatrix)));
  #endif

  #ifdef INSPECT
    mat3 toWorld = shapeOf(modelMatrix * instance * skin);
    vec3 normalWS = unit(normalTransform(toWorld) * objectNormal);
    float handedness = w * mirrorSign(toShading) * mirrorSign(toWorld);
    vFrameWS = tangentFrame(unit(toWorld * tangent.xyz), normalWS, handedness);
    vPositionWSAndHandedness = vec4((modelMatrix * instance * vec4(transformed, 1.0)).xyz, handedness);
  #endif
}
