#include <color_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
#include <fog_pars_fragment>

uniform sampler2D map;
uniform sampler2D normalMap;
uniform sampler2D heightMap;
uniform sampler2D meanNormalMap;
uniform vec4 tint;
uniform float alphaCutoff;
uniform vec2 normalScale;
uniform vec2 uvPerDepth;
uniform float exponent;
uniform float ambient;
uniform vec3 lightColour;
uniform vec3 pointLightColour;
uniform vec2 pointLightDecayAndRange;

#ifdef UV_SHIFT
  // The shift jumps where one bump hides another, so the mip level comes from the UVs before it.
  #define SAMPLE(image, uv, shift) textureGrad(image, uv + shift, dFdx(uv), dFdy(uv))
#else
  #define SAMPLE(image, uv, shift) texture2D(image, uv)
#endif

void main() {
  vec4 diffuseColor = tint;
  #include <clipping_planes_fragment>
  #include <logdepthbuf_fragment>
  #include <color_fragment>

  Shading s;
  s.lightTS = unit(vLightTS);
  s.viewTS = unit(vViewTS);
  s.halfTS = unit(s.lightTS + s.viewTS);

  #if defined(DOUBLE_SIDED)
    float facing = gl_FrontFacing ? vWinding : -vWinding;
  #elif defined(FLIP_SIDED)
    const float facing = -1.0;
  #else
    const float facing = 1.0;
  #endif

  vec2 shift = vec2(0.0);
  s.light = lightColour;
  #ifdef UV_SHIFT
    // A back face negates the whole frame, so the relief sinks away from the viewer on that side too.
    vec3 viewAboveTS = vec3(s.viewTS.xy, s.viewTS.z * facing);
    #if TECHNIQUE == PARALLAX
      shift = parallaxShift(heightMap, vUv, viewAboveTS, uvPerDepth);
    #elif TECHNIQUE == PARALLAX_URP
      shift = urpParallaxShift(heightMap, vUv, viewAboveTS, uvPerDepth);
    #else
      float lod = marchLod(heightMap, vUv);
      // A mesh that is displaced already wants only the shadows.
      #ifndef DISPLACED
        shift = occlusionShift(heightMap, vUv, viewAboveTS, uvPerDepth, lod);
      #endif
      #ifdef SELF_SHADOW
        s.light *= reliefShadow(heightMap, vUv + shift, vec3(s.lightTS.xy, s.lightTS.z * facing), uvPerDepth, lod);
      #endif
    #endif
  #endif
  #ifdef HAS_UV
    s.uv = vUv + shift;
  #endif

  #if defined(SEPARATE_BASE_UV) && defined(UV_SHIFT)
    // The same step over the surface, measured in the base colour's own UVs.
    mat2 uvPerPixel = mat2(dFdx(vUv), dFdy(vUv));
    vec2 shiftPx = abs(determinant(uvPerPixel)) > 1e-20 ? inverse(uvPerPixel) * shift : vec2(0.0);
    diffuseColor *= SAMPLE(map, vBaseUv, mat2(dFdx(vBaseUv), dFdy(vBaseUv)) * shiftPx);
  #elif defined(SEPARATE_BASE_UV)
    diffuseColor *= texture2D(map, vBaseUv);
  #elif defined(BASE_MAP)
    diffuseColor *= SAMPLE(map, vUv, shift);
  #endif
  s.base = diffuseColor;

  #if defined(NORMAL_FORMAT)
    s.texel = SAMPLE(normalMap, vUv, shift);
    if (FAULT(READ_AS_SRGB)) s.texel = sRGBTransferEOTF(s.texel);
    bool isInAlpha = NORMAL_FORMAT == FORMAT_AG || (NORMAL_FORMAT == FORMAT_RG_OR_AG && s.texel.r == 1.0);
    int format = FAULT(WRONG_DECODER) ? (isInAlpha ? FORMAT_RGB : FORMAT_AG) : NORMAL_FORMAT;
    s.unpacked = unpackNormal(s.texel, format, normalScale);
    if (FAULT(FLIP_GREEN)) s.unpacked.y = -s.unpacked.y;
  #elif defined(TANGENT_SPACE)
    s.texel = vec4(0.5, 0.5, 1.0, 1.0);
    s.unpacked = vec3(0.0, 0.0, 1.0);
  #else
    s.unpacked = vNormalTS;
  #endif
  s.normalTS = (FAULT(SKIP_NORMALISE) ? s.unpacked : unit(s.unpacked)) * facing;

  #ifdef TOKSVIG
    s.lobe = toksvig(length(SAMPLE(meanNormalMap, vUv, shift).xyz), exponent);
  #else
    s.lobe = vec2(exponent, 1.0);
  #endif

  s.diffuse = s.light * lambert(s.normalTS, s.lightTS);
  s.specular = s.light * (blinnPhong(s.normalTS, s.halfTS, s.lobe.x) * s.lobe.y);
  #ifdef POINT_LIGHT
    vec3 pointTS = unit(vToPointLightTS);
    vec3 point = pointLightColour * pointFalloff(length(vToPointLightTS), pointLightDecayAndRange.x, pointLightDecayAndRange.y);
    s.diffuse += point * lambert(s.normalTS, pointTS);
    s.specular += point * (blinnPhong(s.normalTS, unit(pointTS + s.viewTS), s.lobe.x) * s.lobe.y);
  #endif
  s.ambient = ambient;
  s.colour = s.base.rgb * (s.diffuse + s.ambient) + s.specular;

  #ifdef ALPHA_MASK
    if (s.base.a < alphaCutoff) discard;
  #endif
  // The published shader never writes alpha, which would leave a canvas transparent.
  #ifdef OPAQUE
    gl_FragColor = vec4(s.colour, 1.0);
  #else
    gl_FragColor = vec4(s.colour, s.base.a);
  #endif
  #include <tonemapping_fragment>
  #ifdef SRGB_OUTPUT
    gl_FragColor.rgb = quickSrgb(gl_FragColor.rgb);
  #else
    #include <colorspace_fragment>
  #endif
  #include <fog_fragment>
  #include <premultiplied_alpha_fragment>

  #ifdef INSPECT
    gl_FragColor = inspect(s, gl_FragColor);
  #endif
}
