import * as z from 'zod';
import { MAX_IMAGE_SIDE_PX } from '../limits';
import { GREEN_LABELS, GREENS } from '../normals/conventions';

const side = z.int().min(1).max(MAX_IMAGE_SIDE_PX);

export const encoding = {
  green: z
    .enum(GREENS)
    .default('up')
    .meta({ title: 'Green', labels: GREEN_LABELS, description: 'Which way green points in a tangent-space map.' }),
  bits: z.literal([8, 16]).default(8).meta({ title: 'Bits', description: 'Bits per channel of the normal map.' }),
};

const onMesh = {
  margin: z
    .int()
    .min(0)
    .max(256)
    .default(16)
    .meta({
      title: 'Margin',
      step: 1,
      slider: [0, 64],
      description: 'Texels by which each UV island is extended, so that filtering finds no seam.',
    }),
  material: z.string().optional().meta({
    title: 'Material',
    description: 'Use only the faces with this material, for a model with several texture sets.',
  }),
};

export const sculptSchema = z.strictObject({
  size: side.default(1024).meta({ title: 'Size', description: 'Width and height of the baked map.' }),
  sizeY: side.optional().meta({ title: 'Height', description: 'Height of the baked map, if it is not square.' }),
  distance: z.number().positive().optional().meta({
    title: 'Ray distance',
    step: 0.001,
    description: 'How far rays look above and below the simple mesh, in scene units. Measured if not given.',
  }),
  samples: z.int().min(1).max(4).default(1).meta({
    title: 'Supersampling',
    step: 1,
    description: 'Rays along each side of a texel, 1 to 4: 2 casts four.',
  }),
  space: z
    .enum(['tangent', 'object', 'world'])
    .default('tangent')
    .meta({
      title: 'Space',
      labels: { tangent: 'Tangent', object: 'Object', world: 'World' },
      description: 'The axes of the normals. Object is before node transforms, world is after them.',
    }),
  rays: z
    .enum(['blended', 'averaged', 'straight'])
    .default('blended')
    .meta({
      title: 'Rays',
      labels: { blended: 'Fan out at edges', averaged: 'Averaged (cage)', straight: 'Along the normals' },
      description: 'Their direction where edges are hard. Averaged skews detail; straight leaves gaps at the edges.',
    }),
  ...onMesh,
  ...encoding,
});

export const conversionSchema = z.strictObject({
  axes: z
    .string()
    .regex(/^(?=.*x)(?=.*y)(?=.*z)-?[xyz],-?[xyz],-?[xyz]$/, 'allowed: x, y and z in any order, such as "x,-z,y"')
    .optional()
    .meta({
      title: 'Axes',
      description: 'The glTF axis in red, green and blue: x,-z,y for a Z-up map. Matched to the mesh if not given.',
    }),
  ...onMesh,
  ...encoding,
});

export type SculptSettings = z.output<typeof sculptSchema>;
export type ConversionSettings = z.output<typeof conversionSchema>;
