export { bakeNormalMap } from '../normals/bake';
