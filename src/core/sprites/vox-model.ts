import { Box3, Matrix4, Vector3 } from 'three';
import { InputError } from '../errors';
import type { SpriteModel } from './model';
import { parseVox, type VoxFile, type VoxPart } from './vox-file';
import { cellAt, createVoxelGrid } from './voxel-grid';
import { voxelModel } from './voxel-model';

const MAX_FRAMES = 4096;
/** A few nested groups that share their children can stand for billions of parts. */
const MAX_NODE_VISITS = 1_000_000;
const MAX_PLACED_VOXELS = 2 ** 28;

interface PlacedPart {
  part: VoxPart;
  /** From a voxel's indices to its centre in the scene. */
  matrix: Matrix4;
}

type Key = { attributes: Map<string, string> };
const frameOf = (key: Key): number => Number(key.attributes.get('_f') ?? 0);

/** The last key at or before the frame, or else the first. */
function keyAt<K extends Key>(keys: K[], frame: number): K | undefined {
  const sorted = keys.toSorted((a, b) => frameOf(a) - frameOf(b));
  return sorted.findLast((key) => frameOf(key) <= frame) ?? sorted[0];
}

/** `_r` holds the column of the 1 in each of the first two rows, two bits each, then a sign bit for each row. */
function transformOf(key: Key | undefined): Matrix4 {
  const rotation = Number(key?.attributes.get('_r') ?? 4);
  const columns = [rotation & 3, (rotation >> 2) & 3];
  columns.push(3 - columns[0] - columns[1]);
  const move = (key?.attributes.get('_t') ?? '0 0 0').trim().split(/\s+/).map(Number);
  if (columns.toSorted((a, b) => a - b).join() !== '0,1,2') throw new Error('a part has an impossible rotation');
  if (move.length !== 3 || !move.every(Number.isInteger)) throw new Error('a part has an impossible position');
  const matrix = new Matrix4().makeScale(0, 0, 0).setPosition(move[0], move[1], move[2]);
  for (const [row, column] of columns.entries())
    matrix.elements[4 * column + row] = (rotation >> (4 + row)) & 1 ? -1 : 1;
  return matrix;
}

function place(part: VoxPart | undefined, matrix: Matrix4): PlacedPart {
  if (!part) throw new Error('the scene names a part that is missing');
  const [x, y, z] = part.size.map((side) => 0.5 - Math.floor(side / 2));
  return { part, matrix: new Matrix4().makeTranslation(x, y, z).premultiply(matrix) };
}

/** The visible parts in each frame. In a file with no scene, each part is a frame. */
function placeParts({ parts, nodes, hiddenLayers }: VoxFile): PlacedPart[][] {
  if (nodes.size === 0) return parts.map((part) => [place(part, new Matrix4())]);
  const keys = [...nodes.values()].flatMap((node): Key[] => (node.type === 'group' ? [] : node.keys));
  const frameCount = keys.reduce((last, key) => Math.max(last, frameOf(key)), 0) + 1;
  if (!(frameCount <= MAX_FRAMES)) throw new Error(`it claims ${frameCount} frames, of at most ${MAX_FRAMES}`);
  let visits = 0;
  const visit = (id: number, matrix: Matrix4, frame: number, depth: number): PlacedPart[] => {
    const node = nodes.get(id);
    if (!node) throw new Error('the scene names a node that is missing');
    if (depth > 256 || ++visits > MAX_NODE_VISITS) throw new Error('its groups contain themselves, or are too many');
    if (node.type === 'group') return node.children.flatMap((child) => visit(child, matrix, frame, depth + 1));
    if (node.type === 'shape') return [place(parts[keyAt(node.keys, frame)?.part ?? -1], matrix)];
    if (node.hidden || hiddenLayers.has(node.layer)) return [];
    return visit(node.child, transformOf(keyAt(node.keys, frame)).premultiply(matrix), frame, depth + 1);
  };
  return Array.from({ length: frameCount }, (_, frame) => visit(0, new Matrix4(), frame, 0));
}

function forEachVoxel(placed: PlacedPart[], visit: (cell: Vector3, index: number) => void): void {
  const cell = new Vector3();
  for (const { part, matrix } of placed) {
    const { voxels } = part;
    for (let i = 0; i < voxels.length; i += 4) {
      visit(cell.fromArray(voxels, i).applyMatrix4(matrix).floor(), voxels[i + 3]);
    }
  }
}

/** All parts share one grid, so that normals run on across their joins. The model is centred and stood on the ground. */
export function modelFromVox(bytes: Uint8Array, fileName: string): SpriteModel {
  const file = parseVox(bytes, fileName);
  const frames = placeParts(file);
  if (frames.flat().reduce((count, { part }) => count + part.voxels.length / 4, 0) > MAX_PLACED_VOXELS) {
    throw new InputError(`${fileName}: its frames hold over 268 million voxels, the limit.`);
  }
  const bounds = new Box3();
  forEachVoxel(frames.flat(), (cell) => bounds.expandByPoint(cell));
  if (bounds.isEmpty()) throw new InputError(`${fileName}: it holds no visible voxels.`);
  const [min, max] = [bounds.min.toArray(), bounds.max.addScalar(1).toArray()];
  return voxelModel(fileName, frames.length, (frame) => {
    const grid = createVoxelGrid(fileName, min, max, file.palette);
    forEachVoxel(frames[frame], ({ x, y, z }, index) => {
      grid.cells[cellAt(grid, x, y, z)] = index;
    });
    return { ...grid, corner: [-grid.size[0] / 2, -grid.size[1] / 2, -1] };
  });
}
