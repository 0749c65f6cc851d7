import { viewOf } from './image-file';

const TAGS = {
  width: 256,
  height: 257,
  bitsPerSample: 258,
  compression: 259,
  photometric: 262,
  stripOffsets: 273,
  orientation: 274,
  samplesPerPixel: 277,
  rowsPerStrip: 278,
  stripByteCounts: 279,
  planarConfiguration: 284,
  predictor: 317,
  colourMap: 320,
  tileWidth: 322,
  tileHeight: 323,
  tileOffsets: 324,
  tileByteCounts: 325,
  sampleFormat: 339,
  jpegTables: 347,
};

export type TiffTags = Partial<Record<keyof typeof TAGS, number[]>>;

/** The bytes of a value, by field type. All of our tags hold whole numbers. */
const TYPE_BYTES: Record<number, number | undefined> = { 1: 1, 3: 2, 4: 4, 7: 1, 8: 2, 9: 4, 16: 8 };

/** The tags of the first picture in a TIFF or BigTIFF file. */
export function readTiffDirectory(bytes: Uint8Array): { tags: TiffTags; littleEndian: boolean } {
  const view = viewOf(bytes);
  const littleEndian = bytes[0] === 'I'.charCodeAt(0);
  const numberAt = (at: number, size: number): number => {
    if (at + size > bytes.length) throw new Error('its directory lies past its end');
    if (size === 8) return Number(view.getBigUint64(at, littleEndian));
    return size === 4 ? view.getUint32(at, littleEndian) : size === 2 ? view.getUint16(at, littleEndian) : bytes[at];
  };
  const [offsetBytes, countBytes] = numberAt(2, 2) === 43 ? [8, 8] : [4, 2];
  const directoryAt = numberAt(offsetBytes, offsetBytes);
  const tags: TiffTags = {};
  for (let entry = 0, entries = numberAt(directoryAt, countBytes); entry < entries; entry++) {
    const at = directoryAt + countBytes + entry * (4 + 2 * offsetBytes);
    const name = (Object.keys(TAGS) as (keyof TiffTags)[]).find((key) => TAGS[key] === numberAt(at, 2));
    const size = TYPE_BYTES[numberAt(at + 2, 2)];
    if (!name || !size || tags[name]) continue;
    const length = numberAt(at + 4, offsetBytes);
    const slotAt = at + 4 + offsetBytes;
    const valuesAt = length * size > offsetBytes ? numberAt(slotAt, offsetBytes) : slotAt;
    numberAt(valuesAt + (length - 1) * size, size);
    if (length > 0) tags[name] = Array.from({ length }, (_, i) => numberAt(valuesAt + i * size, size));
  }
  return { tags, littleEndian };
}
