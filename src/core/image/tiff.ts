import { type ImageFile, unsupported } from './image-file';
import { forEachOverlapped, inflate } from './inflate';
import { expandLzw } from './lzw';
import { createRaster, flipInPlace, type Raster, sampleMax } from './raster';
import { expandRuns } from './run-lengths';
import { applyPalette } from './texels';
import { readTiffDirectory, type TiffTags } from './tiff-directory';
import { readSampleRow, type SampleCoding } from './tiff-samples';

/** A strip or a tile, of all the samples or of one plane. */
interface Chunk {
  x: number;
  y: number;
  plane: number;
  at: number;
  end: number;
}

type Expand = (stored: Uint8Array, size: number, tags: TiffTags, fileName: string) => Uint8Array | Promise<Uint8Array>;

const PHOTOMETRIC = { whiteIsZero: 0, grey: 1, rgb: 2, palette: 3, cmyk: 5, yCbCr: 6 };
const JPEG = 7;
const EXPANDERS: Record<number, Expand | undefined> = {
  1: (stored) => stored,
  5: expandLzw,
  [JPEG]: expandJpeg,
  8: inflate,
  32773: (stored, size) => expandRuns(stored, size, 'tiff'),
  32946: inflate,
  50000: async (stored, size) => (await import('./zstd')).unzstd(stored, size),
};
const SAMPLE_KINDS = { 1: 'unsigned', 2: 'signed', 3: 'float' } as Record<number, SampleCoding['kind'] | undefined>;
const BITS_OF_KIND = { unsigned: [1, 2, 4, 8, 16, 32], signed: [8, 16, 32], float: [16, 32, 64] };
/** Photoshop's limit on channels. */
const MAX_SAMPLES = 56;
const MAX_TILE_OVERHANG_PX = 2048;

export function open(bytes: Uint8Array, fileName: string): ImageFile {
  const { tags, littleEndian } = readTiffDirectory(bytes);
  const tag = (name: keyof TiffTags, fallback = 1): number => tags[name]?.[0] ?? fallback;
  const [width, height, samples, bits] = [
    tag('width', 0),
    tag('height', 0),
    tag('samplesPerPixel'),
    tag('bitsPerSample'),
  ];
  const photometric = tag('photometric', samples < 3 ? PHOTOMETRIC.grey : PHOTOMETRIC.rgb);
  const kind = SAMPLE_KINDS[tag('sampleFormat')] ?? 'unsigned';
  const expand = EXPANDERS[tag('compression')];
  if (!expand) throw unsupported(fileName, `a TIFF with compression ${tag('compression')}`, 'Save it with LZW or ZIP.');
  if (photometric > PHOTOMETRIC.palette && !(photometric === PHOTOMETRIC.yCbCr && tag('compression') === JPEG)) {
    throw unsupported(
      fileName,
      `a ${photometric === PHOTOMETRIC.cmyk ? 'CMYK' : 'Lab or YCbCr'} TIFF`,
      'Save it as RGB.',
    );
  }
  if (!BITS_OF_KIND[kind].includes(bits) || tags.bitsPerSample?.some((other) => other !== bits)) {
    throw unsupported(
      fileName,
      `a TIFF with ${tags.bitsPerSample?.slice(0, 4).join('/')}-bit samples`,
      'Save it with 8, 16 or 32 bits.',
    );
  }

  const chunkWidth = tag('tileWidth', width);
  const chunkHeight = tag('tileHeight', Math.min(height, tag('rowsPerStrip', height)));
  const stride = tag('planarConfiguration') === 2 ? 1 : samples;
  const overhang = Math.max(chunkWidth - width, chunkHeight - height);
  if (samples < 1 || samples > MAX_SAMPLES || overhang > MAX_TILE_OVERHANG_PX)
    throw new Error('its layout makes no sense');
  const rowBytes = Math.ceil((chunkWidth * stride * bits) / 8);
  const chunks = listChunks(tags, [width, height], [chunkWidth, chunkHeight], samples / stride);
  const coding: SampleCoding = { bits, kind, littleEndian, predictor: tag('predictor'), stride };
  // Only these codecs apply the predictor that the file names.
  if (![5, 8, 32946, 50000].includes(tag('compression'))) coding.predictor = 1;

  return {
    width,
    height,
    neededBytes: chunks.reduce((most, { end }) => Math.max(most, end), 0),
    async decode() {
      const channels = (photometric === PHOTOMETRIC.palette ? 1 : Math.min(samples, 4)) as Raster['channels'];
      const raster = createRaster(width, height, channels, kind === 'float' || bits > 16 ? 32 : bits > 8 ? 16 : 8);
      await forEachOverlapped(chunks, async ({ x, y, plane, at, end }) => {
        const rows = Math.min(chunkHeight, height - y);
        const stored = await expand(
          bytes.subarray(at, end),
          (tags.tileWidth ? chunkHeight : rows) * rowBytes,
          tags,
          fileName,
        );
        if (stored.length < rows * rowBytes) throw new Error('some of its rows are missing');
        for (let row = 0; row < rows; row++) {
          const values = readSampleRow(
            stored.subarray(row * rowBytes, (row + 1) * rowBytes),
            chunkWidth * stride,
            coding,
          );
          storeRow(raster, values, { x, y: y + row, plane, stride });
        }
      });
      flipInPlace(raster, { x: [2, 3].includes(tag('orientation')), y: [3, 4].includes(tag('orientation')) });
      if (photometric === PHOTOMETRIC.whiteIsZero) invertGrey(raster);
      return photometric === PHOTOMETRIC.palette ? lookUp(raster, tags.colourMap ?? [], bits) : raster;
    },
  };
}

function listChunks(
  tags: TiffTags,
  [width, height]: number[],
  [chunkWidth, chunkHeight]: number[],
  planes: number,
): Chunk[] {
  const offsets = tags.tileOffsets ?? tags.stripOffsets ?? [];
  const counts = tags.tileByteCounts ?? tags.stripByteCounts ?? [];
  const [across, down] = [Math.ceil(width / chunkWidth), Math.ceil(height / chunkHeight)];
  const length = across * down * planes;
  if (!(length <= Math.min(offsets.length, counts.length))) throw new Error('some of its strips or tiles are missing');
  return Array.from({ length }, (_, i) => ({
    x: (i % across) * chunkWidth,
    y: (Math.floor(i / across) % down) * chunkHeight,
    plane: Math.floor(i / (across * down)),
    at: offsets[i],
    end: offsets[i] + counts[i],
  }));
}

function storeRow(
  { width, channels, data }: Raster,
  values: Raster['data'],
  { x, y, plane, stride }: { x: number; y: number; plane: number; stride: number },
): void {
  const count = Math.min(values.length / stride, width - x);
  const first = (y * width + x) * channels;
  if (stride === channels && plane === 0) return data.set(values.subarray(0, count * stride), first);
  for (let sample = 0; sample < Math.min(stride, channels - plane); sample++) {
    for (let i = 0; i < count; i++) data[first + i * channels + plane + sample] = values[i * stride + sample];
  }
}

function invertGrey({ channels, data }: Raster): void {
  const max = sampleMax(data);
  for (let i = 0; i < data.length; i += channels) data[i] = max - data[i];
}

/** The map lists all the reds, then the greens, then the blues, in 16 bits. */
function lookUp({ width, height, data }: Raster, colourMap: number[], bits: number): Raster {
  const count = Math.floor(colourMap.length / 3);
  const palette = createRaster(count, 1, 3, 8);
  palette.data.forEach((_, i) => {
    palette.data[i] = colourMap[(i % 3) * count + Math.floor(i / 3)] >> 8;
  });
  const indexStep = sampleMax(data) / (2 ** bits - 1);
  return applyPalette(width, height, palette, (x, y) => data[y * width + x] / indexStep);
}

/** Each chunk is a JPEG stream, less the tables that they all share. */
async function expandJpeg(stored: Uint8Array, size: number, tags: TiffTags, fileName: string): Promise<Uint8Array> {
  const tables = tags.jpegTables?.slice(0, -2) ?? [0xff, 0xd8];
  const whole = new Uint8Array(tables.length + stored.length - 2);
  whole.set(tables);
  whole.set(stored.subarray(2), tables.length);
  const file = (await import('./jpeg')).open(whole, fileName);
  if (file.width * file.height > 2 * size + 2 ** 20) throw new Error('a JPEG in it has the wrong size');
  return (await file.decode(false)).data as Uint8Array;
}
