#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

TEXTURE2D(_MainTex);
SAMPLER(sampler_MainTex);
TEXTURE2D(_NormalMap);
SAMPLER(sampler_NormalMap);
TEXTURE2D(_HeightMap);
SAMPLER(sampler_HeightMap);
TEXTURE2D(_MeanNormalMap);
SAMPLER(sampler_MeanNormalMap);

// The SRP Batcher wants every number of the material here, laid out alike in every pass and variant.
CBUFFER_START(UnityPerMaterial)
    float4 _MainTex_ST;
    float4 _HeightMap_TexelSize;
    float4 _Color;
    float4 _BasePlacement;
    float4 _ReliefPlacement;
    float _BaseRotation;
    float _ReliefRotation;
    float _BaseUvSet;
    float _ReliefUvSet;
    float _Shininess;
    float _Ambient;
    float _NormalScale;
    float _Depth;
    float _SelfShadow;
    float _AsPublished;
    float _VertexColors;
    float _Cutoff;
    float _ZWrite;
CBUFFER_END

struct Attributes
{
    float4 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float4 color : COLOR;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float2 uv2 : TEXCOORD2;
    float2 uv3 : TEXCOORD3;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// normalize() of zero is NaN. That happens in use: a light opposite the viewer, a strength of 0, a collapsed triangle.
float3 Unit(float3 v)
{
    return v * rsqrt(max(dot(v, v), 1e-30));
}

// The material's tiling, then one map's own scale, rotation and offset. Those are glTF's, where v runs down.
float2 PlaceUv(Attributes input, float uvSet, float4 placement, float rotation)
{
    float2 uv = uvSet < 0.5 ? input.uv0 : uvSet < 1.5 ? input.uv1 : uvSet < 2.5 ? input.uv2 : input.uv3;
    uv = TRANSFORM_TEX(uv, _MainTex);
    uv = float2(uv.x, 1.0 - uv.y) * placement.xy;
    float c = cos(rotation);
    float s = sin(rotation);
    uv = float2(c * uv.x + s * uv.y, c * uv.y - s * uv.x) + placement.zw;
    return float2(uv.x, 1.0 - uv.y);
}

float2 BaseUv(Attributes input)
{
    return PlaceUv(input, _BaseUvSet, _BasePlacement, _BaseRotation);
}

float4 Tint(Attributes input)
{
    return _VertexColors > 0.5 ? _Color * input.color : _Color;
}
