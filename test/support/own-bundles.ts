import { openGltf } from '../../src/core/gltf/container';
import { embeddedImage, ownMaterials } from '../../src/core/model/own-materials';

/** A model's own materials as bundles, as the playground holds them. */
export function ownBundles(glb: Uint8Array) {
  const container = openGltf(glb, 'in.glb');
  return ownMaterials(container.json, 'in.glb', String).map((settings) => {
    const slots = ['map', 'normalMap', 'heightMap'].filter((slot) => settings[slot]);
    const files = slots.map((slot) => [slot, embeddedImage(container, Number(settings[slot]), 'in.glb')]);
    return { settings, textures: Object.fromEntries(files) };
  });
}
