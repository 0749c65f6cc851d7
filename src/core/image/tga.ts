// three's TGALoader is no faster, reads a file that is cut short as black with no error, and gives 5-bit white as 248.
import { type ImageFile, viewOf } from './image-file';
import { flipInPlace, keepChannels, type Raster } from './raster';
import {
  applyPalette,
  BGR_MASKS,
  BGR555_MASKS,
  BGRA_MASKS,
  isAlphaUnused,
  type MaskedTexels,
  unpackMasked,
} from './texels';

export const TGA_HEADER_BYTES = 18;
export const TGA_TYPE = { indexed: 1, colour: 2, grey: 3 };
const TOP_FIRST = 0x20;
const RIGHT_FIRST = 0x10;
const RUN_LENGTH = 8;

export function open(bytes: Uint8Array): ImageFile {
  const view = viewOf(bytes);
  const [firstEntry, entryCount, width, height] = [3, 5, 12, 14].map((at) => view.getUint16(at, true));
  const [idBytes, hasPalette, imageType] = bytes;
  const [entryBits, bits, descriptor] = [bytes[7], bytes[16], view.getUint8(17)];
  const type = imageType & ~RUN_LENGTH;
  const alphaBits = descriptor & 15;
  const texelBytes = Math.ceil(bits / 8);
  const paletteAt = TGA_HEADER_BYTES + idBytes;
  const texelsAt = paletteAt + hasPalette * entryCount * Math.ceil(entryBits / 8);
  const stored = bytes.subarray(texelsAt);
  const size = width * height * texelBytes;
  const isPacked = imageType !== type;

  function unpack(texels: Uint8Array): Raster {
    if (type === TGA_TYPE.colour) return unpackMasked(texels, width, height, colourTexels(bits, alphaBits));
    if (texelBytes > 2) throw new Error(`its texels have ${bits} bits`);
    if (type === TGA_TYPE.grey)
      return unpackMasked(texels, width, height, { texelBytes, masks: [0xff, 0xff00].slice(0, texelBytes) });
    const palette = unpackMasked(bytes.subarray(paletteAt), entryCount, 1, colourTexels(entryBits, alphaBits));
    return applyPalette(width, height, palette, (x, y) => {
      const at = (y * width + x) * texelBytes;
      return texels[at] + (texelBytes === 2 ? texels[at + 1] << 8 : 0) - firstEntry;
    });
  }

  return {
    width,
    height,
    neededBytes: texelsAt + (isPacked ? walkRuns(stored, size, texelBytes) : size),
    decode() {
      const texels = isPacked ? new Uint8Array(size) : stored;
      if (isPacked) walkRuns(stored, size, texelBytes, texels);
      const raster = unpack(texels);
      flipInPlace(raster, { x: !!(descriptor & RIGHT_FIRST), y: !(descriptor & TOP_FIRST) });
      // Many writers store alpha without declaring it, so only an empty one is dropped.
      return (alphaBits === 0 || bits === 16) && isAlphaUnused(raster) ? keepChannels(raster, 3) : raster;
    },
  };
}

function colourTexels(bits: number, alphaBits: number): MaskedTexels {
  if (bits === 15 || bits === 16) return { texelBytes: 2, masks: alphaBits ? [...BGR555_MASKS, 0x8000] : BGR555_MASKS };
  if (bits === 24 || bits === 32) return { texelBytes: bits / 8, masks: bits === 32 ? BGRA_MASKS : BGR_MASKS };
  throw new Error(`its colours have ${bits} bits`);
}

/** Returns the bytes that the runs take up, and expands them into `out` if it is given. */
function walkRuns(runs: Uint8Array, size: number, texelBytes: number, out?: Uint8Array): number {
  let from = 0;
  for (let to = 0; to < size; ) {
    if (from >= runs.length) return Infinity;
    const head = runs[from++];
    const length = ((head & 127) + 1) * texelBytes;
    const storedLength = head & 128 ? texelBytes : length;
    if (out) {
      for (let i = 0; i < storedLength; i++) out[to + i] = runs[from + i];
      for (let i = storedLength; i < length; i++) out[to + i] = out[to + i - texelBytes];
    }
    from += storedLength;
    to += length;
  }
  return from;
}
