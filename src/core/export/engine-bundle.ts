import { baseName, type NamedBytes, stemOf } from '../files';
import type { ImageFormat } from '../image/formats';
import type { MaterialBundle } from '../material/bundle';
import { TEXTURE_SLOTS, type TextureSlot } from '../material/defaults';
import type { Shading } from '../material/schema';
import type { Workers } from '../workers';

export type NormalSettings = Pick<Shading, 'normalFormat' | 'green'>;

export const isPlainNormalMap = ({ normalFormat, green }: NormalSettings): boolean =>
  normalFormat === 'rgb' && green === 'up';

/**
 * The same material with maps that any engine reads rightly, and settings that describe those maps. A file that needs
 * no change stays the same object.
 */
export async function engineBundle(
  { settings, textures }: MaterialBundle,
  formats: readonly ImageFormat[],
  workers: Workers,
  isReady: (file: NamedBytes, slot: TextureSlot) => boolean = () => false,
): Promise<MaterialBundle & { notes: string[] }> {
  const converted = { ...textures };
  const convert = async (slot: TextureSlot): Promise<string[]> => {
    const file = textures[slot];
    if (!file && slot === 'normalMap' && textures.heightMap) {
      const bytes = await workers.run('export', 'bakeTexture', [textures.heightMap, settings.depth]);
      converted[slot] = { name: `${stemOf(textures.heightMap.name)}_normal.png`, bytes };
      return [`A normal map was baked from ${baseName(textures.heightMap.name)} at depth ${settings.depth}.`];
    }
    if (!file || isReady(file, slot)) return [];
    const changed = await workers.run('export', 'convertTexture', [file, slot, settings, formats]);
    if (!changed) return [];
    converted[slot] = { name: `${stemOf(file.name)}.png`, bytes: changed.png };
    return [`${baseName(file.name)} ${changed.remark}.`];
  };
  const notes = (await Promise.all(TEXTURE_SLOTS.map(convert))).flat();
  return { settings: { ...settings, normalFormat: 'rgb', green: 'up' }, textures: converted, notes };
}
