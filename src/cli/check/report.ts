import { counted } from '../../core/counted';
import type { Finding, ImageDiagnosis, ModelDiagnosis } from '../../core/diagnose/findings';
import { printable } from '../terminal';

export type Entry = { file: string } & (
  | Pick<ImageDiagnosis, 'kind' | 'layout' | 'green' | 'findings' | 'notes'>
  | ModelDiagnosis
);

export function entryOf(file: string, diagnosis: ImageDiagnosis | ModelDiagnosis): Entry {
  if (diagnosis.kind === 'model') return { file, ...diagnosis };
  const { kind, layout, green, findings, notes } = diagnosis;
  return { file, kind, layout, green, findings, notes };
}

/** A row for each file, then each finding's evidence. Notes are shown for a single file only. */
export function formatReport(entries: Entry[], columns: number): string {
  const rows = entries.map((entry) => [
    printable(entry.file),
    entry.kind,
    entry.kind === 'model'
      ? counted(entry.triangles, 'triangle')
      : entry.layout
        ? `${entry.layout}, green ${entry.green}`
        : '',
    [...new Set(entry.findings.map(({ code }) => code))].join(', ') || 'none',
  ]);
  rows.unshift(['FILE', 'KIND', 'DETAILS', 'FINDINGS']);
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const table = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
  const details = entries.flatMap(({ file, findings, notes }) => {
    const texts = [...findings.map(describe), ...(entries.length === 1 ? notes.map((note) => `note: ${note}`) : [])];
    return texts.length > 0 ? ['', printable(file), ...texts.map((text) => wrap(printable(text), columns))] : [];
  });
  const faulty = entries.filter(({ findings }) => findings.length > 0).length;
  const summary =
    entries.length > 1
      ? ['', `${faulty} of ${counted(entries.length, 'file')} ${faulty === 1 ? 'has' : 'have'} findings.`]
      : [];
  return [...table, ...details, ...summary].join('\n');
}

function describe({ code, message, fix, sure, alternative }: Finding): string {
  const repair = fix
    ? ` Repair: convert ${sure ? '--fix' : `--apply ${fix}`}${alternative ? `, or --apply ${alternative}` : ''}.`
    : '';
  return `${code}: ${message}${repair}`;
}

function wrap(text: string, columns: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${Math.max(40, columns - 6)}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return `  ${lines.join('\n    ')}`;
}
