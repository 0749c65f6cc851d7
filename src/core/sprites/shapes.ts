import * as z from 'zod';
import { InputError } from '../errors';
import { parseParams } from '../params';
import type { Vec3 } from './camera';
import { packColour, type SpriteModel } from './model';
import { cellAt, createVoxelGrid, type VoxelGrid } from './voxel-grid';
import { voxelModel } from './voxel-model';

const coordinate = z.number().min(-4096).max(4096);
const point = z.tuple([coordinate, coordinate, coordinate]);
const radius = z.number().min(0).max(4096);
/** `null` carves the shape out of those before it. */
const color = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'expected a colour such as "#80a040", or null to carve')
  .nullable();

const shapeSchema = z.discriminatedUnion('shape', [
  z.strictObject({ shape: z.literal('box'), from: point, to: point, color }),
  z.strictObject({ shape: z.literal('cylinder'), from: point, to: point, radius, endRadius: radius.optional(), color }),
  z.strictObject({ shape: z.literal('sphere'), center: point, radius, color }),
]);
export type Shape = z.infer<typeof shapeSchema>;

const shapeModelSchema = z
  .object({
    version: z.literal(1).default(1),
    shapes: z.array(shapeSchema).default([]),
    /** Shapes added to `shapes` in each frame of an animation. */
    frames: z.array(z.array(shapeSchema)).min(1).max(4096).default([[]]),
    grain: z.number().min(0).max(1).default(0),
  })
  .strict();
export type ShapeModel = z.input<typeof shapeModelSchema>;

export function box(from: Vec3, to: Vec3, color: string | null): Shape {
  return { shape: 'box', from, to, color };
}

/** Along any axis. With an `endRadius` it tapers, to a cone at 0. */
export function cylinder(from: Vec3, to: Vec3, radius: number, color: string | null, endRadius = radius): Shape {
  return { shape: 'cylinder', from, to, radius, endRadius, color };
}

export function sphere(center: Vec3, radius: number, color: string | null): Shape {
  return { shape: 'sphere', center, radius, color };
}

/** The whole cells whose centres may lie in the shape. */
function boundsOf(shape: Shape): [Vec3, Vec3] {
  const [from, to] = shape.shape === 'sphere' ? [shape.center, shape.center] : [shape.from, shape.to];
  const margin = shape.shape === 'box' ? 0 : Math.max(shape.radius, ('endRadius' in shape && shape.endRadius) || 0);
  return [
    from.map((end, axis) => Math.round(Math.min(end, to[axis]) - margin)) as Vec3,
    from.map((end, axis) => Math.round(Math.max(end, to[axis]) + margin)) as Vec3,
  ];
}

function insideTest(shape: Shape): (x: number, y: number, z: number) => boolean {
  if (shape.shape === 'box') return () => true;
  if (shape.shape === 'sphere') {
    const [cx, cy, cz] = shape.center;
    return (x, y, z) => (x - cx) ** 2 + (y - cy) ** 2 + (z - cz) ** 2 <= shape.radius ** 2;
  }
  const [fx, fy, fz] = shape.from;
  const [ax, ay, az] = shape.to.map((end, axis) => end - shape.from[axis]);
  const lengthSquared = ax * ax + ay * ay + az * az;
  const taper = (shape.endRadius ?? shape.radius) - shape.radius;
  return (x, y, z) => {
    const along = ((x - fx) * ax + (y - fy) * ay + (z - fz) * az) / lengthSquared;
    const offSquared = (x - fx - along * ax) ** 2 + (y - fy - along * ay) ** 2 + (z - fz - along * az) ** 2;
    return along >= 0 && along <= 1 && offSquared <= (shape.radius + along * taper) ** 2;
  };
}

function voxelise(source: string, shapes: Shape[], grain: number): VoxelGrid {
  const colours = [null, ...new Set(shapes.flatMap(({ color }) => color ?? []))];
  if (colours.length > 256) throw new InputError(`${source}: it has ${colours.length - 1} colours; the limit is 255.`);
  const channels = (hex: string | null): Vec3 => [1, 3, 5].map((at) => Number(`0x${hex?.slice(at, at + 2)}`)) as Vec3;
  const palette = Uint32Array.from(colours, (hex) => packColour(...channels(hex)));
  const solids = shapes.filter(({ color }) => color).map(boundsOf);
  const [min, max] = solids[0] ?? boundsOf(box([0, 0, 0], [0, 0, 0], null));
  for (const [low, high] of solids) {
    for (const axis of [0, 1, 2])
      [min[axis], max[axis]] = [Math.min(min[axis], low[axis]), Math.max(max[axis], high[axis])];
  }
  const grid = createVoxelGrid(source, min, max, palette, grain);
  for (const shape of shapes) {
    const [low, high] = boundsOf(shape);
    const [x0, y0, z0] = low.map((end, axis) => Math.max(end, min[axis]));
    const [x1, y1, z1] = high.map((end, axis) => Math.min(end, max[axis]));
    const isInside = insideTest(shape);
    const index = colours.indexOf(shape.color);
    for (let z = z0; z < z1; z++) {
      for (let y = y0; y < y1; y++) {
        for (let x = x0, at = cellAt(grid, x0, y, z); x < x1; x++, at++) {
          if (isInside(x + 0.5, y + 0.5, z + 0.5)) grid.cells[at] = index;
        }
      }
    }
  }
  return grid;
}

/** Turns shapes into voxels, later ones over earlier. One unit is one voxel, and the model turns about X = Y = 0. */
export function modelFromShapes(model: Shape[] | ShapeModel, source = 'the model'): SpriteModel {
  const { shapes, frames, grain } = parseParams(
    shapeModelSchema,
    Array.isArray(model) ? { shapes: model } : model,
    source,
  );
  return voxelModel(source, frames.length, (frame) => voxelise(source, [...shapes, ...frames[frame]], grain));
}
