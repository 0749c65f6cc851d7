import wasmUrl from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url';
import createDecoder from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
import { type RgbaDecoder, startCodec } from './emscripten';
import { type ImageFile, unsupported, viewOf } from './image-file';
import { keepChannels, type Raster } from './raster';

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
/** libjpeg only warns of these, and paints what it lost grey. */
const LOST_DATA = /premature end|bad (huffman|arithmetic) code|instead of RST/i;

export function open(bytes: Uint8Array, fileName: string): ImageFile {
  const view = viewOf(bytes);
  let frameAt = 0;
  let at = nextMarker(bytes, 2);
  while (at + 4 <= bytes.length && bytes[at + 1] !== END_OF_IMAGE) {
    const marker = bytes[at + 1];
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) frameAt ||= at;
    if (marker === START_OF_SCAN && !frameAt) break;
    at = nextMarker(bytes, at + 2 + view.getUint16(at + 2));
  }
  if (!frameAt || frameAt + 10 > bytes.length) throw new Error('it has no frame header');
  const [bits, components] = [bytes[frameAt + 4], bytes[frameAt + 9]];
  if (components === 4) throw unsupported(fileName, 'a CMYK JPEG', 'Save it as RGB.');
  if (bits !== 8) throw unsupported(fileName, `a ${bits}-bit JPEG`);
  return {
    width: view.getUint16(frameAt + 7),
    height: view.getUint16(frameAt + 5),
    neededBytes: bytes[at + 1] === END_OF_IMAGE ? at + 2 : Infinity,
    decode: async (wantRgba) => keepChannels(await decodeJpeg(bytes), wantRgba ? 4 : components === 1 ? 1 : 3),
  };
}

/** Skips coded data, in which 0xff is followed by 0 or by a restart marker. */
function nextMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8)) return at;
  }
  return Infinity;
}

async function decodeJpeg(bytes: Uint8Array): Promise<Raster> {
  const complaints: string[] = [];
  const codec = await startCodec<RgbaDecoder>(createDecoder, wasmUrl, (text) => complaints.push(text));
  try {
    const image = codec.decode(bytes, false);
    if (!image || complaints.some((text) => LOST_DATA.test(text))) throw new Error('it does not decode');
    return { width: image.width, height: image.height, channels: 4, data: new Uint8Array(image.data.buffer) };
  } catch (error) {
    throw complaints.length > 0 ? new Error(complaints.at(-1), { cause: error }) : error;
  }
}
