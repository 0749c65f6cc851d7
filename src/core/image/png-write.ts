import { adler32, crc32 } from './checksums';
import { deflateBlock, FINAL_BLOCK } from './deflate';
import { concatBytes, viewOf } from './image-file';
import { createRow, FILTER, type PngRow, ROW_MARGIN, subtractPaeth } from './png-filters';
import type { Raster } from './raster';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const COLOUR_TYPE_BY_CHANNELS = { 1: 0, 2: 4, 3: 2, 4: 6 };
const ZLIB_HEADER = [0x78, 0x01];
/** Small enough to stay in cache, and large enough that each band's code table costs nothing. */
const BAND_BYTES = 1 << 19;

/** Writes no colour chunk, so that no reader converts the samples. */
export function writePng(raster: Raster<Uint8Array | Uint16Array>): Uint8Array {
  const { width, height, channels, data } = raster;
  const header = [
    ...bigEndian(width),
    ...bigEndian(height),
    data.BYTES_PER_ELEMENT * 8,
    COLOUR_TYPE_BY_CHANNELS[channels],
    0,
    0,
    0,
  ];
  const chunks = [SIGNATURE, chunk('IHDR', header), chunk('IDAT', ZLIB_HEADER)];
  let checksum = 1;
  for (const band of filteredBands(raster)) {
    checksum = adler32(band, checksum);
    chunks.push(chunk('IDAT', deflateBlock(band)));
  }
  return concatBytes([...chunks, chunk('IDAT', [...FINAL_BLOCK, ...bigEndian(checksum)]), chunk('IEND', [])]);
}

/** Each band is overwritten by the next. Paeth suits maps so well that trying each filter is not worth its time. */
function* filteredBands({ width, height, channels, data }: Raster<Uint8Array | Uint16Array>): Generator<Uint8Array> {
  const texelBytes = channels * data.BYTES_PER_ELEMENT;
  const rowBytes = width * texelBytes;
  const band = new Uint8Array(Math.min(height, Math.ceil(BAND_BYTES / rowBytes)) * (1 + rowBytes));
  let [row, above] = [createRow(rowBytes), createRow(rowBytes)];
  for (let y = 0, at = 0; y < height; y++) {
    row.bytes.set(new Uint8Array(data.buffer, data.byteOffset + y * rowBytes, rowBytes), ROW_MARGIN);
    if (data instanceof Uint16Array) swapBytePairs(row);
    band[at] = FILTER.paeth;
    subtractPaeth(row.bytes, above.bytes, texelBytes, band.subarray(at + 1, at + 1 + rowBytes));
    at += 1 + rowBytes;
    [row, above] = [above, row];
    if (at === band.length || y === height - 1) {
      yield band.subarray(0, at);
      at = 0;
    }
  }
}

function swapBytePairs({ words }: PngRow): void {
  for (let i = 0; i < words.length; i++) words[i] = ((words[i] & 0xff00ff) << 8) | ((words[i] >> 8) & 0xff00ff);
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(12 + data.length);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  viewOf(bytes).setUint32(8 + data.length, crc32(bytes.subarray(4, -4)));
  return bytes;
}
