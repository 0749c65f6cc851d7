export { bakeNormalMap } from '../core/normals/bake';
export type { BakeOptions, BlendOptions, CurvatureOptions, OcclusionOptions } from '../core/normals/bake-schema';
export { blendNormalMaps } from '../core/normals/blend';
export { bakeCurvatureMap } from '../core/normals/curvature';
export { heightFromNormals, type Relief } from '../core/normals/integrate';
export { bakeOcclusionMap } from '../core/normals/occlusion';
export { detectTiling, type Tiling } from '../core/normals/tiling';
