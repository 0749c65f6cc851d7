// The little of URP's shader library that the exported shader calls, so that it can be compiled without Unity.

#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };
#define TEXTURE2D(name) Texture2D name
#define SAMPLER(name) SamplerState name
#define SAMPLE_TEXTURE2D(image, state, uv) image.Sample(state, uv)
#define SAMPLE_TEXTURE2D_LOD(image, state, uv, lod) image.SampleLevel(state, uv, lod)
#define SAMPLE_TEXTURE2D_GRAD(image, state, uv, dx, dy) image.SampleGrad(state, uv, dx, dy)
#define TRANSFORM_TEX(uv, name) (uv * name##_ST.xy + name##_ST.zw)
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_NEAR_CLIP_VALUE (-1.0)

// Matrices come as columns, which leaves no doubt about their order.
cbuffer Scene
{
    float4 objectToWorld[4];
    float4 worldToObject[4];
    float4 worldToClip[4];
    float3 cameraWS;
    float3 forwardWS;
    float3 toLightWS;
    float3 lightColour;
    float isOrthographic;
    float mirrorSign;
};

#define APPLY(m, v, w) (m[0] * v.x + m[1] * v.y + m[2] * v.z + m[3] * w)
#define APPLY_TRANSPOSED(m, v) float3(dot(m[0].xyz, v), dot(m[1].xyz, v), dot(m[2].xyz, v))

float4x4 GetObjectToWorldMatrix()
{
    return transpose(float4x4(objectToWorld[0], objectToWorld[1], objectToWorld[2], objectToWorld[3]));
}
float3 TransformObjectToWorld(float3 p) { return APPLY(objectToWorld, p, 1.0).xyz; }
float4 TransformWorldToHClip(float3 p) { return APPLY(worldToClip, p, 1.0); }
float3 TransformObjectToWorldNormal(float3 n) { return normalize(APPLY_TRANSPOSED(worldToObject, n)); }
float GetOddNegativeScale() { return mirrorSign; }
float3 GetWorldSpaceViewDir(float3 p) { return isOrthographic > 0.5 ? -forwardWS : cameraWS - p; }

float3 GetObjectSpaceNormalizeViewDir(float3 p)
{
    if (isOrthographic > 0.5) return -normalize(APPLY_TRANSPOSED(objectToWorld, forwardWS));
    return normalize(APPLY(worldToObject, cameraWS, 1.0).xyz - p);
}

struct Light { float3 direction; float3 color; };

Light GetMainLight()
{
    Light light;
    light.direction = toLightWS;
    light.color = lightColour;
    return light;
}

float3 UnpackNormalScale(float4 texel, float scale)
{
    #if defined(UNITY_NO_DXT5nm)
        return (texel.rgb * 2.0 - 1.0) * float3(scale, scale, 1.0);
    #else
        #if !defined(UNITY_ASTC_NORMALMAP_ENCODING)
            texel.a *= texel.r;
        #endif
        float2 xy = texel.ag * 2.0 - 1.0;
        return float3(xy * scale, max(1e-16, sqrt(1.0 - saturate(dot(xy, xy)))));
    #endif
}

// The depth passes are compiled and never run, so only the signatures of these matter.
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 toLight) { return positionWS; }
float2 PackNormalOctQuadEncode(float3 n) { return n.xy; }
float3 PackFloat2To888(float2 f) { return f.xyy; }
