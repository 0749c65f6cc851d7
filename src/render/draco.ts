import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';

/** The decoder's files are emitted beside the app by the bundler, so nothing is fetched from elsewhere. */
export function createDracoLoader(): DRACOLoader {
  return new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG);
}
