import * as z from 'zod';
import { encoding } from '../sculpt/schema';

export const litSchema = z.strictObject({
  lightAngle: z.number().min(5).max(85).default(45).meta({
    title: 'Light angle',
    step: 1,
    description: 'Degrees between the view axis and each of the four side lights.',
  }),
  shadow: z
    .number()
    .min(0)
    .max(0.9)
    .default(0)
    .meta({
      title: 'Shadow below',
      step: 0.01,
      slider: [0, 0.5],
      description:
        'A sample this share of the pixel’s brightest, or darker, is ignored. Raise it if shadows are not black.',
    }),
  linear: z.boolean().default(false).meta({
    title: 'Already linear',
    description: 'The pictures hold linear light, not sRGB. Float pictures always do.',
  }),
  ...encoding,
});

export type LitSettings = z.output<typeof litSchema>;
