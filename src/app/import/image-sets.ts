import type { ImageDiagnosis } from '../../core/diagnose/findings';
import { baseName, stemOf } from '../../core/files';
import { TEXTURE_SLOTS, type TextureSlot } from '../../core/material/defaults';
import type { MaterialSettings } from '../../core/material/schema';
import { FORMAT_LABELS } from '../../core/normals/conventions';
import { hintFromName, setNameOf } from '../../core/slot-names';
import type { AssetId } from '../assets/asset-ids';

export interface FoundImage {
  id: AssetId;
  /** With its folders. */
  name: string;
  slot: TextureSlot;
  diagnosis?: ImageDiagnosis;
}

export const SLOT_LABELS: Record<TextureSlot, string> = {
  map: 'Base colour',
  normalMap: 'Normal map',
  heightMap: 'Height map',
};

/** The name rules, except that a "bump" map may hold normals, and a lone letter may only number a variant. */
export function slotOf(name: string, { kind }: ImageDiagnosis): TextureSlot {
  const { slot } = hintFromName(name);
  const isSpeltOut = !/[^a-z][a-z]$/i.test(stemOf(name));
  // In the normal slot an object-space map gets the finding that explains it.
  const holdsNormals = kind === 'normal' || kind === 'object-normal';
  if (slot === 'normalMap' || (holdsNormals && !(slot === 'map' && isSpeltOut))) return 'normalMap';
  if (slot === 'map') return slot;
  return slot === 'heightMap' || kind === 'height' ? 'heightMap' : 'map';
}

/** One set if no two images want the same slot, and otherwise one for each name. Of a GL and DX pair, GL is taken. */
export function groupIntoSets(images: FoundImage[]): FoundImage[][] {
  const hasClash = new Set(images.map(({ slot }) => slot)).size < images.length;
  const sets = new Map<string, FoundImage[]>();
  // Then by how surely the name gives the role, so that a folder's preview picture does not become the base colour.
  const doubt = ({ name }: FoundImage): number =>
    Number(hintFromName(name).green === 'down') + 2 * Number(!hintFromName(name).slot);
  for (const image of images.toSorted((a, b) => doubt(a) - doubt(b))) {
    const key = hasClash ? image.name.replace(/[^/]*$/, setNameOf(image.name)).toLowerCase() : '';
    const set = sets.get(key) ?? [];
    if (!set.some(({ slot }) => slot === image.slot)) sets.set(key, [...set, image]);
  }
  return [...sets.values()].map((set) =>
    set.toSorted((a, b) => TEXTURE_SLOTS.indexOf(a.slot) - TEXTURE_SLOTS.indexOf(b.slot)),
  );
}

/** Puts an image in its slot. A normal map also sets how it is read, so that it simply looks right. */
export function settingsFor({ id, name, slot, diagnosis }: FoundImage): Partial<MaterialSettings> {
  if (slot !== 'normalMap') return { [slot]: id };
  const green =
    diagnosis?.green === 'up' || diagnosis?.green === 'down' ? diagnosis.green : (hintFromName(name).green ?? 'up');
  return { normalMap: id, normalFormat: diagnosis?.layout ?? 'rgb', green };
}

export function describePlacing(image: FoundImage): string {
  const { normalFormat, green } = settingsFor(image);
  const reading = normalFormat ? `, read as ${FORMAT_LABELS[normalFormat]} with green ${green}` : '';
  const isDoubtful = !normalFormat && hintFromName(image.name).slot === 'unused';
  const doubt = isDoubtful
    ? ' If it is roughness, metal or a mask, as its name suggests, undo: this shader uses none.'
    : '';
  return `${SLOT_LABELS[image.slot]}: ${baseName(image.name)}${reading}.${doubt}`;
}
