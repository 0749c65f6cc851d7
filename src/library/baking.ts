export { bakeNormalMap } from '../core/normals/bake';
export type { BakeOptions } from '../core/normals/bake-schema';
export { detectTiling, type Tiling } from '../core/normals/tiling';
export { heightFromNormals, type Relief } from '../core/normals/integrate';
