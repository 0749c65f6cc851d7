// For the passes that want only the shape: shadows, depth priming and screen-space effects.

struct DepthVaryings
{
    float4 positionCS : SV_POSITION;
    float3 baseUvAndAlpha : TEXCOORD0;
    float3 normalWS : TEXCOORD1;
    UNITY_VERTEX_OUTPUT_STEREO
};

DepthVaryings DepthVertex(Attributes input)
{
    DepthVaryings output = (DepthVaryings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.positionCS = TransformWorldToHClip(TransformObjectToWorld(input.positionOS.xyz));
    output.baseUvAndAlpha = float3(BaseUv(input), Tint(input).a);
    output.normalWS = TransformObjectToWorldNormal(input.normalOS);
    return output;
}

// URP sets these for the light whose shadow map is being drawn.
float3 _LightDirection;
float3 _LightPosition;

DepthVaryings ShadowVertex(Attributes input)
{
    DepthVaryings output = DepthVertex(input);
    float3 positionWS = TransformObjectToWorld(input.positionOS.xyz);
    #ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
        float3 toLightWS = Unit(_LightPosition - positionWS);
    #else
        float3 toLightWS = _LightDirection;
    #endif
    output.positionCS = TransformWorldToHClip(ApplyShadowBias(positionWS, output.normalWS, toLightWS));
    // A caster in front of the near plane still casts.
    float nearZ = output.positionCS.w * UNITY_NEAR_CLIP_VALUE;
    #if UNITY_REVERSED_Z
        output.positionCS.z = min(output.positionCS.z, nearZ);
    #else
        output.positionCS.z = max(output.positionCS.z, nearZ);
    #endif
    return output;
}

float4 DepthFragment(DepthVaryings input) : SV_Target
{
    #ifdef _ALPHATEST_ON
        float alpha = SAMPLE_TEXTURE2D(_MainTex, sampler_MainTex, input.baseUvAndAlpha.xy).a;
        clip(alpha * input.baseUvAndAlpha.z - _Cutoff);
    #endif
    return input.positionCS.zzzz;
}

float4 NormalsFragment(DepthVaryings input) : SV_Target
{
    DepthFragment(input);
    float3 normalWS = Unit(input.normalWS);
    #ifdef _GBUFFER_NORMALS_OCT
        normalWS = PackFloat2To888(saturate(PackNormalOctQuadEncode(normalWS) * 0.5 + 0.5));
    #endif
    return float4(normalWS, 0.0);
}
