import * as z from 'zod';

/** A way of showing a material that leaves the material itself as it is. */
export const VARIANT_LABELS = {
  flat: 'Base colour only',
  wrongDecoder: 'Wrong decoder',
  asPublished: 'As published',
  fixed: 'Spaces fixed',
  standard: 'three’s MeshStandardMaterial',
};
export type Variant = keyof typeof VARIANT_LABELS;

const entry = z.object({
  /** Without one, the pane shows the selected material, which is the one that the panel edits. */
  material: z.string().optional(),
  variant: z.enum(Object.keys(VARIANT_LABELS) as Variant[]).optional(),
});
export type Entry = z.output<typeof entry>;

export const MOST_PANES = 4;

export const compareSchema = z.object({
  mode: z.enum(['side', 'wipe', 'difference']).default('side'),
  /** A wipe or a difference takes the first two. */
  panes: z
    .array(entry)
    .min(2)
    .max(MOST_PANES)
    .default([{ variant: 'flat' }, {}]),
  wipe: z.number().min(0).max(1).default(0.5),
  gain: z.number().min(1).max(64).default(4).meta({
    title: 'Gain',
    step: 1,
    description: 'Multiplies the difference between the two pictures. Black is none.',
  }),
});
export type CompareParams = z.output<typeof compareSchema>;
