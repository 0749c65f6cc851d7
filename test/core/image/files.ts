// Small files put together from the formats' specifications.
import { deflateSync } from 'node:zlib';
import { createDefaultContainer, write } from 'ktx-parse';

export const bytesOf = (...parts) =>
  new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part.buffer ?? part))));
export const words = (...values) => Uint32Array.from(values);
export const shorts = (...values) => Uint16Array.from(values);

export function dds(
  { width, height = 1, fourCc, dxgi, flags = 4, bits = 0, masks = [0, 0, 0, 0], levels = 1 },
  texels,
) {
  const code = dxgi ? 'DX10' : typeof fourCc === 'string' ? fourCc : words(fourCc ?? 0);
  const head = words(124, 0x21007, height, width, 0, 0, levels, ...Array(11).fill(0), 32, flags);
  return bytesOf(
    'DDS ',
    head,
    code,
    words(bits, ...masks, 0x1000, 0, 0, 0, 0),
    dxgi ? words(dxgi, 3, 0, 1, 0) : [],
    texels,
  );
}

/** One Zstandard frame that holds one raw block. */
const zstd = (bytes) => bytesOf(words(0xfd2fb528), [0x20, bytes.length], shorts((bytes.length << 3) | 1), [0], bytes);

export function ktx2({ width, height = 1, vkFormat, scheme = 0, keyValue = {} }, texels) {
  const plain = bytesOf(texels);
  const levelData = scheme === 3 ? deflateSync(plain) : scheme === 2 ? zstd(plain) : plain;
  const container = createDefaultContainer();
  container.dataFormatDescriptor[0].bytesPlane[0] = 4;
  return write({
    ...container,
    vkFormat,
    pixelWidth: width,
    pixelHeight: height,
    supercompressionScheme: scheme,
    keyValue,
    levelCount: 1,
    levels: [{ levelData, uncompressedByteLength: plain.length }],
  });
}

export function bmp({ width, height, bits, compression = 0, table = [] }, texels) {
  const texelsAt = 54 + 4 * table.length;
  const info = words(40, width, height, 1 | (bits << 16), compression, bytesOf(texels).length, 0, 0, 0, 0);
  return bytesOf('BM', words(0, 0, texelsAt), info, words(...table), texels);
}

export function tga({ width, height = 1, type, bits, descriptor = 0x20, palette = [], firstEntry = 0 }, texels) {
  const paletteHead = [shorts(firstEntry, palette.length / 3), [palette.length ? 24 : 0]];
  return bytesOf(
    [2, palette.length ? 1 : 0, type],
    ...paletteHead,
    shorts(0, 0, width, height),
    [bits, descriptor],
    'id',
    palette,
    texels,
  );
}

/** Big-endian, with one strip. Each tag holds one or two 16-bit values, or is the colour map. */
export function tiff(tags, texels) {
  const strip = bytesOf(texels);
  const map = tags[320] ?? [];
  const entries = Object.entries({ ...tags, 273: 8, 279: strip.length }).flatMap(([tag, value]) =>
    value === map ? [+tag, 3, 0, map.length, 0, 8 + strip.length] : [+tag, 3, 0, 1, value, 0],
  );
  const bigEndian = (...values) => [...Buffer.from(shorts(...values).buffer).swap16()];
  const head = bigEndian(42, 0, 8 + strip.length + 2 * map.length);
  return bytesOf('MM', head, strip, bigEndian(...map, entries.length / 6, ...entries, 0, 0));
}

/** One row of float samples for each channel, uncompressed. */
export function exr(channels) {
  const attribute = (name, type, value) => bytesOf(`${name}\0${type}\0`, words(value.byteLength), value);
  const width = Object.values(channels)[0].length;
  const list = bytesOf(...Object.keys(channels).flatMap((name) => [`${name}\0`, words(2, 0, 1, 1)]), [0]);
  const head = bytesOf(
    'v/1\x01',
    words(2),
    attribute('channels', 'chlist', list),
    attribute('compression', 'compression', Uint8Array.of(0)),
    attribute('dataWindow', 'box2i', words(0, 0, width - 1, 0)),
    [0],
  );
  const row = Float32Array.from(Object.values(channels).flat());
  return bytesOf(head, words(head.length + 8, 0, 0, row.byteLength), row);
}

const BC4_RAMP = [210, 0, 0b10_001_000, 0, 0, 0, 0, 0];
const RED_AND_BLUE = [0xff0000, 0x0000ff];
const RED_THEN_BLUE = [255, 0, 0, 0, 0, 255];

/** What each is, the file, and the channels and samples that it holds. */
export const KNOWN_FILES = [
  ['DDS L8', dds({ width: 2, flags: 0x20000, bits: 8, masks: [255, 0, 0, 0] }, [7, 200]), 1, [7, 200]],
  ['DDS L16', dds({ width: 1, flags: 0x20000, bits: 16, masks: [65535, 0, 0, 0] }, shorts(40001)), 1, [40001]],
  ['DDS A8L8', dds({ width: 1, flags: 0x20001, bits: 16, masks: [255, 0, 0, 0xff00] }, [9, 30]), 2, [9, 30]],
  ['DDS A8', dds({ width: 1, flags: 2, bits: 8, masks: [0, 0, 0, 255] }, [77]), 1, [77]],
  [
    'DDS R5G6B5',
    dds({ width: 1, flags: 0x40, bits: 16, masks: [0xf800, 0x7e0, 31, 0] }, shorts(0xfaa0)),
    3,
    [255, 85, 0],
  ],
  [
    'DDS G16R16',
    dds({ width: 1, flags: 0x40, bits: 32, masks: [0xffff, 0xffff0000, 0, 0] }, shorts(1, 50000)),
    3,
    [1, 50000, 0],
  ],
  [
    'DDS V8U8',
    dds({ width: 2, flags: 0x80000, bits: 16, masks: [255, 0xff00, 0, 0] }, [0, 127, 129, 128]),
    3,
    [128, 255, 0, 0, 0, 0],
  ],
  ['DDS R10G10B10A2', dds({ width: 1, dxgi: 24 }, words(0x400003ff | (341 << 10))), 4, [65535, 21845, 0, 21845]],
  ['DDS R16G16_SNORM', dds({ width: 1, dxgi: 37 }, Int16Array.of(-32767, 0)), 3, [0, 32768, 0]],
  ['DDS RGBA16', dds({ width: 1, fourCc: 36 }, shorts(1, 2, 3, 60000)), 4, [1, 2, 3, 60000]],
  ['DDS R16_FLOAT', dds({ width: 3, dxgi: 54 }, shorts(0x3800, 0xc000, 1)), 1, [0.5, -2, 2 ** -24]],
  ['DDS R32_FLOAT', dds({ width: 2, fourCc: 114 }, Float32Array.of(-3, 0.25)), 1, [-3, 0.25]],
  ['DDS BC4', dds({ width: 3, fourCc: 'ATI1' }, BC4_RAMP), 1, [210, 0, 180]],
  ['DDS BC4 signed', dds({ width: 3, dxgi: 81 }, [127, 128, ...BC4_RAMP.slice(2)]), 1, [255, 0, 219]],
  [
    'DDS BC1 with a clear texel',
    dds({ width: 2, fourCc: 'DXT1' }, shorts(31, 0xf800, 0b1101, 0)),
    4,
    [255, 0, 0, 255, 0, 0, 0, 0],
  ],
  ['KTX2 RG8', ktx2({ width: 1, vkFormat: 16 }, [5, 6]), 3, [5, 6, 0]],
  ['KTX2 R16 with zlib', ktx2({ width: 2, vkFormat: 70, scheme: 3 }, shorts(3, 40000)), 1, [3, 40000]],
  [
    'KTX2 BC5 with Zstandard',
    ktx2({ width: 1, vkFormat: 141, scheme: 2 }, [...BC4_RAMP, 9, ...BC4_RAMP.slice(1)]),
    3,
    [210, 9, 0],
  ],
  [
    'KTX2 bottom row first',
    ktx2({ width: 1, height: 2, vkFormat: 9, keyValue: { KTXorientation: 'ru' } }, [1, 2]),
    1,
    [2, 1],
  ],
  ['BMP 1-bit', bmp({ width: 2, height: 1, bits: 1, table: RED_AND_BLUE }, [0x40, 0, 0, 0]), 3, RED_THEN_BLUE],
  [
    'BMP RLE4',
    bmp({ width: 2, height: 1, bits: 4, compression: 2, table: RED_AND_BLUE }, [2, 0x01, 0, 1]),
    3,
    RED_THEN_BLUE,
  ],
  [
    'BMP RLE8',
    bmp({ width: 1, height: 2, bits: 8, compression: 1, table: RED_AND_BLUE }, [1, 1, 0, 0, 1, 0, 0, 1]),
    3,
    RED_THEN_BLUE,
  ],
  [
    'BMP top row first, with a spare byte',
    bmp({ width: 1, height: -2, bits: 32 }, words(...RED_AND_BLUE)),
    3,
    RED_THEN_BLUE,
  ],
  [
    'BMP with masks',
    bmp({ width: 2, height: 1, bits: 16, compression: 3, table: [0xf800, 0x7e0, 31] }, shorts(0xf800, 31)),
    3,
    RED_THEN_BLUE,
  ],
  [
    'TGA 15-bit, right texel first',
    tga({ width: 2, type: 2, bits: 16, descriptor: 0x30 }, shorts(31, 0x7c00)),
    3,
    RED_THEN_BLUE,
  ],
  [
    'TGA with a palette',
    tga({ width: 2, type: 1, bits: 8, palette: RED_THEN_BLUE, firstEntry: 4 }, [5, 4]),
    3,
    RED_THEN_BLUE,
  ],
  [
    'TGA with a run across rows',
    tga({ width: 2, height: 2, type: 11, bits: 8, descriptor: 0 }, [0x82, 7, 0, 9]),
    1,
    [7, 9, 7, 7],
  ],
  ['TGA with alpha it does not declare', tga({ width: 1, type: 2, bits: 32 }, [1, 2, 3, 4]), 4, [3, 2, 1, 4]],
  [
    'TIFF big-endian with a predictor',
    tiff({ 256: 2, 257: 1, 258: 16, 259: 8, 317: 2 }, [...deflateSync(Buffer.of(1, 255, 0, 2))]),
    1,
    [511, 513],
  ],
  ['TIFF LZW', tiff({ 256: 3, 257: 1, 258: 8, 259: 5 }, [0x80, 0x01, 0xe0, 0x50, 0x10]), 1, [7, 7, 7]],
  ['TIFF signed', tiff({ 256: 2, 257: 1, 258: 16, 339: 2 }, [255, 255, 0, 1]), 1, [32767, 32769]],
  ['TIFF 1-bit, white as zero', tiff({ 256: 2, 257: 1, 262: 0 }, [0x80]), 1, [0, 255]],
  ['TIFF bottom row first', tiff({ 256: 1, 257: 2, 258: 8, 274: 4 }, [1, 2]), 1, [2, 1]],
  ['TIFF with a palette', tiff({ 256: 2, 257: 1, 262: 3, 320: [65535, 0, 0, 0, 0, 65535] }, [0x40]), 3, RED_THEN_BLUE],
  ['EXR of red and green', exr({ G: [0.5], R: [0.25] }), 3, [0.25, 0.5, 0]],
  ['EXR with depth beside colour', exr({ B: [3], G: [2], R: [1], Z: [9] }), 3, [1, 2, 3]],
];
