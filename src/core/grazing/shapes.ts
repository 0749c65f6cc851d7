import type { Raster } from '../image/raster';
import { type HeightGrid, heightAt, toHeightGrid } from './height-grid';

export const SHAPES = ['wall', 'cylinder', 'sphere'] as const;
export type Shape = (typeof SHAPES)[number];

const TAU = 2 * Math.PI;
const PATCHES_PER_TILE = 8;
/** In tile widths, as all lengths here are. A round shape takes a whole number of tiles, so that its seam closes. */
export const SHAPE_RADII: Record<Shape, number> = { wall: 0, cylinder: 3 / TAU, sphere: 4 / TAU };

/** Indexed triangles. v runs down the image, and each tangent's w is 1. */
export interface ShapeMesh {
  positions: Float32Array;
  normals: Float32Array;
  tangents: Float32Array;
  uvs: Float32Array;
  indices: Uint32Array;
  /** The corner vertices of each square patch. Patches take equal shares of `indices`, in this order. */
  patches: number[][];
  /** 0 for the wall. */
  radius: number;
  /** How far each vertex sinks along its normal at a depth of 1. Zero without heights. */
  sinkings: Float32Array;
}

/** One row of vertices: a straight line on the wall, and a circle about Y on the others. */
interface Ring {
  y: number;
  radius: number;
  latitudeRad: number;
  /** Tile widths down the image. */
  down: number;
  /** The length of a tile's width here. */
  scale: number;
}

const upright =
  (radius: number) =>
  (share: number): Ring => ({ y: 1 - 2 * share, radius, latitudeRad: 0, down: 2 * share, scale: 1 });

/** Mercator's projection shrinks a tile evenly towards the poles, and its depth with it, so every slope is kept. */
function mercator(share: number): Ring {
  const latitudeRad = (0.5 - share) * Math.PI * 0.9999;
  const [radius, scale] = [SHAPE_RADII.sphere, Math.cos(latitudeRad)];
  const down = -radius * Math.asinh(Math.tan(Math.max(-1.55, Math.min(1.55, latitudeRad))));
  return { y: radius * Math.sin(latitudeRad), radius: radius * scale, latitudeRad, down, scale };
}

/** Every shape is two tile widths from top to bottom. */
const LAYOUTS: Record<Shape, { tilesAcross: number; ringAt: (share: number) => Ring }> = {
  wall: { tilesAcross: 2, ringAt: upright(0) },
  cylinder: { tilesAcross: 3, ringAt: upright(SHAPE_RADII.cylinder) },
  sphere: { tilesAcross: 4, ringAt: mercator },
};

/** A shape of about this many triangles that faces +Z. `aspect` is the maps' width over their height. */
export function buildShape(shape: Shape, triangles: number, aspect: number, image?: Raster): ShapeMesh {
  const { tilesAcross, ringAt } = LAYOUTS[shape];
  const side = Math.ceil(Math.sqrt(triangles / (4 * tilesAcross)) / PATCHES_PER_TILE);
  const perTile = side * PATCHES_PER_TILE;
  const [columns, rows] = [tilesAcross * perTile + 1, 2 * perTile + 1];
  // Detail finer than the mesh would come through as noise.
  const heights = image && toHeightGrid(image, 2 * perTile, Math.ceil((2 * perTile) / aspect));
  const floats = (size: number): Float32Array => new Float32Array(size * columns * rows);
  const mesh = { positions: floats(3), normals: floats(3), tangents: floats(4), uvs: floats(2), sinkings: floats(1) };
  for (let row = 0, vertex = 0; row < rows; row++) {
    const { y, radius, latitudeRad, down, scale } = ringAt(row / (rows - 1));
    for (let column = 0; column < columns; column++, vertex++) {
      const [u, v] = [column / perTile, down * aspect];
      const turnRad = shape === 'wall' ? 0 : TAU * (u / tilesAcross - 0.5);
      const [sin, cos] = [Math.sin(turnRad), Math.cos(turnRad)];
      mesh.positions.set([shape === 'wall' ? u - tilesAcross / 2 : radius * sin, y, radius * cos], 3 * vertex);
      mesh.normals.set([Math.cos(latitudeRad) * sin, Math.sin(latitudeRad), Math.cos(latitudeRad) * cos], 3 * vertex);
      mesh.tangents.set([cos, 0, -sin, 1], 4 * vertex);
      mesh.uvs.set([u, v], 2 * vertex);
      if (heights) mesh.sinkings[vertex] = scale * (1 - heightAtUv(heights, u, v));
    }
  }
  return { ...mesh, ...patchIndices(columns, rows, side), radius: SHAPE_RADII[shape] };
}

function heightAtUv(heights: HeightGrid, u: number, v: number): number {
  return heightAt(heights, u * heights.width - 0.5, v * heights.height - 0.5);
}

function patchIndices(columns: number, rows: number, side: number): Pick<ShapeMesh, 'indices' | 'patches'> {
  const indices = new Uint32Array(6 * (columns - 1) * (rows - 1));
  const patches: ShapeMesh['patches'] = [];
  for (let top = 0, to = 0; top < rows - 1; top += side) {
    for (let left = 0; left < columns - 1; left += side) {
      const first = top * columns + left;
      patches.push([first, first + side, first + side * columns, first + side * columns + side]);
      for (let quad = 0; quad < side * side; quad++, to += 6) {
        const corner = first + Math.floor(quad / side) * columns + (quad % side);
        indices.set([corner, corner + columns, corner + 1, corner + 1, corner + columns, corner + columns + 1], to);
      }
    }
  }
  return { indices, patches };
}

/** The true relief: white stays on the shape, and black sinks by `depth`. */
export function displace({ positions, normals, sinkings }: ShapeMesh, depth: number, out: Float32Array): Float32Array {
  for (let i = 0; i < positions.length; i++) out[i] = positions[i] - normals[i] * sinkings[(i / 3) | 0] * depth;
  return out;
}
