import { InputError } from '../errors';
import { type Projection, type Reach, type SampleGrid, type SpriteModel, STILL_CLIP } from './model';
import { findVoxelFaces, type VoxelFaces } from './voxel-faces';
import type { VoxelGrid } from './voxel-grid';

/** Faces overlap by this share of a voxel, so that rounding leaves no sample between two of them. */
const OVERLAP = 1e-4;
const MAX_CELLS_IN_ALL_FRAMES = 2 ** 32;
const MAX_FACES = 20_000_000;

/** Every face that looks one way is the same parallelogram, moved, so it is inverted once for them all. */
function drawFaces(faces: VoxelFaces, { origin, axes }: Projection, grid: SampleGrid): void {
  const [ux, uy, uz] = axes[(faces.axis + 1) % 3];
  const [vx, vy, vz] = axes[(faces.axis + 2) % 3];
  const area = ux * vy - uy * vx;
  // Rows run down, so a face that looks at the camera winds the negative way.
  if (area * faces.sign > -1e-9) return;
  const [sx, sy, tx, ty] = [vy / area, -vx / area, -uy / area, ux / area];
  const slack = 0.01;
  const left = Math.min(0, ux) + Math.min(0, vx) - 0.5 - slack;
  const right = Math.max(0, ux) + Math.max(0, vx) - 0.5 + slack;
  const top = Math.min(0, uy) + Math.min(0, vy) - 0.5 - slack;
  const bottom = Math.max(0, uy) + Math.max(0, vy) - 0.5 + slack;
  const [[xx, xy, xz], [yx, yy, yz], [zx, zy, zz]] = axes;
  const [ox, oy, oz] = origin;
  const { corners, normals, colours } = faces;
  const { width, height, nearness, surface } = grid;
  for (let face = 0, from = 0; face < colours.length; face++, from += 3) {
    const x = corners[from];
    const y = corners[from + 1];
    const z = corners[from + 2];
    const px = ox + x * xx + y * yx + z * zx;
    const py = oy + x * xy + y * yy + z * zy;
    const pz = oz + x * xz + y * yz + z * zz;
    const firstColumn = Math.max(0, Math.ceil(px + left) | 0);
    const lastColumn = Math.min(width - 1, Math.floor(px + right) | 0);
    const lastRow = Math.min(height - 1, Math.floor(py + bottom) | 0);
    for (let row = Math.max(0, Math.ceil(py + top) | 0); row <= lastRow; row++) {
      const dy = row + 0.5 - py;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const dx = column + 0.5 - px;
        const s = dx * sx + dy * sy;
        const t = dx * tx + dy * ty;
        if (Math.abs(s - 0.5) > 0.5 + OVERLAP || Math.abs(t - 0.5) > 0.5 + OVERLAP) continue;
        const at = row * width + column;
        const near = pz + s * uz + t * vz;
        if (near <= nearness[at]) continue;
        nearness[at] = near;
        if (!surface) continue;
        surface.colour[at] = colours[face];
        surface.normal[3 * at] = normals[from];
        surface.normal[3 * at + 1] = normals[from + 1];
        surface.normal[3 * at + 2] = normals[from + 2];
      }
    }
  }
}

/** The tops and bottoms of the voxels hold every outermost corner. */
function reachOf(poses: VoxelFaces[][]): Reach {
  let [radiusSquared, bottom, top] = [0, Infinity, -Infinity];
  for (const { corners } of poses.flat().filter(({ axis }) => axis === 2)) {
    for (let i = 0; i < corners.length; i += 3) {
      const x = Math.abs(corners[i] + 0.5) + 0.5;
      const y = Math.abs(corners[i + 1] + 0.5) + 0.5;
      radiusSquared = Math.max(radiusSquared, x * x + y * y);
      bottom = Math.min(bottom, corners[i + 2]);
      top = Math.max(top, corners[i + 2]);
    }
  }
  return { radius: Math.sqrt(radiusSquared), bottom, top };
}

/** A model with one grid for each frame of its animation. Only the surfaces are kept. */
export function voxelModel(source: string, frameCount: number, gridAt: (frame: number) => VoxelGrid): SpriteModel {
  let faceCount = 0;
  const poses = Array.from({ length: frameCount }, (_, frame) => {
    const grid = gridAt(frame);
    if (grid.cells.length * frameCount > MAX_CELLS_IN_ALL_FRAMES) {
      throw new InputError(
        `${source}: ${frameCount} frames of ${grid.cells.length} cells are over the limit of 4.3 billion.`,
      );
    }
    const sides = findVoxelFaces(grid);
    for (const { colours } of sides) faceCount += colours.length;
    if (faceCount > MAX_FACES)
      throw new InputError(`${source}: its frames show over 20 million voxel faces, the limit.`);
    return sides;
  });
  if (faceCount === 0) throw new InputError(`${source}: it holds no visible voxels.`);
  return {
    unit: 'voxel',
    clips: [{ name: STILL_CLIP, frames: frameCount }],
    reach: reachOf(poses),
    pose: (_clip, frame) => ({
      draw(projection, grid) {
        for (const faces of poses[frame]) drawFaces(faces, projection, grid);
      },
    }),
  };
}
