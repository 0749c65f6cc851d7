import { unzipSync } from 'fflate';
import { reading } from './errors';
import type { NamedBytes } from './files';
import { refuseImpostor } from './impostors';
import { checkFileSize } from './limits';

/** A zip's files, without folders and the shadow files that macOS adds. Sizes are checked before anything is unpacked. */
export function readZip(bytes: Uint8Array, fileName: string): Promise<NamedBytes[]> {
  refuseImpostor(bytes, fileName);
  return reading(fileName, 'zip', () => {
    let total = 0;
    unzipSync(bytes, {
      filter({ originalSize }) {
        total += originalSize;
        return false;
      },
    });
    checkFileSize(`${fileName}, unpacked`, total);
    const files = unzipSync(bytes, { filter: ({ name }) => !/[/\\]$|(^|\/)(__MACOSX\/|\._)/.test(name) });
    return Object.entries(files).map(([name, data]) => ({ name: asUtf8(name).replaceAll('\\', '/'), bytes: data }));
  });
}

/** macOS and Linux write UTF-8 names without the flag that says so, and those then arrive as Latin-1. */
function asUtf8(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  const decoded = new TextDecoder().decode(Uint8Array.from(name, (letter) => letter.charCodeAt(0)));
  return decoded.includes('\ufffd') ? name : decoded;
}
