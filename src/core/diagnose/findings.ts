import type { Green, Layout } from '../normals/conventions';

/** Every fault that can be found, under the code that `check --json` prints and `--ignore` takes. */
export const FINDING_CODES = [
  'green-down',
  'red-flipped',
  'inverted',
  'name-mismatch',
  'xy-swapped',
  'packed-layout',
  'srgb-curve',
  'z-range',
  'length',
  'tilt',
  'alpha-data',
  'seam',
  'terraces',
  'object-space',
  'not-a-normal-map',
  'missing-uvs',
  'missing-normals',
  'missing-tangents',
  'degenerate-uvs',
  'invalid-tangents',
  'mixed-handedness',
  'flipped-tangents',
] as const;
export type FindingCode = (typeof FINDING_CODES)[number];

export const FIX_LABELS = {
  'flip-green': 'Flip green',
  'flip-red': 'Flip red',
  invert: 'Flip red and green',
  'swap-xy': 'Swap X and Y',
  unpack: 'Unpack to RGB',
  'remove-curve': 'Remove the curve',
  'remap-z': 'Remap blue',
  renormalise: 'Renormalise',
  level: 'Level it',
  'drop-alpha': 'Drop alpha',
  'blend-seams': 'Blend the seams',
  smooth: 'Smooth the steps',
  'make-uvs': 'Project UVs',
  'make-normals': 'Write flat normals',
  'make-tangents': 'Generate tangents',
  unflip: 'Turn tangents and map the usual way up',
} as const;
export type Fix = keyof typeof FIX_LABELS;
export const FIXES = Object.keys(FIX_LABELS) as Fix[];

export interface Finding {
  code: FindingCode;
  /** What is wrong and what shows it, in plain words. */
  message: string;
  fix?: Fix;
  /** Whether `--fix` applies the fix. One that may undo the artist's intent is only offered. */
  sure: boolean;
  /** A repair that fits the same evidence, to use instead of `fix`. */
  alternative?: Fix;
}

/** How stored samples stand for normals, apart from which way the axes point. */
export interface Encoding {
  layout: Layout;
  /** `encoded`: the colour channels went through the sRGB curve. `decoded`: through its inverse. */
  curve?: 'encoded' | 'decoded';
  /** Blue holds Z itself, where it should hold (Z + 1) / 2. */
  unsignedZ?: boolean;
}

interface Report {
  findings: Finding[];
  /** What is worth knowing but is no fault, such as the evidence for the green verdict. */
  notes: string[];
}

export interface NormalMapDiagnosis extends Report {
  kind: 'normal';
  layout: Layout;
  green: Green | 'unknown';
  encoding: Encoding;
  /** The mean normal as stored, for the `level` fix. */
  meanNormal: [number, number, number];
  /** The width of the terraces, for the `smooth` fix. */
  terracePx?: number;
}

export interface OtherImageDiagnosis extends Report {
  kind: 'object-normal' | 'height' | 'other';
  layout?: undefined;
  green?: undefined;
  terracePx?: number;
}

export type ImageDiagnosis = NormalMapDiagnosis | OtherImageDiagnosis;

export interface ModelFinding extends Finding {
  /** For a finding on a normal map: that image's index in the file. */
  image?: number;
}

export interface ModelDiagnosis extends Report {
  kind: 'model';
  /** Drawn in the default scene, counting every node and instance. */
  triangles: number;
  findings: ModelFinding[];
  /** The green-down images that the stored tangents are flipped to match. Any other map is lit upside down there. */
  flippedFor: number[];
}

/** The findings on an image that a material uses as its normal map. */
export function inNormalSlot({ kind, findings }: ImageDiagnosis): Finding[] {
  if (kind !== 'height' && kind !== 'other') return findings;
  const what = kind === 'height' ? 'a height map, which must be baked to normals first' : 'a colour picture';
  return [{ code: 'not-a-normal-map', message: `It does not hold normals: it looks like ${what}.`, sure: false }];
}

/** Fixes that others depend on: a flip or a turn means nothing through a wrong curve or range, nor tangents without normals. */
const GROUNDWORK: Fix[] = ['remove-curve', 'remap-z', 'make-normals'];

/**
 * The fixes to apply for these findings: those asked for by name, and the sure ones if `sure` is set.
 * Asking for a finding's alternative takes the place of its usual fix.
 */
export function chooseFixes(findings: Finding[], asked: readonly Fix[], sure = false): Fix[] {
  const open = findings.filter(({ alternative }) => !(alternative && asked.includes(alternative)));
  const isWanted = (fix: Fix): boolean => sure || (asked.length > 0 && GROUNDWORK.includes(fix));
  return [...new Set([...open.flatMap(({ fix, sure }) => (fix && sure && isWanted(fix) ? [fix] : [])), ...asked])];
}

/** A share, 0..1, as a message shows it. */
export function percent(share: number): string {
  return `${share > 0 && share < 0.01 ? (share * 100).toPrecision(1) : Math.round(share * 100)}%`;
}
