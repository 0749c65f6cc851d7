export { InputError } from '../core/errors';
export { repackNormalMap } from '../core/normals/layouts';
export { applyNormalMapping } from '../render/apply-normal-mapping';
export { loadMaterial } from '../render/load-material';
export { textureFromRaster } from '../render/textures';
