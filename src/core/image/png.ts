import { crc32 } from './checksums';
import { type ImageFile, textAt, viewOf } from './image-file';
import { inflateStream } from './inflate';
import { createRow, ROW_MARGIN, unfilterRow } from './png-filters';
import { createRaster, type Raster } from './raster';
import { packedSample } from './texels';

interface Png {
  width: number;
  height: number;
  depth: number;
  /** Samples stored for each texel. */
  samples: Raster['channels'];
  interlaced: boolean;
  palette?: Uint8Array;
  transparency?: Uint8Array;
  compressed: Uint8Array[];
}

/** The first texel of a pass and its spacing. */
type Pass = [x: number, y: number, stepX: number, stepY: number];
type StoreRow = (row: Uint8Array, firstTexel: number, count: number, step: number) => void;

const INDEXED = 3;
const COLOUR_TYPES: Record<number, { samples: Raster['channels']; depths: number[] } | undefined> = {
  0: { samples: 1, depths: [1, 2, 4, 8, 16] },
  2: { samples: 3, depths: [8, 16] },
  [INDEXED]: { samples: 1, depths: [1, 2, 4, 8] },
  4: { samples: 2, depths: [8, 16] },
  6: { samples: 4, depths: [8, 16] },
};
const ADAM7: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Rows go from the inflater straight into the raster, so reading takes no more memory than its result. */
export function open(bytes: Uint8Array): ImageFile {
  const view = viewOf(bytes);
  if (bytes.length < 33 || textAt(bytes, 12, 4) !== 'IHDR') throw new Error('it has no header');
  const [depth, colourType, , , interlace] = bytes.subarray(24, 29);
  const kind = COLOUR_TYPES[colourType];
  if (!kind?.depths.includes(depth)) throw new Error(`colour type ${colourType} cannot have ${depth} bits`);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const png: Png = { width, height, depth, samples: kind.samples, interlaced: interlace === 1, compressed: [] };

  // Each holds a chunk's type, data and checksum.
  const used: Uint8Array[] = [];
  let neededBytes = Infinity;
  for (let at = 8; at + 12 <= bytes.length && neededBytes === Infinity; ) {
    const end = at + 12 + view.getUint32(at);
    const type = textAt(bytes, at + 4, 4);
    const data = bytes.subarray(at + 8, end - 4);
    if (type === 'IDAT') png.compressed.push(data);
    if (type === 'PLTE' && colourType === INDEXED) png.palette = data;
    if (type === 'tRNS' && kind.samples % 2 === 1) png.transparency = data;
    if (type === 'IEND') neededBytes = end;
    if (['IHDR', 'PLTE', 'tRNS', 'IDAT'].includes(type)) used.push(bytes.subarray(at + 4, end));
    at = end;
  }

  function decode(): Promise<Raster> {
    if (colourType === INDEXED && !png.palette) throw new Error('it has no palette');
    for (const chunk of used) {
      if (crc32(chunk.subarray(0, -4)) !== viewOf(chunk).getUint32(chunk.length - 4)) {
        throw new Error(`the checksum of its ${textAt(chunk, 0, 4)} chunk is wrong`);
      }
    }
    return decodeRows(png);
  }
  return { width, height, neededBytes, decode };
}

async function decodeRows(png: Png): Promise<Raster> {
  const channels = (png.palette ? 3 : png.samples) + (png.transparency ? 1 : 0);
  const raster = createRaster(png.width, png.height, channels as Raster['channels'], png.depth === 16 ? 16 : 8);
  const wanted = storeRows(png, rowStore(png, raster));
  let space = wanted.next().value;
  for await (let piece of inflateStream(png.compressed)) {
    while (space && piece.length >= space.length) {
      space.set(piece.subarray(0, space.length));
      piece = piece.subarray(space.length);
      space = wanted.next().value;
    }
    if (!space) return raster;
    space.set(piece);
    space = space.subarray(piece.length);
  }
  throw new Error('its last rows are missing');
}

/** Yields the space for each filtered row in turn, and stores the row once the caller has filled it. */
function* storeRows(
  { width, height, depth, samples, interlaced }: Png,
  store: StoreRow,
): Generator<Uint8Array, undefined> {
  const texelBytes = Math.ceil((samples * depth) / 8);
  for (const [firstX, firstY, stepX, stepY] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const count = Math.ceil((width - firstX) / stepX);
    const rowBytes = Math.ceil((count * samples * depth) / 8);
    let [row, above] = [createRow(rowBytes), createRow(rowBytes)];
    for (let y = firstY; y < height && count > 0; y += stepY) {
      // The filter byte borrows the end of the margin.
      yield row.bytes.subarray(ROW_MARGIN - 1, ROW_MARGIN + rowBytes);
      const filter = row.bytes[ROW_MARGIN - 1];
      row.bytes[ROW_MARGIN - 1] = 0;
      unfilterRow(filter, row, above, texelBytes);
      store(row.bytes.subarray(ROW_MARGIN, ROW_MARGIN + rowBytes), y * width + firstX, count, stepX);
      [row, above] = [above, row];
    }
  }
}

function rowStore({ depth, samples, palette, transparency }: Png, { channels, data }: Raster): StoreRow {
  if (palette) {
    return (row, firstTexel, count, step) => {
      for (let x = 0, to = firstTexel * channels; x < count; x++, to += step * channels) {
        const index = packedSample(row, x, depth);
        data[to] = palette[3 * index];
        data[to + 1] = palette[3 * index + 1];
        data[to + 2] = palette[3 * index + 2];
        if (transparency) data[to + 3] = index < transparency.length ? transparency[index] : 255;
      }
    };
  }
  const max = depth === 16 ? 65535 : 255;
  const scale = max / (2 ** depth - 1);
  const clearColour = transparency && Array.from({ length: samples }, (_, i) => viewOf(transparency).getUint16(2 * i));
  return (row, firstTexel, count, step) => {
    let to = firstTexel * channels;
    if (step === 1 && !clearColour && depth === 8) return data.set(row, to);
    if (step === 1 && !clearColour && depth === 16) return copyBigEndian(row, data as Uint16Array, to);
    for (let x = 0; x < count; x++, to += step * channels) {
      let isClear = true;
      for (let sample = 0; sample < samples; sample++) {
        const value = packedSample(row, x * samples + sample, depth);
        data[to + sample] = value * scale;
        isClear &&= value === clearColour?.[sample];
      }
      if (clearColour) data[to + samples] = isClear ? 0 : max;
    }
  };
}

function copyBigEndian(row: Uint8Array, data: Uint16Array, first: number): void {
  for (let from = 0, to = first; from < row.length; from += 2) data[to++] = (row[from] << 8) | row[from + 1];
}
