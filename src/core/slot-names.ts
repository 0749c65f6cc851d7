import { stemOf } from './files';
import type { TextureSlot } from './material/defaults';
import type { Green } from './normals/conventions';

export interface NameHint {
  /** `unused` is a map that this material has no slot for, such as roughness. */
  slot?: TextureSlot | 'unused';
  green?: Green;
}

const SLOT_WORDS: [NameHint['slot'], RegExp][] = [
  ['normalMap', /^(n|nm|nml|nor|norm|nrm|nrml|ddn|ddna|(normals?|nor|nrm)(map)?(o?gl|dx|opengl|directx)?)$/],
  ['heightMap', /^(h|ht|hgt|disp|displace(ment)?(map)?|height(s|map)?|bump(map)?|depth|parallax)$/],
  ['map', /^(c|d|bc|alb|albedo|col|colou?r(map)?|base(colou?r|map)?|dif|diff|diffuse(map)?|maintex)$/],
  [
    'unused',
    /^(ao|arm|orm|rma|rgh|rough(ness)?|gloss(iness)?|smoothness|metal(lic|ness)|spec(ular)?|occlusion|emissive|emission|opacity|mask|cavity|curvature)$/,
  ],
];

/** What a texture's file name says of it, in any letter case: `Rock_nor_gl_2k`, `rockNormalDX`, `ROCK-DISP`. */
export function hintFromName(fileName: string): NameHint {
  const stem = stemOf(fileName);
  const words = stem
    .replace(/(Open|Direct)(GL|X)/g, (word) => word.toLowerCase().replace(/^./, '_$&'))
    .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
    .toLowerCase()
    // "Metal053C" names a variant, and "dx10" and "bc5" kinds of DDS file.
    .replace(/(?<=\d)[a-z](?![a-z])|dx\d+|bc\d/g, '')
    .split(/[^\p{L}]+/u)
    .filter(Boolean);
  const slots = words.map((word, index) =>
    // A lone letter means something only as a suffix: "d_wall" and "n.png" aside, it is usually part of a name.
    word.length === 1 && index === 0 && words.length > 1
      ? undefined
      : SLOT_WORDS.find(([, names]) => names.test(word))?.[0],
  );
  // The role comes last ("color_chart_normal"), except that a packed map names its alpha after it ("rock_nrm_rgh").
  const last = slots.findLastIndex(Boolean);
  // A lone letter before it names a variant ("Wall_C_AO").
  const isPacked =
    slots[last] !== 'normalMap' &&
    slots[last] !== 'map' &&
    /^(map|normalMap)$/.test(slots[last - 1] ?? '') &&
    words[last - 1].length > 1;
  const slot = slots[isPacked ? last - 1 : last] ?? (/normal(map)?(gl|dx)?$/i.test(stem) ? 'normalMap' : undefined);
  const says = (names: RegExp): boolean => words.some((word) => names.test(word));
  if (says(/^(.*(normals?|nor|nrm)(map)?)?(dx|directx)$/)) return { slot, green: 'down' };
  return says(/^(.*(normals?|nor|nrm)(map)?)?(o?gl|opengl)$/) ? { slot, green: 'up' } : { slot };
}

/** What a set of maps is called: a file's name up to the word that gives its role, and any number after that. */
export function setNameOf(path: string): string {
  const stem = stemOf(path);
  const { slot } = hintFromName(path);
  if (!slot) return stem;
  const cuts = [...stem.matchAll(/[^\p{L}\d]+|(?<=[a-z\d])(?=[A-Z])/gu)].map(({ index }) => index);
  const cut = cuts.findLast((at) => hintFromName(`x${stem.slice(at)}.png`).slot === slot);
  // Substance's "BaseColor" is two words.
  const name = stem
    .slice(0, cut ?? 0)
    .replace(slot === 'map' ? /(^|[^\p{L}\d]+)(base|Base|BASE)$|(?<=[a-z\d])Base$/u : /^/, '');
  // A power of two from 128 up is a size.
  const [number = ''] = stem.slice(cut).match(/[^\p{L}\d](?!(128|256|512|1024|2048|4096|8192)$)\d+$/u) ?? [];
  return name ? name + number : (path.split(/[/\\]/).at(-2) ?? stem);
}
