import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read as parseKtx2, write as writeKtx2 } from 'ktx-parse';
import { encodeToKTX2 } from 'ktx2-encoder';
import { findProgram } from '../../scripts/chromium.js';
import { toRgba8 } from '../../src/core/image/raster';
import { dds } from '../core/image/files';
import { randomBytes } from '../core/image/images';
import { builtLibrary, formatMs, median, medianMs, type Row, scratch, timeProcess, versus } from './harness';

/** What each is called, its file, and the flags with which oiiotool writes it. */
const CONVERTED = [
  ['PNG', 'map.png', ''],
  ['PNG, 16-bit grey', 'grey.png', '--ch R -d uint16'],
  ['JPEG', 'map.jpg', '--compression jpeg:90'],
  ['WebP', 'map.webp', '--compression webp:90'],
  ['TGA, RLE', 'map.tga', '--compression rle'],
  ['BMP', 'map.bmp', ''],
  ['TIFF, LZW', 'lzw.tif', '--compression lzw'],
  ['TIFF, ZIP', 'zip.tif', '--compression zip'],
  ['EXR, half ZIP', 'zip.exr', '-d half --compression zip'],
  ['EXR, half PIZ', 'piz.exr', '-d half --compression piz'],
  ['EXR, half DWAA', 'dwaa.exr', '-d half --compression dwaa'],
];
/** Name, DXGI format and bytes for each texel. */
const DDS_FORMATS = [
  ['RGBA8', 28, 4],
  ['BC1', 71, 0.5],
  ['BC3', 77, 1],
  ['BC5', 83, 1],
  ['BC7', 98, 1],
] as const;

/** Waves under grain, which compress about as a scanned normal map does. */
function grainyMap(size: number) {
  const data = randomBytes(size * size * 3);
  const wave = Float32Array.from({ length: 3 * size }, (_, i) => 30 * Math.sin(i / 23) + 20 * Math.sin(i / 7.1));
  for (let y = 0, i = 0; y < size; y++) {
    for (let x = 0; x < size; x++, i += 3) {
      data[i] = 120 + wave[x + y] + (data[i] >> 4);
      data[i + 1] = 120 + wave[size + 2 * y - x] + (data[i + 1] >> 4);
      data[i + 2] = 236 + (data[i + 2] >> 5);
    }
  }
  return { width: size, height: size, channels: 3 as const, data };
}

async function encodeBasis(size: number, isUASTC: boolean) {
  const imageDecoder = async () => toRgba8(grainyMap(size));
  // The encoder prints its progress, which would land in the report.
  const { log } = console;
  console.log = () => {};
  try {
    return await encodeToKTX2(new Uint8Array(1), {
      isUASTC,
      generateMipmap: false,
      needSupercompression: false,
      imageDecoder,
    });
  } finally {
    console.log = log;
  }
}

/** A small file's blocks, repeated, since encoding a large one takes minutes. */
async function uastcFile(size: number) {
  const file = parseKtx2(await encodeBasis(256, true));
  const levelData = Buffer.concat(Array((size / 256) ** 2).fill(file.levels[0].levelData));
  return writeKtx2({
    ...file,
    pixelWidth: size,
    pixelHeight: size,
    levels: [{ levelData, uncompressedByteLength: levelData.length }],
  });
}

export async function* run(): AsyncGenerator<Row> {
  const { readImage, writeImage } = await builtLibrary();
  const oiiotool = findProgram('oiiotool');
  const oiioMs = (...args: string[]) => timeProcess(oiiotool, args).ms;
  const startMs = oiiotool ? median([1, 2, 3].map(() => oiioMs('--echo', 'ready'))) : 0;
  if (!oiiotool)
    yield { what: 'Read PNG, JPEG, WebP, TGA, BMP, TIFF and EXR', ours: 'skipped: oiiotool makes the files' };

  for (const size of [256, 4096]) {
    const isLarge = size > 256;
    const readRow = async (name: string, bytes: Uint8Array, path?: string): Promise<Row> => {
      const ms = await medianMs(() => readImage(bytes, name), isLarge ? 1 : 9);
      // A small file takes oiiotool less time than its start varies by.
      const rivalMs = isLarge && path && oiiotool && oiioMs('--native', '-i:now=1', path) - startMs;
      return {
        what: `Read ${name}, ${size}²`,
        ours: formatMs(ms),
        rival: rivalMs ? versus('OpenImageIO, all cores', rivalMs, ms) : undefined,
      };
    };
    const map = grainyMap(size);
    const source = join(scratch, 'source.tga');
    writeFileSync(source, await writeImage(map, 'tga'));

    for (const [name, fileName, flags] of oiiotool ? CONVERTED : []) {
      const path = join(scratch, fileName);
      const writeMs = oiioMs(source, ...flags.split(' ').filter(Boolean), '-o', path) - startMs;
      const bytes = readFileSync(path);
      yield await readRow(name, bytes, path);
      if (name !== 'PNG' || !isLarge) continue;
      const { length } = await writeImage(map, 'png');
      const ms = await medianMs(() => writeImage(map, 'png'), 3);
      const ours = `${formatMs(ms)}, ${Math.round((100 * length) / bytes.length)}% of the rival's size`;
      yield { what: `Write PNG, ${size}²`, ours, rival: versus('OpenImageIO', writeMs, ms) };
    }
    for (const [name, dxgi, texelBytes] of DDS_FORMATS) {
      const path = join(scratch, 'map.dds');
      const bytes = dds({ width: size, height: size, dxgi }, randomBytes(size * size * texelBytes));
      writeFileSync(path, bytes);
      // Debian's OpenImageIO reads only BC5 and BC7 under this header.
      yield await readRow(`DDS, ${name}`, bytes, dxgi === 83 || dxgi === 98 ? path : undefined);
    }
    yield await readRow('KTX2, UASTC', await uastcFile(size));
    if (!isLarge || process.env.BENCH_FULL) yield await readRow('KTX2, ETC1S', await encodeBasis(size, false));
  }
}
