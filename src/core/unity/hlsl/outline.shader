// Tangent-space normal mapping for URP 12 (Unity 2021.2) and later, as normal-lab shows it. Use a linear project.
// Each export brings this same file, so make changes in a copy.
Shader "NormalLab/NormalMapping"
{
    Properties
    {
        [MainTexture] _MainTex ("Base colour", 2D) = "white" {}
        [MainColor] _Color ("Tint and opacity", Color) = (1, 1, 1, 1)
        [NoScaleOffset] [Normal] _NormalMap ("Normal map", 2D) = "bump" {}
        _NormalScale ("Strength", Float) = 1
        _Shininess ("Shininess", Float) = 0.07
        _Ambient ("Ambient", Range(0, 4)) = 0
        [ToggleUI] _AsPublished ("As published", Float) = 0
        [ToggleUI] _VertexColors ("Vertex colours", Float) = 0

        [Header(Relief)]
        [KeywordEnum(Flat, Normal, Parallax, Parallax_Urp, Pom)] _Technique ("Technique", Float) = 1
        [Toggle(_HEIGHTMAP)] _UseHeightMap ("Use height map", Float) = 0
        [NoScaleOffset] _HeightMap ("Height map", 2D) = "white" {}
        _Depth ("Depth", Range(0, 1)) = 0.04
        [ToggleUI] _SelfShadow ("Self-shadow", Float) = 0
        [Toggle(_TOKSVIG)] _Toksvig ("Toksvig", Float) = 0
        [NoScaleOffset] _MeanNormalMap ("Unit normals for Toksvig", 2D) = "white" {}

        [Header(Placement of single maps)]
        [Enum(UV0, 0, UV1, 1, UV2, 2, UV3, 3)] _BaseUvSet ("Colour UV set", Float) = 0
        _BasePlacement ("Colour scale and offset", Vector) = (1, 1, 0, 0)
        _BaseRotation ("Colour rotation in radians", Float) = 0
        [Enum(UV0, 0, UV1, 1, UV2, 2, UV3, 3)] _ReliefUvSet ("Relief UV set", Float) = 0
        _ReliefPlacement ("Relief scale and offset", Vector) = (1, 1, 0, 0)
        _ReliefRotation ("Relief rotation in radians", Float) = 0

        [Header(Surface)]
        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2
        [Toggle(_ALPHATEST_ON)] _AlphaClip ("Alpha mask", Float) = 0
        _Cutoff ("Cutoff", Range(0, 1)) = 0.5
        [Enum(UnityEngine.Rendering.BlendMode)] _SrcBlend ("Source blend", Float) = 1
        [Enum(UnityEngine.Rendering.BlendMode)] _DstBlend ("Destination blend", Float) = 0
        [ToggleUI] _ZWrite ("Write depth", Float) = 1
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }
        Cull [_Cull]

        HLSLINCLUDE
        #pragma target 3.5
        <inputs.hlsl>

        <parallax.hlsl>

        <forward.hlsl>

        <depth.hlsl>
        ENDHLSL

        Pass
        {
            Name "Forward"
            Tags { "LightMode" = "UniversalForwardOnly" }
            Blend [_SrcBlend] [_DstBlend], One [_DstBlend]
            ZWrite [_ZWrite]

            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_instancing
            #pragma shader_feature_local _TECHNIQUE_NORMAL _TECHNIQUE_FLAT _TECHNIQUE_PARALLAX _TECHNIQUE_PARALLAX_URP _TECHNIQUE_POM
            #pragma shader_feature_local _HEIGHTMAP
            #pragma shader_feature_local _TOKSVIG
            #pragma shader_feature_local _ALPHATEST_ON
            ENDHLSL
        }

        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0

            HLSLPROGRAM
            #pragma vertex ShadowVertex
            #pragma fragment DepthFragment
            #pragma multi_compile_instancing
            #pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW
            #pragma shader_feature_local _ALPHATEST_ON
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #pragma vertex DepthVertex
            #pragma fragment DepthFragment
            #pragma multi_compile_instancing
            #pragma shader_feature_local _ALPHATEST_ON
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormalsOnly"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma vertex DepthVertex
            #pragma fragment NormalsFragment
            #pragma multi_compile_instancing
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #pragma shader_feature_local _ALPHATEST_ON
            ENDHLSL
        }
    }
}
