import * as z from 'zod';
import { SHADING_DEFAULTS } from '../../../../core/material/defaults';
import { withDefault } from '../../../../core/normals/bake-schema';
import { recipeSchema } from '../../../../core/normals/recipe-schema';

/** The cover is drawn with hard edges, and a blur bevels them. */
export const COVER_LOOK = { depth: 0.035, blur: 1.6 };
/** As the command bakes with no options. */
export const IMAGE_LOOK = { depth: SHADING_DEFAULTS.depth, blur: 0 };

export const heightParamsSchema = z.object({
  /** An asset id. Without one, the source is the book cover. */
  image: z.string().optional(),
  title: z.string().default('A Field Guide to Bumps'),
  /** `normals` recovers the heights from the image. */
  readAs: z.enum(['heights', 'normals']).default('heights'),
  show: z.enum(['normals', 'occlusion', 'curvature']).default('normals'),
  detail: z.string().optional(),
  ...recipeSchema.shape,
  depth: withDefault(recipeSchema.shape.depth, COVER_LOOK.depth),
  blur: withDefault(recipeSchema.shape.blur, COVER_LOOK.blur),
  brushRadius: z
    .number()
    .min(0.002)
    .max(0.25)
    .default(0.05)
    .meta({ title: 'Size', step: 0.001, description: 'The brush’s radius, in tile widths.' }),
  brushLift: z
    .number()
    .min(0.01)
    .max(1)
    .default(0.5)
    .meta({ title: 'Lift', step: 0.01, description: 'How far one stroke raises or lowers. Black to white is 1.' }),
});
export type HeightParams = z.output<typeof heightParamsSchema>;
