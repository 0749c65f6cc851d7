import { zipSync } from 'fflate';
import { type NamedBytes, safeFileName } from '../files';
import { embedMaterial, type MaterialBundle, textureFileName } from '../material/bundle';
import { TEXTURE_SLOTS } from '../material/defaults';
import { serialiseMaterial } from '../material/json';
import { textFile } from './exported';

export function embeddedJson(bundle: MaterialBundle): Uint8Array {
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
