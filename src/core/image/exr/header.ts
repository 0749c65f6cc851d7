import { textAt, unsupported, viewOf } from '../image-file';

export const EXR_TYPE = { uint: 0, half: 1, float: 2 };
const EXR_FLAGS = { tiled: 0x200, deep: 0x800, multiPart: 0x1000 };

export type ExrCompression = 'none' | 'rle' | 'zip' | 'piz' | 'pxr24' | 'b44' | 'dwa';

/** By the header's number. */
const COMPRESSIONS: [ExrCompression, rowsPerChunk: number][] = [
  ['none', 1],
  ['rle', 1],
  ['zip', 1],
  ['zip', 16],
  ['piz', 32],
  ['pxr24', 16],
  ['b44', 32],
  ['b44', 32],
  ['dwa', 32],
  ['dwa', 256],
];

export interface ExrChannel {
  name: string;
  type: number;
}

/** Some rows, or a tile. */
export interface ExrChunk {
  x: number;
  y: number;
  width: number;
  height: number;
  dataAt: number;
  end: number;
}

/** The first part of a file. */
export interface Exr {
  width: number;
  height: number;
  compression: ExrCompression;
  channels: ExrChannel[];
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
  const isTiled = flags & EXR_FLAGS.tiled || (type && textAt(type, 0, 5) === 'tiled');

  const required = (name: string): Uint8Array => {
    const value = attributes.get(name);
    if (!value) throw new Error(`its header has no ${name}`);
    return value;
  };
  const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => viewOf(required('dataWindow')).getInt32(at, true));
  const [width, height, code] = [right - left + 1, bottom - top + 1, required('compression')[0]];
  if (!COMPRESSIONS[code]) throw unsupported(fileName, `an EXR with compression ${code}`, 'Save it with ZIP.');
  const [compression, rowsPerChunk] = COMPRESSIONS[code];
  const channels = readChannels(required('channels'), compression, fileName);
  const chunkSize = isTiled ? [0, 4].map((at) => viewOf(required('tiles')).getUint32(at, true)) : [width, rowsPerChunk];
  const chunks = listChunks(bytes, [width, height], chunkSize, {
    tableAt,
    top,
    isMultiPart,
    isTiled: Boolean(isTiled),
  });
  return { width, height, compression, channels, chunks };
}

/** With its dot, and empty for a channel that is in no layer. */
export function layerOf({ name }: ExrChannel): string {
  return name.slice(0, name.lastIndexOf('.') + 1);
}

export function readName(bytes: Uint8Array, at: number): { name: string; end: number } {
  const zeroAt = bytes.indexOf(0, at);
  if (zeroAt < 0) throw new Error('its header is incomplete');
  return { name: new TextDecoder().decode(bytes.slice(at, zeroAt)), end: zeroAt + 1 };
}

function readAttributes(bytes: Uint8Array, first: number): { attributes: Map<string, Uint8Array>; end: number } {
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

function readChannels(list: Uint8Array, compression: ExrCompression, fileName: string): ExrChannel[] {
  const channels: ExrChannel[] = [];
  for (let at = 0; list[at] !== 0; ) {
    const { name, end } = readName(list, at);
    const [type, stepX, stepY] = [0, 8, 12].map((field) => viewOf(list).getUint32(end + field, true));
    if (type > EXR_TYPE.float) throw new Error(`channel ${name} has no known type`);
    if (stepX !== 1 || stepY !== 1) throw unsupported(fileName, 'an EXR with subsampled colour', 'Save it as RGB.');
    if (list[end + 4] && (compression === 'b44' || compression === 'dwa')) {
      throw unsupported(fileName, 'a lossy EXR with perceptually linear channels', 'Save it with ZIP.');
    }
    channels.push({ name, type });
    at = end + 16;
  }
  return channels;
}

function listChunks(
  bytes: Uint8Array,
  [width, height]: number[],
  [chunkWidth, chunkHeight]: number[],
  { tableAt, top, isMultiPart, isTiled }: { tableAt: number; top: number; isMultiPart: boolean; isTiled: boolean },
): ExrChunk[] | undefined {
  const view = viewOf(bytes);
  const across = Math.ceil(width / chunkWidth);
  const count = across * Math.ceil(height / chunkHeight);
  if (!(tableAt + 8 * count <= bytes.length)) return undefined;
  const chunks: ExrChunk[] = [];
  for (let i = 0; i < count; i++) {
    const offset = Number(view.getBigUint64(tableAt + 8 * i, true));
    const at = offset + (isMultiPart ? 4 : 0);
    const dataAt = at + (isTiled ? 20 : 8);
    // A writer fills the table in last, so one that was stopped leaves zeros.
    if (offset === 0 || dataAt > bytes.length) return undefined;
    const [column, row] = [i % across, Math.floor(i / across)];
    const [x, y] = [column * chunkWidth, row * chunkHeight];
    const place = isTiled ? [column, row] : [top + y];
    if (place.some((value, n) => view.getInt32(at + 4 * n, true) !== value))
      throw new Error('its table of chunks is wrong');
    const size = { width: Math.min(chunkWidth, width - x), height: Math.min(chunkHeight, height - y) };
    chunks.push({ x, y, ...size, dataAt, end: dataAt + view.getUint32(dataAt - 4, true) });
  }
  return chunks;
}
