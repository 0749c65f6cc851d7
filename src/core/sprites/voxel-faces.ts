import { packColour } from './model';
import { hash } from './noise';
import type { VoxelGrid } from './voxel-grid';

/** The bare faces that look one way. */
export interface VoxelFaces {
  axis: number;
  sign: number;
  /** Each face's lowest corner, in model space. */
  corners: Float32Array;
  normals: Float32Array;
  colours: Uint32Array;
}

/** A sum that leans no further than this towards a face says nothing about it. Rounding leaves about 1e-16. */
const MIN_LEAN = 1e-6;

/** For each of the 26 neighbours: its step through the cells, then its push, -d / |d|. */
function neighbourPushes([width, depth]: number[]): { steps: Int32Array; pushes: Float64Array } {
  const offsets = Array.from({ length: 27 }, (_, i) => [
    (i % 3) - 1,
    (Math.floor(i / 3) % 3) - 1,
    Math.floor(i / 9) - 1,
  ]);
  offsets.splice(13, 1);
  return {
    steps: Int32Array.from(offsets, ([x, y, z]) => x + width * (y + depth * z)),
    pushes: Float64Array.from(offsets.flatMap((offset) => offset.map((part) => -part / Math.hypot(...offset)))),
  };
}

function grainedColour(colour: number, grain: number, x: number, y: number, z: number): number {
  if (grain === 0) return colour;
  const gain = 1 + grain * (2 * hash(x + 8192 * y, z) - 1);
  const channel = (shift: number): number => Math.min(255, ((colour >> shift) & 255) * gain);
  return packColour(channel(0), channel(8), channel(16));
}

/**
 * The surface of a grid. A face takes its voxel's normal, the sum of a push from each filled neighbour. In a plate one
 * voxel thick the two sides cancel, so where the sum does not lean towards a face, that face keeps its own normal.
 */
export function findVoxelFaces({ corner, size, cells, palette, grain }: VoxelGrid): VoxelFaces[] {
  const { steps, pushes } = neighbourPushes(size);
  const [row, layer] = [size[0], size[0] * size[1]];
  const sides = [1, row, layer].flatMap((stride, axis) =>
    [-1, 1].map((sign) => ({
      axis,
      sign,
      step: sign * stride,
      corners: [] as number[],
      normals: [] as number[],
      colours: [] as number[],
    })),
  );
  const sum = new Float64Array(3);
  for (let at = layer; at < cells.length - layer; at++) {
    if (cells[at] === 0) continue;
    if (
      cells[at - 1] &&
      cells[at + 1] &&
      cells[at - row] &&
      cells[at + row] &&
      cells[at - layer] &&
      cells[at + layer]
    ) {
      continue;
    }
    sum[0] = sum[1] = sum[2] = 0;
    for (let k = 0; k < 26; k++) {
      if (cells[at + steps[k]] === 0) continue;
      sum[0] += pushes[3 * k];
      sum[1] += pushes[3 * k + 1];
      sum[2] += pushes[3 * k + 2];
    }
    const length = Math.sqrt(sum[0] * sum[0] + sum[1] * sum[1] + sum[2] * sum[2]);
    const x = corner[0] + (at % row);
    const y = corner[1] + Math.floor((at % layer) / row);
    const z = corner[2] + Math.floor(at / layer);
    const colour = grainedColour(palette[cells[at]], grain, x, y, z);
    for (const { axis, sign, step, corners, normals, colours } of sides) {
      if (cells[at + step]) continue;
      const far = sign > 0 ? 1 : 0;
      corners.push(axis === 0 ? x + far : x, axis === 1 ? y + far : y, axis === 2 ? z + far : z);
      if (sum[axis] * sign > MIN_LEAN) normals.push(sum[0] / length, sum[1] / length, sum[2] / length);
      else normals.push(axis === 0 ? sign : 0, axis === 1 ? sign : 0, axis === 2 ? sign : 0);
      colours.push(colour);
    }
  }
  return sides.map(({ axis, sign, corners, normals, colours }) => ({
    axis,
    sign,
    corners: new Float32Array(corners),
    normals: new Float32Array(normals),
    colours: new Uint32Array(colours),
  }));
}
