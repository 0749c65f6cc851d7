import { chooseFixes, FIX_LABELS, type Finding, type FindingCode, type Fix } from '../../core/diagnose/findings';
import { TEXTURE_SLOTS } from '../../core/material/defaults';
import type { MaterialSettings } from '../../core/material/schema';
import { FORMAT_LABELS, formatReadsLayout, type Green, type Layout } from '../../core/normals/conventions';

const TITLES: Record<FindingCode, string> = {
  'green-down': 'Green points down',
  'red-flipped': 'Red is flipped',
  inverted: 'Bumps and dents are exchanged',
  'name-mismatch': 'The name is misleading',
  'xy-swapped': 'X and Y are swapped',
  'packed-layout': 'Two-channel layout',
  'srgb-curve': 'An sRGB curve',
  'z-range': 'Z is stored as 0..1',
  length: 'Lengths far from 1',
  tilt: 'A tilted average',
  'alpha-data': 'Data in alpha',
  seam: 'A tiling seam',
  terraces: '8-bit terraces',
  'object-space': 'Object-space normals',
  'not-a-normal-map': 'Not a normal map',
  'missing-uvs': 'No UVs',
  'missing-normals': 'No normals',
  'missing-tangents': 'No tangents',
  'degenerate-uvs': 'Degenerate UVs',
  'invalid-tangents': 'Invalid tangents',
  'mixed-handedness': 'Mixed handedness',
  'flipped-tangents': 'Flipped tangents',
};

/** What one button does: it rewrites the file with `fixes`, if there are any, and changes `settings`. */
export interface Remedy {
  label: string;
  fixes: Fix[];
  settings?: Partial<MaterialSettings>;
  /** An object-space map needs its mesh and a choice of axes, so the Bake stage converts it. */
  opensBake?: boolean;
}

export interface Row {
  title: string;
  evidence: string;
  /** The material's settings already make up for it. */
  handled?: boolean;
  remedies: Remedy[];
}

/** What is known of a normal map. Of one inside a model, that is only its findings. */
export interface Verdict {
  findings: Finding[];
  layout?: Layout;
  green?: Green | 'unknown';
}

export function plainRow(finding: Finding, all: Finding[]): Row {
  const { code, message, fix } = finding;
  const remedies = fix ? [{ label: FIX_LABELS[fix], fixes: chooseFixes(all, [fix]) }] : [];
  return { title: TITLES[code], evidence: message, remedies };
}

export const FLIPPED_FOR_OWN_MAP: Row = {
  title: TITLES['flipped-tangents'],
  evidence:
    'The model’s tangents are flipped to suit its own green-down map, so any other normal map is lit upside down on it.',
  remedies: [{ label: FIX_LABELS.unflip, fixes: ['unflip'] }],
};

/** One row for each kind of fault. Those that do no harm to the picture on show do not look like alarms. */
export function modelRows(findings: Finding[], worn: MaterialSettings[]): Row[] {
  const wearsMaps = worn.some((material) => TEXTURE_SLOTS.some((slot) => material[slot]));
  return [...new Set(findings.map(({ code }) => code))].map((code) => {
    const alike = findings.filter((finding) => finding.code === code);
    const row = plainRow(alike.find(({ fix }) => fix) ?? alike[0], findings);
    const evidence = alike.map(({ message }) => message).join(' ');
    if (code === 'missing-tangents')
      return { ...row, evidence, handled: true, title: `${row.title}: using MikkTSpace` };
    if (code === 'missing-uvs' && !wearsMaps)
      return { ...row, evidence, handled: true, title: `${row.title}, and no map needs any` };
    return { ...row, evidence };
  });
}

/** Green and layout are settings of the material, so they are judged against it and fixed without touching the file. */
export function normalMapRows({ findings, layout, green }: Verdict, material: MaterialSettings): Row[] {
  const rows = findings.flatMap((finding): Row[] => {
    const row = plainRow(finding, findings);
    const [remedy] = row.remedies;
    switch (finding.code) {
      case 'name-mismatch':
        return [];
      case 'green-down':
        return [greenDownRow(row, finding.alternative && chooseFixes(findings, [finding.alternative]), material.green)];
      case 'object-space':
        return [{ ...row, remedies: [{ label: 'Convert it on this model', fixes: [], opensBake: true }] }];
      case 'red-flipped':
        return [{ ...row, remedies: [{ ...remedy, settings: { green: 'up' } }] }];
      case 'packed-layout': {
        const remedies = [{ ...remedy, settings: { normalFormat: 'rgb' as const } }];
        const handled = layout && formatReadsLayout(material.normalFormat, layout);
        return [{ ...row, remedies, handled, title: handled ? `Decoded as ${FORMAT_LABELS[layout]}` : row.title }];
      }
      default:
        return [row];
    }
  });
  if (green !== 'up' || material.green === 'up' || findings.some(({ code }) => code === 'red-flipped')) return rows;
  const evidence =
    'The material reads green as down, but this map’s green points up. Bumps look lit from the wrong side vertically.';
  return [
    {
      title: 'Green is read upside down',
      evidence,
      remedies: [{ label: 'Read green as up', fixes: [], settings: { green: 'up' } }],
    },
    ...rows,
  ];
}

function greenDownRow(row: Row, redFlip: Fix[] | undefined, readAs: Green): Row {
  const instead: Remedy[] = redFlip ? [{ label: 'Flip red instead', fixes: redFlip, settings: { green: 'up' } }] : [];
  if (readAs === 'down') return { ...row, title: 'Green is read as down', handled: true, remedies: instead };
  return {
    ...row,
    remedies: [{ label: FIX_LABELS['flip-green'], fixes: [], settings: { green: 'down' } }, ...instead],
  };
}
