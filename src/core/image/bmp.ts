import { type ImageFile, unsupported, viewOf } from './image-file';
import { flipInPlace, keepChannels, type Raster } from './raster';
import { applyPalette, BGR_MASKS, BGR555_MASKS, BGRA_MASKS, isAlphaUnused, packedSample, unpackMasked } from './texels';

const COMPRESSION = { none: 0, rle8: 1, rle4: 2, masks: 3, alphaMasks: 6 };
const OS2_HEADER_BYTES = 12;

export function open(bytes: Uint8Array, fileName: string): ImageFile {
  const view = viewOf(bytes);
  const word = (at: number): number => view.getUint32(at, true);
  const [texelsAt, headerBytes] = [word(10), word(14)];
  const isOs2 = headerBytes === OS2_HEADER_BYTES;
  const [width, signedHeight] = isOs2 ? [word(18) & 0xffff, word(18) >>> 16] : [word(18) | 0, word(22) | 0];
  const height = Math.abs(signedHeight);
  const bits = view.getUint16(isOs2 ? 24 : 28, true);
  const compression = isOs2 ? COMPRESSION.none : word(30);
  if (![1, 2, 4, 8, 16, 24, 32].includes(bits) || !Object.values(COMPRESSION).includes(compression)) {
    throw unsupported(fileName, `a ${bits}-bit BMP with compression ${compression}`);
  }
  const isPacked = compression === COMPRESSION.rle8 || compression === COMPRESSION.rle4;
  const rowBytes = Math.ceil((width * bits) / 32) * 4;
  const stored = bytes.subarray(texelsAt);

  function masks(): number[] {
    if (compression < COMPRESSION.masks) return bits === 16 ? BGR555_MASKS : bits === 24 ? BGR_MASKS : BGRA_MASKS;
    const hasAlpha = (headerBytes >= 56 || compression === COMPRESSION.alphaMasks) && word(66) !== 0;
    return (hasAlpha ? [54, 58, 62, 66] : [54, 58, 62]).map(word);
  }

  function unpack(): Raster {
    if (bits > 8) return unpackMasked(stored, width, height, { texelBytes: bits / 8, masks: masks() }, rowBytes);
    const entries = { texelBytes: isOs2 ? 3 : 4, masks: BGR_MASKS };
    const palette = unpackMasked(bytes.subarray(14 + headerBytes, texelsAt), 2 ** bits, 1, entries);
    const indices = isPacked && expandRuns(stored, width, height, bits);
    return applyPalette(width, height, palette, (x, y) =>
      indices ? indices[y * width + x] : packedSample(stored, (y * rowBytes * 8) / bits + x, bits),
    );
  }

  return {
    width,
    height,
    // Some writers leave the last row unpadded.
    neededBytes: texelsAt + (isPacked ? word(34) : rowBytes * (height - 1) + Math.ceil((width * bits) / 8)),
    decode() {
      const raster = unpack();
      flipInPlace(raster, { y: signedHeight > 0 });
      return isAlphaUnused(raster) ? keepChannels(raster, 3) : raster;
    },
  };
}

/** One palette index for each texel. Texels that the runs skip keep index 0. */
function expandRuns(runs: Uint8Array, width: number, height: number, bits: number): Uint8Array {
  const [END_OF_ROW, END_OF_IMAGE, SKIP] = [0, 1, 2];
  const indices = new Uint8Array(width * height);
  const perByte = 8 / bits;
  for (let at = 0, x = 0, y = 0; y < height; ) {
    if (at + 2 > runs.length) throw new Error('its last rows are missing');
    const [repeats, code] = [runs[at++], runs[at++]];
    if (repeats > 0 || code > SKIP) {
      for (let i = 0; i < (repeats || code) && x < width; i++, x++) {
        indices[y * width + x] = packedSample(
          runs,
          repeats ? (at - 1) * perByte + (i % perByte) : at * perByte + i,
          bits,
        );
      }
      if (repeats === 0) at += 2 * Math.ceil(code / perByte / 2);
    } else if (code === END_OF_ROW) [x, y] = [0, y + 1];
    else if (code === END_OF_IMAGE) break;
    else [x, y] = [x + runs[at++], y + runs[at++]];
  }
  return indices;
}
