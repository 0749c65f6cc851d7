export { bakeNormalMap } from '../normals/bake';
export { blendNormalMaps } from '../normals/blend';
export { bakeCurvatureMap } from '../normals/curvature';
export { heightFromNormals } from '../normals/integrate';
export { writeMapFile } from '../normals/map-file';
export { bakeOcclusionMap } from '../normals/occlusion';
