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

const setKeyOf = ({ name }: FoundImage): string => name.replace(/[^/]*$/, () => setNameOf(name)).toLowerCase();
const hasRole = ({ name }: FoundImage): boolean => !!hintFromName(name).slot;

/**
 * Whether an image whose name gives no role belongs to a set that has no use for it: a preview beside a base colour,
 * or a grey map such as `_metal` or `_R`, which by its pixels would pass for heights.
 */
function isExtra(image: FoundImage, named: FoundImage[]): boolean {
  const key = setKeyOf(image);
  const own = named.filter((other) => setKeyOf(other) === key);
  // "rock_2k" and "rock_preview" go together, and "rock2" and "rock" do not.
  const family = (name: string): string => name.replace(/[^\p{L}\d/]\d+k.*$/u, '');
  const isKin = (other: FoundImage): boolean => {
    const stem = family(setKeyOf(other));
    return key.startsWith(stem) && !/^[\p{L}\d]/u.test(key.slice(stem.length));
  };
  const set = own.length > 0 ? own : named.filter(isKin);
  const isUnknownGrey = own.length === 0 && image.slot === 'heightMap';
  return set.length > 0 && (isUnknownGrey || set.some(({ slot }) => slot === image.slot));
}

/**
 * One set if no two images want the same slot, and otherwise one for each name. Of a GL and DX pair GL is taken, and
 * of displacement and bump, displacement.
 */
export function groupIntoSets(given: FoundImage[]): FoundImage[][] {
  const named = given.filter(hasRole);
  const images = given.filter((image) => hasRole(image) || !isExtra(image, named));
  const hasClash = new Set(images.map(({ slot }) => slot)).size < images.length;
  const sets = new Map<string, FoundImage[]>();
  const doubt = ({ name }: FoundImage): number =>
    Number(hintFromName(name).green === 'down') + 2 * Number(/bump/i.test(stemOf(name).slice(setNameOf(name).length)));
  for (const image of images.toSorted((a, b) => doubt(a) - doubt(b))) {
    const key = hasClash ? setKeyOf(image) : '';
    const set = sets.get(key) ?? [];
    if (!set.some(({ slot }) => slot === image.slot)) sets.set(key, [...set, image]);
  }
  // A set is called after its first image, so one with a role leads.
  const rank = (image: FoundImage): number => TEXTURE_SLOTS.indexOf(image.slot) + (hasRole(image) ? 0 : 3);
  return [...sets.values()].map((set) => set.toSorted((a, b) => rank(a) - rank(b)));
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
