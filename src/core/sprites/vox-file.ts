import { InputError } from '../errors';
import type { Vec3 } from './camera';
import { packColour } from './model';

type Attributes = Map<string, string>;

/** `_f` in a key's attributes is the frame from which it holds. */
export type VoxNode =
  | { type: 'transform'; hidden: boolean; child: number; layer: number; keys: { attributes: Attributes }[] }
  | { type: 'group'; children: number[] }
  | { type: 'shape'; keys: { part: number; attributes: Attributes }[] };

export interface VoxPart {
  size: Vec3;
  /** X, Y, Z and a palette index for each voxel. */
  voxels: Uint8Array;
}

export interface VoxFile {
  parts: VoxPart[];
  nodes: Map<number, VoxNode>;
  hiddenLayers: Set<number>;
  palette: Uint32Array;
}

/** What a file with no RGBA chunk means: the web-safe cube without black, then ramps of red, green, blue and grey. */
function defaultPalette(): Uint32Array {
  const level = (step: number): number => 255 - 51 * (Math.floor(step) % 6);
  const cube = Array.from({ length: 215 }, (_, i) => packColour(level(i / 36), level(i / 6), level(i)));
  const ramp = [14, 13, 11, 10, 8, 7, 5, 4, 2, 1].map((step) => 17 * step);
  return Uint32Array.from([0, ...cube, ...[1, 0x100, 0x10000, 0x10101].flatMap((unit) => ramp.map((v) => v * unit))]);
}

interface Cursor {
  left(): number;
  take(count: number): Uint8Array;
  int(): number;
  text(count: number): string;
  list<T>(read: () => T): T[];
  attributes(): Attributes;
}

function cursorOver(bytes: Uint8Array): Cursor {
  let at = 0;
  const cursor: Cursor = {
    left: () => bytes.length - at,
    take(count) {
      if (count < 0 || count > cursor.left()) throw new Error('a chunk runs past its end');
      at += count;
      return bytes.subarray(at - count, at);
    },
    int: () => cursor.take(4).reduce((value, byte, i) => value | (byte << (8 * i)), 0),
    text: (count) => new TextDecoder().decode(cursor.take(count)),
    list(read) {
      const items = [];
      for (let count = cursor.int(); count > 0; count--) items.push(read());
      return items;
    },
    attributes: () => new Map(cursor.list(() => [cursor.text(cursor.int()), cursor.text(cursor.int())] as const)),
  };
  return cursor;
}

function readNode(id: string, chunk: Cursor): VoxNode {
  const hidden = chunk.attributes().get('_hidden') === '1';
  if (id === 'nGRP') return { type: 'group', children: chunk.list(() => chunk.int()) };
  if (id === 'nSHP') {
    return { type: 'shape', keys: chunk.list(() => ({ part: chunk.int(), attributes: chunk.attributes() })) };
  }
  const [child, , layer] = [chunk.int(), chunk.int(), chunk.int()];
  return { type: 'transform', hidden, child, layer, keys: chunk.list(() => ({ attributes: chunk.attributes() })) };
}

/** The chunks of a MagicaVoxel file. three's loader shows hidden layers and piles animation frames on each other. */
export function parseVox(bytes: Uint8Array, fileName: string): VoxFile {
  const header = cursorOver(bytes);
  if (header.text(4) !== 'VOX ') throw new InputError(`${fileName}: this is not a MagicaVoxel file.`);
  const version = header.int();
  if (version > 200) throw new InputError(`${fileName}: it is .vox version ${version}; the newest known is 200.`);
  if (header.text(4) !== 'MAIN') throw new Error('it has no MAIN chunk');
  const [ownBytes, childBytes] = [header.int(), header.int()];
  header.take(ownBytes);
  // Some exporters leave the length of the children at zero.
  const main = cursorOver(header.take(childBytes || header.left()));

  const file: VoxFile = { parts: [], nodes: new Map(), hiddenLayers: new Set(), palette: defaultPalette() };
  let size: Vec3 | undefined;
  while (main.left() > 0) {
    const [id, length] = [main.text(4), main.int(), main.int()];
    const chunk = cursorOver(main.take(length));
    if (id === 'SIZE') size = [chunk.int(), chunk.int(), chunk.int()];
    else if (id === 'XYZI') {
      if (!size) throw new Error('voxels come before their size');
      file.parts.push({ size, voxels: chunk.take(4 * chunk.int()) });
    } else if (id === 'RGBA') {
      for (let index = 1; index < 256; index++) file.palette[index] = chunk.int() & 0xffffff;
    } else if (id === 'LAYR') {
      const layer = chunk.int();
      if (chunk.attributes().get('_hidden') === '1') file.hiddenLayers.add(layer);
    } else if (id === 'nTRN' || id === 'nGRP' || id === 'nSHP') file.nodes.set(chunk.int(), readNode(id, chunk));
  }
  return file;
}
