import * as z from 'zod';
import {
  DEFAULT_MESH_SIZE_PX,
  DEFAULT_PIXELS_PER_VOXEL,
  ownSheetSchema,
  spriteBakeSchema,
} from '../../../core/sprites/schema';

function choice<Value extends string>(
  labels: Record<Value, string>,
  fallback: NoInfer<Value>,
  meta: z.GlobalMeta = {},
): z.ZodDefault<z.ZodEnum<{ [Key in Value]: Key }>> {
  return z
    .enum(Object.keys(labels) as Value[])
    .default(fallback as never)
    .meta({ ...meta, labels });
}

export const VIEWS = { scene: 'Scene', lightPicture: 'Light picture', normals: 'Normals', pages: 'Pages' };

/** What the left of the wipe shows. */
export const COMPARISONS = {
  none: { title: 'No wipe', hint: 'The scene alone.' },
  flat: { title: 'No normals', hint: 'Every pixel gains the same, whichever way it faces.' },
  off: { title: 'Lighting off', hint: 'The graded scene, with no light added.' },
  relit: { title: 'Relit from unlit colours', hint: 'The sun worked out at run time, from half-size normals.' },
  overEverything: { title: 'Light over everything', hint: 'A hidden tank’s light shines through the wall.' },
  underGrade: { title: 'Light under the night grade', hint: 'The grade caps red at a third, so fire turns brown.' },
};
export type Comparison = keyof typeof COMPARISONS;

export const MOST_GUESTS = 4;
const gridSide = (title: string): z.ZodDefault<z.ZodInt> =>
  z
    .int()
    .min(0)
    .max(1024)
    .default(0)
    .meta({ title, step: 1, slider: [0, 32], description: 'At 0, found from the gaps.' });

/** A file of the user's that has joined the scene. */
export const guestSchema = z.object({
  file: z.string(),
  kind: z.enum(['model', 'picture', 'atlas']),
  /** The assets that it refers to, by the path that it uses. */
  beside: z.record(z.string(), z.string()).default({}),
  directions: spriteBakeSchema.shape.directions,
  size: z
    .int()
    .min(0)
    .max(2048)
    .default(0)
    .meta({
      title: 'Frame size',
      step: 16,
      slider: [0, 512],
      description: `Each frame fits in this many pixels. At 0, a voxel is ${DEFAULT_PIXELS_PER_VOXEL} px and a glTF fits in ${DEFAULT_MESH_SIZE_PX}.`,
    }),
  fps: spriteBakeSchema.shape.fps,
  ...ownSheetSchema.shape,
  columns: gridSide('Columns'),
  rows: gridSide('Rows'),
});
export type Guest = z.output<typeof guestSchema>;

export const spritesSchema = z.object({
  view: choice(VIEWS, 'scene'),
  compare: z.enum(Object.keys(COMPARISONS) as Comparison[]).default('none'),
  wipe: z.number().min(0).max(1).default(0.5),
  time: choice({ day: 'Day (k = 0.35)', dawn: 'Dawn (k = 1.2)', night: 'Night (k = 2.2)' }, 'night', {
    title: 'Time of day',
    description: 'Sets the grade, and how strongly light is added.',
  }),
  quality: choice({ off: 'Off', medium: 'Medium (50 × 3)', high: 'High (150 × 8)' }, 'high', {
    title: 'Lighting',
    description: 'Lit sprites × lights on each. Off loads no normal page.',
  }),
  castShadows: z.boolean().default(true).meta({ title: 'Cast shadows', description: 'From the 16 strongest lights.' }),
  design: choice({ separate: 'Separate picture', merged: 'One pass' }, 'merged', {
    title: 'Light pass',
    description: 'Both give the same pixels. Watch the draw calls.',
  }),
  action: choice({ battle: 'Battle', lamp: 'One circling lamp' }, 'battle', { title: 'Lights' }),
  focus: choice(
    { village: 'The village', tank: 'The middle tank', wall: 'Behind the inn', camp: 'The camp' },
    'village',
    {
      title: 'Look at',
      description: 'Your own sprites stand at the camp.',
    },
  ),
  playing: z.boolean().optional(),
  /** Where the clock stands when paused. At the default, the middle tank has just fired. */
  timeS: z.number().min(0).max(1e6).default(0.9),
  /** Whose pages and settings show: a village sheet's name, or a guest's file. */
  sheet: z.string().default('hull'),
  guests: z.array(guestSchema).max(MOST_GUESTS).default([]),
});
export type SpritesParams = z.output<typeof spritesSchema>;
