import { isDataUri } from '../core/data-uri';
import { InputError, isInputError, messageOf } from '../core/errors';
import { baseName, type NamedBytes } from '../core/files';
import { type MaterialBundle, pathsOfUrl, readMaterial } from '../core/material/bundle';
import { SHADING_DEFAULTS, TEXTURE_SLOTS } from '../core/material/defaults';
import { NormalMappingMaterial } from './material';
import { applySettings, type SlotTextures, samplerFor } from './material-settings';
import { applySampler, textureFromTexels } from './textures';

/** Loads material JSON with its textures. Disposing the material disposes them too. */
export async function loadMaterial(url: string | URL): Promise<NormalMappingMaterial> {
  const file = await download(String(url));
  const bundle = await readMaterial(file.bytes, file.name, (texture) =>
    download(new URL(texture.replaceAll('\\', '/'), file.url).href),
  );
  return materialFromBundle(bundle).catch((error: unknown) => {
    throw isInputError(error) ? new InputError(`${file.name}: ${error.message}`) : error;
  });
}

export async function materialFromBundle({
  settings,
  textures: files,
}: MaterialBundle): Promise<NormalMappingMaterial> {
  const { bakeTexels, readTexels } = await import('../core/jobs/texture');
  const bakeFrom = files.normalMap ? undefined : files.heightMap;
  const textures: SlotTextures = { bakedDepth: bakeFrom && (settings.depth || SHADING_DEFAULTS.depth) };
  for (const slot of TEXTURE_SLOTS) {
    const file = files[slot];
    const baked = slot === 'normalMap' && bakeFrom && textures.bakedDepth && bakeTexels(bakeFrom, textures.bakedDepth);
    const texels = await (file ? readTexels(file, slot) : baked);
    if (texels) textures[slot] = applySampler(textureFromTexels(texels, slot), samplerFor(settings, slot));
  }
  const material = new NormalMappingMaterial();
  applySettings(material, settings, textures);
  material.addEventListener('dispose', () => {
    for (const slot of TEXTURE_SLOTS) textures[slot]?.dispose();
  });
  return material;
}

async function download(url: string): Promise<NamedBytes & { url: string }> {
  const name = isDataUri(url) ? 'The material' : baseName(pathsOfUrl(url.replace(/[?#].*/, ''))[0]);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return { name, url: response.url || url, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch (error) {
    throw new InputError(`${name}: it could not be fetched (${messageOf(error)}).`);
  }
}
