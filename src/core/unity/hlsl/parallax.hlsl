// Each technique returns how far to move the UVs. uvPerDepth is the UV step along T and along B that equals the
// relief's depth.

// Just past 89 degrees from the normal; beyond it the slide grows without bound.
#define MIN_VIEW_Z 0.015

float HeightAt(float2 uv, float lod)
{
    return SAMPLE_TEXTURE2D_LOD(_HeightMap, sampler_HeightMap, uv, lod).r;
}

// Where a ray along -direction is when it has sunk through the whole depth.
float2 FullSlide(float3 directionTS, float2 uvPerDepth)
{
    return -directionTS.xy / max(directionTS.z, MIN_VIEW_Z) * uvPerDepth;
}

// One sample. Assumes the height is constant along the slide, which fails towards the horizon.
float2 ParallaxShift(float2 uv, float3 viewTS, float2 uvPerDepth)
{
    return FullSlide(viewTS, uvPerDepth) * (1.0 - SAMPLE_TEXTURE2D(_HeightMap, sampler_HeightMap, uv).r);
}

// As URP's Lit does it: centred on mid-grey, with 0.42 added to z to tame the horizon.
float2 UrpParallaxShift(float2 uv, float3 viewTS, float2 uvPerDepth)
{
    float height = SAMPLE_TEXTURE2D(_HeightMap, sampler_HeightMap, uv).r;
    return (height - 0.5) * viewTS.xy / (max(viewTS.z, 0.0) + 0.42) * uvPerDepth;
}

// The level at which a pixel's narrower side covers a texel. Derivatives are undefined inside a march.
float MarchLod(float2 uv)
{
    float2 texels = uv * _HeightMap_TexelSize.zw;
    return log2(max(min(length(ddx(texels)), length(ddy(texels))), 1.0));
}

// A step every three texels, so a head-on view costs little.
float MarchSteps(float2 slide, float most)
{
    return clamp(ceil(length(slide * _HeightMap_TexelSize.zw) / 3.0), 2.0, most);
}

// How far a ray has sunk, as a share of the depth, and how far above the relief it is there.
float2 Clearance(float2 uv, float2 slide, float sunk, float lod)
{
    return float2(sunk, 1.0 - sunk - HeightAt(uv + slide * sunk, lod));
}

// Steps down the ray to the first point under the relief, halves that step three times, and interpolates.
float2 OcclusionShift(float2 uv, float3 viewTS, float2 uvPerDepth, float lod)
{
    float2 slide = FullSlide(viewTS, uvPerDepth);
    float steps = MarchSteps(slide, 96.0);
    float2 above = Clearance(uv, slide, 0.0, lod);
    float2 below = above;
    [loop] for (float i = 1.0; i <= steps && below.y > 0.0; i++)
    {
        above = below;
        below = Clearance(uv, slide, i / steps, lod);
    }
    for (int halving = 0; halving < 3; halving++)
    {
        float2 middle = Clearance(uv, slide, 0.5 * (above.x + below.x), lod);
        if (middle.y > 0.0) above = middle;
        else below = middle;
    }
    return slide * lerp(above.x, below.x, saturate(above.y / max(above.y - below.y, 1e-6)));
}

// The share of the light that reaches a point of the relief. The edge is soft, to hide the steps of the march.
float ReliefShadow(float2 uv, float3 lightTS, float2 uvPerDepth, float lod)
{
    const float softness = 0.03;
    float sunk = 1.0 - HeightAt(uv, lod);
    float2 slide = FullSlide(lightTS, uvPerDepth);
    float2 entry = uv - slide * sunk;
    float steps = MarchSteps(slide * sunk, 48.0);
    float blocked = 0.0;
    [loop] for (float i = 1.0; i < steps && blocked < softness; i++)
    {
        blocked = max(blocked, -Clearance(entry, slide, sunk * (1.0 - i / steps), lod).y);
    }
    // A light under the horizon is behind the surface itself.
    return (1.0 - smoothstep(0.0, softness, blocked)) * smoothstep(0.0, MIN_VIEW_Z, lightTS.z);
}
