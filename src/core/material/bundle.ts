import { fromDataUri, isDataUri, toDataUri } from '../data-uri';
import { InputError, messageOf } from '../errors';
import { isNetworkAddress, type NamedBytes, type ReadRelative, safeFileName } from '../files';
import { IMAGE_FORMATS, sniffImageFormat } from '../image/formats';
import { refuseImpostor } from '../impostors';
import { TEXTURE_SLOTS, type TextureSlot } from './defaults';
import { parseMaterial, serialiseMaterial } from './json';
import type { MaterialSettings } from './schema';

/** A material with its texture files in hand. `textures` rules; the texture keys in `settings` are not read. */
export interface MaterialBundle {
  settings: MaterialSettings;
  textures: Partial<Record<TextureSlot, NamedBytes>>;
}

/** Reads the texture that a material refers to by a URL. */
export type ReadTexture = (url: string) => Promise<NamedBytes>;

/** The paths that a relative URL may mean, likeliest first: people write plain names, with "%" and "\", too. */
export function pathsOfUrl(url: string): string[] {
  const plain = url.replaceAll('\\', '/');
  try {
    return [...new Set([decodeURIComponent(plain), plain])];
  } catch {
    return [plain];
  }
}

/** Reads textures from the files beside the material. An address on the network is refused. */
export function texturesBeside(readRelative: ReadRelative): ReadTexture {
  return async (url) => {
    if (isNetworkAddress(url)) throw new Error('only files beside the material are read.');
    const [path, plain] = pathsOfUrl(url);
    const read = async (name: string): Promise<NamedBytes> => ({ name, bytes: await readRelative(name) });
    return read(path).catch((error: unknown) => (plain ? read(plain) : Promise.reject(error)));
  };
}

export async function readMaterial(
  bytes: Uint8Array,
  fileName: string,
  readTexture: ReadTexture,
): Promise<MaterialBundle> {
  const settings = parseMaterial(bytes, fileName);
  const textures: MaterialBundle['textures'] = {};
  const read = async (slot: TextureSlot, url: string): Promise<void> => {
    try {
      textures[slot] = isDataUri(url) ? embeddedTexture(url, settings.name, slot) : await readTexture(url);
    } catch (error) {
      const found = isDataUri(url) ? 'an embedded image' : `"${url}"`;
      throw new InputError(`${fileName}: "${slot}" is ${found}, which cannot be read: ${messageOf(error)}`);
    }
  };
  await Promise.all(TEXTURE_SLOTS.flatMap((slot) => (settings[slot] ? [read(slot, settings[slot])] : [])));
  return { settings, textures };
}

const SLOT_SUFFIXES: Record<TextureSlot, string> = { map: 'color', normalMap: 'normal', heightMap: 'height' };

/** A name for a texture that has none of its own, such as `Brick_normal.png`. */
export function textureFileName(materialName: string, slot: TextureSlot, bytes: Uint8Array): string {
  return `${safeFileName(materialName)}_${SLOT_SUFFIXES[slot]}.${IMAGE_FORMATS[sniffImageFormat(bytes) ?? 'png'].extensions[0]}`;
}

function embeddedTexture(uri: string, materialName: string, slot: TextureSlot): NamedBytes {
  const bytes = fromDataUri(uri);
  return { name: textureFileName(materialName, slot, bytes), bytes };
}

/** Material JSON that works anywhere, because its textures are inside it, byte for byte. */
export function embedMaterial({ settings, textures }: MaterialBundle): string {
  const uriOf = ({ name, bytes }: NamedBytes): string => {
    refuseImpostor(bytes, name);
    const format = sniffImageFormat(bytes);
    if (!format) throw new InputError(`${name}: this is not an image, so it cannot be embedded.`);
    return toDataUri(bytes, IMAGE_FORMATS[format].mimeType);
  };
  const uris = TEXTURE_SLOTS.map((slot) => [slot, textures[slot] && uriOf(textures[slot])]);
  return serialiseMaterial({ ...settings, ...Object.fromEntries(uris) });
}
