#if defined(_TECHNIQUE_PARALLAX) || defined(_TECHNIQUE_PARALLAX_URP) || defined(_TECHNIQUE_POM)
    #define PER_PIXEL_VIEW
#endif

#if defined(PER_PIXEL_VIEW) && defined(_HEIGHTMAP)
    #define UV_SHIFT
    // The shift jumps where one bump hides another, so the mip level comes from the UVs before it.
    #define SAMPLE_SHIFTED(image, state, uv, shift) SAMPLE_TEXTURE2D_GRAD(image, state, uv + shift, ddx(uv), ddy(uv))
#else
    #define SAMPLE_SHIFTED(image, state, uv, shift) SAMPLE_TEXTURE2D(image, state, uv)
#endif

struct Varyings
{
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD0;
    float2 baseUv : TEXCOORD1;
    float3 lightTS : TEXCOORD2;
    float3 viewTS : TEXCOORD3;
    float4 tint : TEXCOORD4;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings vert(Attributes input)
{
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);

    float3 positionWS = TransformObjectToWorld(input.positionOS.xyz);
    output.positionCS = TransformWorldToHClip(positionWS);
    output.uv = PlaceUv(input, _ReliefUvSet, _ReliefPlacement, _ReliefRotation);
    output.baseUv = BaseUv(input);
    output.tint = Tint(input);

    float3 n = input.normalOS;
    float3 t = input.tangentOS.xyz;
    float w = input.tangentOS.w < 0.0 ? -1.0 : 1.0;
    float3 toViewer = GetWorldSpaceViewDir(positionWS);
    if (_AsPublished > 0.5)
    {
        // The frame stays in object space and the light in world space, so the lighting turns with the object.
        toViewer = GetObjectSpaceNormalizeViewDir(input.positionOS.xyz) * length(toViewer);
    }
    else
    {
        // Directions follow the transform and lengths stay as stored, as if it had been applied to the mesh.
        n = TransformObjectToWorldNormal(n) * length(n);
        t = Unit(mul((float3x3)GetObjectToWorldMatrix(), t)) * length(t);
        w *= GetOddNegativeScale();
    }
    // Some exporters write a zero tangent where UVs have no area.
    if (dot(t, t) < 1e-8) t = Unit(cross(n, float3(0.36, 0.48, 0.8)));
    float3 b = cross(Unit(n), Unit(t)) * w;

    #ifndef PER_PIXEL_VIEW
        toViewer = Unit(toViewer);
    #endif
    float3 toLight = GetMainLight().direction;
    output.lightTS = float3(dot(t, toLight), dot(b, toLight), dot(n, toLight));
    output.viewTS = float3(dot(t, toViewer), dot(b, toViewer), dot(n, toViewer));
    return output;
}

// Toksvig, "Mipmapping Normal Maps" (2004): the shorter the mean of the unit normals under a pixel, the more they
// spread. Returns the widened exponent, and the factor that keeps the highlight's energy.
float2 ToksvigLobe(float meanLength, float exponent)
{
    // Half floats shorten even a single unit normal by up to 0.001, which a high exponent would take for spread.
    float kept = min(meanLength + 0.001, 1.0);
    float widened = exponent * kept / (kept + exponent * (1.0 - kept));
    return float2(widened, (1.0 + widened) / (1.0 + exponent));
}

// A step in one set of UVs as the same step over the surface in another.
float2 ShiftInOtherUvs(float2 shift, float2 uv, float2 otherUv)
{
    float2 across = ddx(uv);
    float2 down = ddy(uv);
    float area = across.x * down.y - across.y * down.x;
    float2 pixels = float2(shift.x * down.y - shift.y * down.x, shift.y * across.x - shift.x * across.y);
    pixels *= abs(area) > 1e-20 ? 1.0 / area : 0.0;
    return ddx(otherUv) * pixels.x + ddy(otherUv) * pixels.y;
}

float4 frag(Varyings input, bool isFrontFace : SV_IsFrontFace) : SV_Target
{
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    float3 lightTS = Unit(input.lightTS);
    float3 viewTS = Unit(input.viewTS);
    float facing = isFrontFace ? 1.0 : -1.0;
    float3 light = GetMainLight().color;

    float2 shift = float2(0.0, 0.0);
    float2 baseShift = shift;
    #ifdef UV_SHIFT
        // A back face negates the whole frame, so the relief sinks away from the viewer on that side too.
        float3 above = float3(1.0, 1.0, facing);
        float aspect = _HeightMap_TexelSize.z / _HeightMap_TexelSize.w;
        float2 uvPerDepth = sign(_MainTex_ST.xy) * float2(1.0, aspect) * _Depth;
        #if defined(_TECHNIQUE_PARALLAX)
            shift = ParallaxShift(input.uv, viewTS * above, uvPerDepth);
        #elif defined(_TECHNIQUE_PARALLAX_URP)
            shift = UrpParallaxShift(input.uv, viewTS * above, uvPerDepth);
        #else
            float lod = MarchLod(input.uv);
            shift = OcclusionShift(input.uv, viewTS * above, uvPerDepth, lod);
            if (_SelfShadow > 0.5) light *= ReliefShadow(input.uv + shift, lightTS * above, uvPerDepth, lod);
        #endif
        baseShift = ShiftInOtherUvs(shift, input.uv, input.baseUv);
    #endif
    float4 base = input.tint * SAMPLE_SHIFTED(_MainTex, sampler_MainTex, input.baseUv, baseShift);

    float3 normalTS = float3(0.0, 0.0, facing);
    float2 lobe = float2(128.0 * max(_Shininess, 0.0), 1.0);
    #ifndef _TECHNIQUE_FLAT
        float4 texel = SAMPLE_SHIFTED(_NormalMap, sampler_NormalMap, input.uv, shift);
        normalTS = Unit(UnpackNormalScale(texel, _NormalScale)) * facing;
        #ifdef _TOKSVIG
            float3 mean = SAMPLE_SHIFTED(_MeanNormalMap, sampler_MeanNormalMap, input.uv, shift).xyz * 2.0 - 1.0;
            lobe = ToksvigLobe(length(mean), lobe.x);
        #endif
    #endif

    // As published, the highlight is not gated by n.l. The floor keeps pow() defined at a shininess of 0.
    float3 diffuse = light * max(0.0, dot(normalTS, lightTS));
    float3 specular = light * pow(max(dot(normalTS, Unit(lightTS + viewTS)), 1e-30), lobe.x) * lobe.y;
    #ifdef _ALPHATEST_ON
        clip(base.a - _Cutoff);
    #endif
    return float4(base.rgb * (diffuse + _Ambient) + specular, _ZWrite > 0.5 ? 1.0 : base.a);
}
