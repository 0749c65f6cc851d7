import { sizeWarning } from '../compress/formats';
import { InputError } from '../errors';
import type { Raster } from '../image/raster';
import { writeImage } from '../image/write';
import type { Workers } from '../workers';
import type { ConvertSettings } from './convert-schema';
import { chooseFixes, FIX_LABELS, type Finding, type Fix, type ImageDiagnosis } from './findings';
import { repairImage } from './repair';

export const MAP_CONTAINERS = ['png', 'tga', 'dds', 'ktx2'] as const;
export type MapContainer = (typeof MAP_CONTAINERS)[number];

export interface Plan {
  fixes: Fix[];
  /** What will be done and what is left alone, a line each. */
  log: string[];
}

/** Picks the fixes for some findings, and says so. */
export function planFixes(
  all: Finding[],
  { fix, apply, ignore }: Pick<ConvertSettings, 'fix' | 'apply' | 'ignore'>,
): Plan {
  const findings = all.filter(({ code }) => !ignore.includes(code));
  const fixes = chooseFixes(findings, apply, fix);
  const log = findings.map(({ code, fix, alternative, sure }) => {
    const done = [alternative, fix].find((option) => option && fixes.includes(option));
    const other =
      done && alternative && done !== alternative ? ` If bumps now look like dents, use --apply ${alternative}.` : '';
    if (done) return `Fixed ${code}: ${FIX_LABELS[done].toLowerCase()}.${other}`;
    return `Left ${code}${fix ? `: ${sure ? '--fix' : `--apply ${fix}`} would repair it` : ', which has no automatic repair'}.`;
  });
  return { fixes, log };
}

/** The same for a map, whose layout and green the settings may also change. */
export function planMap(diagnosis: ImageDiagnosis, settings: ConvertSettings): Plan {
  const { fix, green, fromGreen, apply, ignore } = settings;
  const findings = diagnosis.findings.filter(
    ({ code }) => code !== 'packed-layout' && !(code === 'green-down' && (fromGreen ?? green)),
  );
  const { fixes, log } = planFixes(findings, settings);
  const from = fromGreen ?? diagnosis.green;
  const to = green ?? (fromGreen && fix && !ignore.includes('green-down') ? 'up' : undefined);
  // A red flip mends the slopes that made green look down.
  const isDown = from === 'down' && !apply.includes('flip-red') && !apply.includes('flip-green');
  if (!to || diagnosis.kind !== 'normal') return { fixes, log };
  if (from === 'unknown') log.push('Green is unknown, and was taken to point up; --from-green down says otherwise.');
  if (isDown === (to === 'down')) return { fixes, log };
  const flipped: Fix[] = fixes.includes('flip-green')
    ? fixes.filter((one) => one !== 'flip-green')
    : [...fixes, 'flip-green'];
  return { fixes: flipped, log: [...log, `Flipped green to point ${to}.`] };
}

export interface Converted {
  bytes: Uint8Array;
  /** What was done and what was left alone, a line each. */
  log: string[];
}

/** Where an encoder runs, and who is told how far it has got, 0..1. */
export interface Running {
  workers: Workers;
  onProgress?: (share: number) => void;
}

/** A repaired map as a file. `fileName` names its source in errors. */
export async function writeMap(
  { fileName, image, diagnosis }: { fileName: string; image: Raster; diagnosis: ImageDiagnosis },
  fixes: Fix[],
  { container, layout, format, mips, bits }: ConvertSettings & { container: MapContainer },
  { workers, onProgress }: Running,
): Promise<Converted> {
  if (container === 'png' || container === 'tga') {
    return { bytes: await writeImage(repairImage(image, diagnosis, { fixes, layout, bits }), container), log: [] };
  }
  if (diagnosis.kind !== 'normal')
    throw new InputError(`${fileName}: only a normal map can be written as ${container}.`);
  const { writeCompressed } = await import('../compress/write');
  // The encoders read any layout, so a map that needs no repair is not rounded an extra time.
  const [map, from] =
    fixes.length > 0 ? [repairImage(image, diagnosis, { fixes, bits: 16 }), 'rgb' as const] : [image, diagnosis.layout];
  const options = { container, format, layout, mips };
  const bytes = await writeCompressed(map, { format: from }, options, workers, { fileName, onProgress });
  return { bytes, log: [sizeWarning(image) ?? []].flat() };
}
