import { textAt, unsupported, viewOf } from './image-file';

export const EXR_TYPE = { uint: 0, half: 1, float: 2 };
export const EXR_COMPRESSION = { none: 0, rle: 1, zips: 2, zip: 3, dwaa: 8, dwab: 9 };
export const EXR_FLAGS = { tiled: 0x200, deep: 0x800, multiPart: 0x1000 };
/** By compression. */
const ROWS_PER_CHUNK = [1, 1, 1, 16, 32, 16, 32, 32, 32, 256];

export interface ExrChannel {
  name: string;
  type: number;
}

/** Rows or a tile. `at` is where its coordinates start; its data follows them and their length. */
export interface ExrChunk {
  x: number;
  y: number;
  width: number;
  height: number;
  at: number;
  dataAt: number;
  end: number;
}

/** The first part of a file. */
export interface Exr {
  width: number;
  height: number;
  compression: number;
  channels: ExrChannel[];
  attributes: Map<string, Uint8Array>;
  /** Of the largest level. Nothing where the file is too short to hold them. */
  chunks?: ExrChunk[];
}

export function readExrHeader(bytes: Uint8Array, fileName: string): Exr {
  const view = viewOf(bytes);
  const flags = view.getUint32(4, true);
  if (flags & EXR_FLAGS.deep) throw unsupported(fileName, 'a deep EXR', 'Save it flat.');
  const isMultiPart = (flags & EXR_FLAGS.multiPart) !== 0;
  const { attributes, end } = readAttributes(bytes, 8);
  let tableAt = end;
  while (isMultiPart && view.getUint8(tableAt) !== 0) tableAt = readAttributes(bytes, tableAt).end;
  if (isMultiPart) tableAt++;
  // Some writers leave a tile size in a file of rows.
  const type = attributes.get('type');
  if (!(flags & EXR_FLAGS.tiled) && !(type && textAt(type, 0, 5) === 'tiled')) attributes.delete('tiles');

  const required = (name: string): Uint8Array => {
    const value = attributes.get(name);
    if (!value) throw new Error(`its header has no ${name}`);
    return value;
  };
  const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => viewOf(required('dataWindow')).getInt32(at, true));
  const [width, height, compression] = [right - left + 1, bottom - top + 1, required('compression')[0]];
  if (!ROWS_PER_CHUNK[compression])
    throw unsupported(fileName, `an EXR with compression ${compression}`, 'Save it with ZIP.');
  const exr: Exr = { width, height, compression, channels: readChannels(required('channels'), fileName), attributes };
  return { ...exr, chunks: listChunks(bytes, exr, { tableAt, top, isMultiPart }) };
}

function readName(bytes: Uint8Array, at: number): { name: string; end: number } {
  const zeroAt = bytes.indexOf(0, at);
  if (zeroAt < 0) throw new Error('its header is incomplete');
  return { name: new TextDecoder().decode(bytes.slice(at, zeroAt)), end: zeroAt + 1 };
}

function readAttributes(bytes: Uint8Array, first: number): { attributes: Exr['attributes']; end: number } {
  const attributes = new Map<string, Uint8Array>();
  let at = first;
  while (bytes[at] !== 0) {
    const { name, end } = readName(bytes, at);
    const valueAt = readName(bytes, end).end + 4;
    at = valueAt + viewOf(bytes).getUint32(valueAt - 4, true);
    attributes.set(name, bytes.subarray(valueAt, at));
  }
  return { attributes, end: at + 1 };
}

function readChannels(list: Uint8Array, fileName: string): ExrChannel[] {
  const channels: ExrChannel[] = [];
  for (let at = 0; list[at] !== 0; ) {
    const { name, end } = readName(list, at);
    const [type, stepX, stepY] = [0, 8, 12].map((field) => viewOf(list).getUint32(end + field, true));
    if (type > EXR_TYPE.float) throw new Error(`channel ${name} has no known type`);
    if (stepX !== 1 || stepY !== 1) throw unsupported(fileName, 'an EXR with subsampled colour', 'Save it as RGB.');
    channels.push({ name, type });
    at = end + 16;
  }
  return channels;
}

function listChunks(
  bytes: Uint8Array,
  { width, height, compression, attributes }: Exr,
  { tableAt, top, isMultiPart }: { tableAt: number; top: number; isMultiPart: boolean },
): ExrChunk[] | undefined {
  const view = viewOf(bytes);
  const tiles = attributes.get('tiles');
  const [chunkWidth, chunkHeight] = tiles
    ? [0, 4].map((at) => viewOf(tiles).getUint32(at, true))
    : [width, ROWS_PER_CHUNK[compression]];
  const across = Math.ceil(width / chunkWidth);
  const count = across * Math.ceil(height / chunkHeight);
  if (!(tableAt + 8 * count <= bytes.length)) return undefined;
  const chunks: ExrChunk[] = [];
  for (let i = 0; i < count; i++) {
    const offset = Number(view.getBigUint64(tableAt + 8 * i, true));
    const at = offset + (isMultiPart ? 4 : 0);
    const dataAt = at + (tiles ? 20 : 8);
    // A writer fills the table in last, so one that was stopped leaves zeros.
    if (offset === 0 || dataAt > bytes.length) return undefined;
    const [column, row] = [i % across, Math.floor(i / across)];
    const [x, y] = [column * chunkWidth, row * chunkHeight];
    const place = tiles ? [column, row] : [top + y];
    if (place.some((value, n) => view.getInt32(at + 4 * n, true) !== value))
      throw new Error('its table of chunks is wrong');
    const size = { width: Math.min(chunkWidth, width - x), height: Math.min(chunkHeight, height - y) };
    chunks.push({ x, y, ...size, at, dataAt, end: dataAt + view.getUint32(dataAt - 4, true) });
  }
  return chunks;
}
