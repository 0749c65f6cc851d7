import { zipSync } from 'fflate';
import { InputError } from '../errors';
import { type NamedBytes, safeFileName } from '../files';
import { embedMaterial, type MaterialBundle, textureFileName } from '../material/bundle';
import { TEXTURE_SLOTS } from '../material/defaults';
import { serialiseMaterial } from '../material/json';
import { textFile } from './exported';

/** As base64 this nears the longest string that JavaScript allows, so no reader could parse more. */
const MAX_EMBEDDED_BYTES = 380e6;

export function embeddedJson(bundle: MaterialBundle): Uint8Array {
  const size = TEXTURE_SLOTS.reduce((sum, slot) => sum + (bundle.textures[slot]?.bytes.length ?? 0), 0);
  if (size > MAX_EMBEDDED_BYTES) {
    throw new InputError(`The textures take ${Math.round(size / 1e6)} MB; one JSON file holds 380 MB. Export a zip.`);
  }
  return new TextEncoder().encode(embedMaterial(bundle));
}

/** Material JSON, and its textures beside it, byte for byte. */
export function looseFiles({ settings, textures }: MaterialBundle, jsonName: string): NamedBytes[] {
  // Only letters and digits, so that each name is its own URL.
  const stem = safeFileName(settings.name).replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
  const files = TEXTURE_SLOTS.map((slot) => {
    const bytes = textures[slot]?.bytes;
    return bytes && { name: textureFileName(stem, slot, bytes), bytes };
  });
  const urls = Object.fromEntries(TEXTURE_SLOTS.map((slot, index) => [slot, files[index]?.name]));
  return [textFile(jsonName, serialiseMaterial({ ...settings, ...urls })), ...files.filter((file) => !!file)];
}

/** Stored, since images are compressed already, and with a fixed date, so that equal files give equal bytes. */
export function writeZip(files: NamedBytes[]): Uint8Array {
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) });
}
