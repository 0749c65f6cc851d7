export { bakeNormalMap } from '../normals/bake';
export { heightFromNormals } from '../normals/integrate';
