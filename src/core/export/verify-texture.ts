import type { NamedBytes } from '../files';
import { crc32 } from '../image/checksums';
import { viewOf } from '../image/image-file';
import { checkImage, readImage } from '../image/read';
import { pngChunks } from './png-chunks';

/** Up to here a file decodes in a moment. */
const ALWAYS_DECODED_BYTES = 2 ** 20;
const ZLIB_HEADER_AT = 8;

/** Whether this is a large PNG whose checksums vouch for it, at a tenth of the cost of decoding it. */
export async function isIntactPng({ bytes, name }: NamedBytes): Promise<boolean> {
  const { format } = await checkImage(bytes, name);
  if (format !== 'png' || bytes.length <= ALWAYS_DECODED_BYTES) return false;
  const chunks = pngChunks(bytes);
  const first = chunks.find(({ type }) => type === 'IDAT')?.whole;
  const isZlib = !!first && (first[ZLIB_HEADER_AT] & 15) === 8 && viewOf(first).getUint16(ZLIB_HEADER_AT) % 31 === 0;
  return (
    isZlib && chunks.every(({ whole }) => crc32(whole.subarray(4, -4)) === viewOf(whole).getUint32(whole.length - 4))
  );
}

/** Throws unless all of the file is an image: sound headers do not prove the rest. */
export async function verifyTexture(file: NamedBytes): Promise<void> {
  if (!(await isIntactPng(file))) await readImage(file.bytes, file.name);
}
