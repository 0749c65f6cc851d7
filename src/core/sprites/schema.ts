import * as z from 'zod';
import { GREEN_LABELS, GREENS } from '../normals/conventions';
import '../params';
import { DEFAULT_FPS } from './sheet';

export const DEFAULT_PIXELS_PER_VOXEL = 2;
export const MIN_FRAME_PX = 16;
export const DEFAULT_MESH_SIZE_PX = 128;

const packing = {
  pageSize: z
    .int()
    .min(64)
    .max(16384)
    .default(2048)
    .meta({ title: 'Page size', description: 'The longest side of a colour page, in pixels.' }),
  fullNormals: z
    .boolean()
    .default(false)
    .meta({ title: 'Full-size normals', description: 'Keep normal pages at full size instead of half.' }),
};

export const spriteBakeSchema = z.object({
  directions: z
    .int()
    .min(1)
    .max(1024)
    .default(8)
    .meta({ title: 'Directions', step: 1, slider: [1, 64], description: 'Views around the model.' }),
  scale: z
    .number()
    .positive()
    .optional()
    .meta({ description: `Pixels per voxel, or per metre of a glTF. Voxels get ${DEFAULT_PIXELS_PER_VOXEL}.` }),
  size: z
    .int()
    .min(MIN_FRAME_PX)
    .max(2048)
    .optional()
    .meta({
      description: `Fit each frame in this many pixels, instead of a scale. glTF gets ${DEFAULT_MESH_SIZE_PX}.`,
    }),
  fps: z
    .number()
    .min(0.1)
    .max(120)
    .default(DEFAULT_FPS)
    .meta({ title: 'Frames a second', step: 1, description: 'Frames for each second of animation.' }),
  animation: z.string().optional().meta({ description: 'Bake only the animation of this name; "none" for a still.' }),
  // These three are on by default, so their help describes the --no- flag.
  sun: z.boolean().default(true).meta({ description: 'Leave the sun out of the colours.' }),
  shadow: z.boolean().default(true).meta({ description: 'Leave out the ground shadow.' }),
  antialias: z.boolean().default(true).meta({ description: 'Keep edges hard, for pixel art.' }),
  ...packing,
});
export type SpriteBakeSettings = z.output<typeof spriteBakeSchema>;
export type SpriteBakeOptions = z.input<typeof spriteBakeSchema>;
export type PackingSettings = Pick<SpriteBakeSettings, keyof typeof packing>;

/** How to read a user's own picture as a sheet. */
export const ownSheetSchema = z.object({
  columns: z
    .int()
    .min(1)
    .max(1024)
    .optional()
    .meta({
      title: 'Columns',
      step: 1,
      slider: [1, 32],
      description: 'Frames across a picture; by default found from its gaps.',
    }),
  rows: z
    .int()
    .min(1)
    .max(1024)
    .optional()
    .meta({
      title: 'Rows',
      step: 1,
      slider: [1, 32],
      description: 'Frames down a picture; by default found from its gaps.',
    }),
  normals: z
    .enum(['auto', 'file', 'bevel'])
    .default('auto')
    .meta({
      title: 'Normals',
      labels: { auto: 'Auto', file: 'Its _n map', bevel: 'Bevel' },
      description: "Where a picture's normals come from. Auto takes its _n map, and makes a bevel if there is none.",
    }),
  green: z
    .enum(['auto', ...GREENS])
    .default('auto')
    .meta({
      title: 'Green',
      labels: { auto: 'Auto', ...GREEN_LABELS },
      description:
        "Which way green points in a picture's _n map. Auto tells from its slopes, and takes up if in doubt.",
    }),
  turnedNormals: z.boolean().default(false).meta({
    title: 'Baked after packing',
    description: "The _n map was made from the packed page, so a turned frame's normals are turned too.",
  }),
  bevel: z
    .number()
    .min(0)
    .max(256)
    .default(6)
    .meta({
      title: 'Bevel',
      step: 0.5,
      slider: [0, 32],
      description: 'For a picture with no _n map: how far in from the outline it rounds off, in pixels.',
    }),
  emboss: z
    .number()
    .min(0)
    .max(64)
    .default(2)
    .meta({
      title: 'Emboss',
      step: 0.1,
      slider: [0, 8],
      description: 'For a picture with no _n map: how far white stands above black, in pixels.',
    }),
});
export type OwnSheetSettings = z.output<typeof ownSheetSchema>;
export type OwnSheetOptions = z.input<typeof ownSheetSchema>;
