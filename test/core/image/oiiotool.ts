import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../../scripts/chromium.js';
import { sniffImageFormat } from '../../../src/core/image/formats';

export const hasOiiotool = Boolean(findProgram('oiiotool'));
if (!hasOiiotool) console.warn('Skipping the tests that need oiiotool.');

/** The file called `outputName` that oiiotool makes from another image. Alpha is left alone. */
export function convertWithOiiotool(source: Uint8Array, flags: string, outputName: string) {
  const folder = mkdtempSync(join(tmpdir(), 'normal-lab-oiio-'));
  try {
    const sourceName = `source.${sniffImageFormat(source)}`;
    writeFileSync(join(folder, sourceName), source);
    const args = ['--no-autopremult', sourceName, ...flags.split(' ').filter(Boolean), '-o', outputName];
    execFileSync('oiiotool', args, { cwd: folder });
    return new Uint8Array(readFileSync(join(folder, outputName)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
