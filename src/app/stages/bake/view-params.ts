import * as z from 'zod';

const lightPlace = z.number().min(-1).max(1);

/** How the three panes show a map, whatever it was baked from. Stored as the stage `bakeView`. */
export const viewSchema = z.object({
  tiled: z.boolean().default(false),
  orbit: z.boolean().default(!matchMedia('(prefers-reduced-motion)').matches),
  /** Across the lit pane, -1 to 1 and y up, so that the light stays in sight at any zoom. */
  lightX: lightPlace.default(-0.55),
  lightY: lightPlace.default(0.5),
  lightHeight: z.number().min(0.02).max(4).default(0.8).meta({
    title: 'Light height',
    step: 0.01,
    description: 'The point light’s distance from the surface. A low light shows faint relief.',
  }),
});
export type ViewParams = z.output<typeof viewSchema>;
