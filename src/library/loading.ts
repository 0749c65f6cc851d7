export { InputError } from '../core/errors';
export { checkedRepack as repackNormalMap } from '../core/normals/checked';
export { applyNormalMapping } from '../render/apply-normal-mapping';
export { loadMaterial } from '../render/load-material';
export { textureFromRaster } from '../render/textures';
