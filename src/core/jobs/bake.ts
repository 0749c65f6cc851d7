export { shrinkRaster } from '../image/shrink';
export { bakeNormalMap } from '../normals/bake';
export { blendNormalMaps } from '../normals/blend';
export { bakeCurvatureMap } from '../normals/curvature';
export { heightFromNormals } from '../normals/integrate';
export { repackNormalMap } from '../normals/layouts';
export { writeMapFile } from '../normals/map-file';
export { bakeOcclusionMap } from '../normals/occlusion';
export { followRecipe, previewRecipe } from '../normals/recipe';
