import { textAt, viewOf } from '../image/image-file';

export interface PngChunk {
  type: string;
  /** Its length, type, data and checksum. */
  whole: Uint8Array;
}

export const PNG_SIGNATURE_BYTES = 8;

/** The chunks of a PNG that `checkImage` has passed, up to its end marker. */
export function pngChunks(bytes: Uint8Array): PngChunk[] {
  const chunks: PngChunk[] = [];
  for (let at = PNG_SIGNATURE_BYTES; at + 12 <= bytes.length && chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + 12 + viewOf(bytes).getUint32(at);
    chunks.push({ type: textAt(bytes, at + 4, 4), whole: bytes.subarray(at, end) });
    at = end;
  }
  return chunks;
}
