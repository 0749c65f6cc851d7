import * as z from 'zod';
import { SHADING_DEFAULTS } from '../material/defaults';
import { bakeSchema, blendSchema, occlusionSchema, withDefault } from './bake-schema';

/** How far from the picture's corner a stroke may go, in tile widths. */
export const STROKE_REACH = 64;

const place = z.number().min(-STROKE_REACH).max(STROKE_REACH);
const stroke = z.object({
  radius: z.number().min(0.002).max(0.25),
  lift: z.number().min(-1).max(1),
  points: z.array(z.tuple([place, place])),
});

/** Everything that turns the Bake stage's source into its maps. */
export const recipeSchema = z.object({
  ...bakeSchema.omit({ strength: true }).shape,
  depth: withDefault(bakeSchema.shape.depth, SHADING_DEFAULTS.depth),
  strokes: z.array(stroke).default([]),
  occlusionRadius: occlusionSchema.shape.radius,
  detailTiling: withDefault(blendSchema.shape.detailTiling, 4),
  detailStrength: blendSchema.shape.detailStrength,
});
export type Recipe = z.output<typeof recipeSchema>;
