import { sniffImageFormat } from '../../image/formats';
import { concatBytes, viewOf } from '../../image/image-file';
import { PNG_SIGNATURE_BYTES, pngChunks } from '../png-chunks';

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
  const chunks = pngChunks(bytes);
  const kept = chunks.filter(({ type, whole }) => {
    const word = (index: number): number =>
      16 + 4 * index <= whole.length ? viewOf(whole).getUint32(8 + 4 * index) : 0;
    return IS_DEFAULT[type]?.(word) ?? true;
  });
  if (kept.length === chunks.length) return bytes;
  return concatBytes([bytes.subarray(0, PNG_SIGNATURE_BYTES), ...kept.map(({ whole }) => whole)]);
}
