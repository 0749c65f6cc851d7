import { sniffImageFormat } from '../../image/formats';
import { concatBytes, textAt, viewOf } from '../../image/image-file';

const SRGB_CHROMATICITIES = [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000];

/** Whether a chunk says nothing but what glTF assumes anyway. `word` reads its 32-bit numbers. */
const IS_DEFAULT: Record<string, ((word: (index: number) => number) => boolean) | undefined> = {
  gAMA: (word) => word(0) === 45455 || word(0) === 100000,
  cHRM: (word) => SRGB_CHROMATICITIES.every((value, index) => word(index) === value),
  pHYs: (word) => word(0) === word(1),
  iCCP: () => false,
};

/** glTF ignores a PNG's colour profile and pixel shape, as we do, and its validator warns of them. No pixel changes. */
export function withoutColourTags(bytes: Uint8Array): Uint8Array {
  if (sniffImageFormat(bytes) !== 'png') return bytes;
  const view = viewOf(bytes);
  const kept: Uint8Array[] = [];
  let keptFrom = 0;
  for (let at = 8; at + 12 <= bytes.length; ) {
    const end = at + 12 + view.getUint32(at);
    const word = (index: number): number => (at + 16 + 4 * index <= end ? view.getUint32(at + 8 + 4 * index) : 0);
    if (end <= bytes.length && IS_DEFAULT[textAt(bytes, at + 4, 4)]?.(word) === false) {
      kept.push(bytes.subarray(keptFrom, at));
      keptFrom = end;
    }
    at = end;
  }
  return keptFrom === 0 ? bytes : concatBytes([...kept, bytes.subarray(keptFrom)]);
}
