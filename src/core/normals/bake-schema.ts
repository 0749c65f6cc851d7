import * as z from 'zod';
import { SHADING_DEFAULTS } from '../material/defaults';
import { GREEN_LABELS, GREENS, type Green, NORMAL_FORMATS, type NormalFormat } from './conventions';

type NumberField = z.ZodDefault<z.ZodNumber> | z.ZodOptional<z.ZodNumber>;

/** The same parameter, with another default. */
export function withDefault(field: NumberField, value: number): z.ZodDefault<z.ZodNumber> {
  return field
    .unwrap()
    .default(value)
    .meta({ ...field.meta() });
}

const edge = z
  .enum(['auto', 'wrap', 'extend', 'clamp'])
  .default('auto')
  .meta({
    title: 'Edge',
    labels: { auto: 'Auto', wrap: 'Wrap (tiles)', extend: 'Extend the slope', clamp: 'Clamp' },
    description: 'What lies past the border. Auto wraps along an axis that tiles, and extends the slope otherwise.',
  });

/** How an image is read as heights. Normals, occlusion and curvature share it. */
export const heightSchema = z.strictObject({
  channel: z
    .enum(['luminance', 'red', 'green', 'blue', 'alpha'])
    .default('luminance')
    .meta({
      title: 'Height from',
      labels: { luminance: 'Luminance', red: 'Red', green: 'Green', blue: 'Blue', alpha: 'Alpha' },
      description: 'Where the height is. Luminance is the mean of red, green and blue.',
    }),
  invert: z.boolean().default(false).meta({ title: 'Invert', description: 'Black is high, and white is low.' }),
  blur: z
    .number()
    .min(0)
    .max(256)
    .default(0)
    .meta({
      title: 'Blur',
      step: 0.1,
      slider: [0, 16],
      description: 'Smooths the heights first: the standard deviation of a Gaussian, in texels.',
    }),
  edge,
});
export type HeightSettings = z.output<typeof heightSchema>;

const depth = z
  .number()
  .min(0)
  .max(1e6)
  .optional()
  .meta({
    title: 'Depth',
    step: 0.001,
    slider: [0, 0.25],
    description: `From black to white, in tile widths: the same relief at any resolution. ${SHADING_DEFAULTS.depth} unless given.`,
  });

const green = z
  .enum(GREENS)
  .default('up')
  .meta({ title: 'Green', labels: GREEN_LABELS, description: 'Up for OpenGL, glTF and Unity; down for DirectX.' });

const bits = z.literal([8, 16]).meta({ title: 'Bits', description: 'Bits per channel of the result.' });

// With none given, the library reads RGB with green up, and the commands go by what the map looks like.
const formatOf = (map: string): z.ZodOptional<z.ZodType<NormalFormat, NormalFormat>> =>
  z
    .enum(NORMAL_FORMATS)
    .optional()
    .meta({ description: `How ${map} is decoded. Detected unless given.` });
const greenOf = (map: string): z.ZodOptional<z.ZodType<Green, Green>> =>
  z
    .enum(GREENS)
    .optional()
    .meta({ description: `Which way green points in ${map}. Detected unless given.` });

export const bakeSchema = z.strictObject({
  depth,
  strength: z.number().min(-1e9).max(1e9).optional().meta({
    title: 'Strength',
    step: 0.1,
    description: 'Instead of depth: multiplies the difference between a texel’s neighbours. It is depth × width / 2.',
  }),
  filter: z
    .enum(['central', 'sobel', 'scharr'])
    .default('central')
    .meta({
      title: 'Filter',
      labels: { central: 'Central differences', sobel: 'Sobel', scharr: 'Scharr' },
      description:
        'How slopes are measured. Central is the sharpest, Sobel the calmest, Scharr the truest in direction.',
    }),
  ...heightSchema.shape,
  green,
  bits: bits.default(8),
  keepAlpha: z.boolean().default(false).meta({ title: 'Keep alpha', description: 'Copies the source’s alpha.' }),
});
export type BakeSettings = z.output<typeof bakeSchema>;
export type BakeOptions = z.input<typeof bakeSchema>;

export const occlusionSchema = z.strictObject({
  depth,
  radius: z
    .number()
    .min(0.001)
    .max(0.25)
    .default(0.06)
    .meta({ title: 'Radius', step: 0.001, description: 'How far away relief still hides the sky, in tile widths.' }),
  ...heightSchema.shape,
  bits: bits.default(8),
});
export type OcclusionOptions = z.input<typeof occlusionSchema>;

export const curvatureSchema = z.strictObject({
  depth,
  radius: z.number().positive().max(1000).optional().meta({
    description:
      'A ball of this radius, in tile widths, is white and such a hollow black. Fitted to the image unless given.',
  }),
  ...heightSchema.shape,
  // Second differences of unblurred 8-bit heights show little but the rounding.
  blur: withDefault(heightSchema.shape.blur, 2),
  bits: bits.default(8),
});
export type CurvatureOptions = z.input<typeof curvatureSchema>;

export const blendSchema = z.strictObject({
  detailTiling: z
    .number()
    .min(0.01)
    .max(256)
    .default(1)
    .meta({ title: 'Tiling', step: 1, slider: [1, 16], description: 'How often the detail repeats across the base.' }),
  detailStrength: z
    .number()
    .min(-100)
    .max(100)
    .default(1)
    .meta({ title: 'Strength', step: 0.01, slider: [0, 4], description: 'Multiplies the detail’s slopes.' }),
  detailFormat: formatOf('the detail'),
  detailGreen: greenOf('the detail'),
  format: formatOf('the base'),
  green: greenOf('the base and the result'),
  bits: bits.optional().meta({ description: 'Bits per channel of the result. As the base unless given.' }),
});
export type BlendOptions = z.input<typeof blendSchema>;

export const integrateSchema = z.strictObject({
  format: formatOf('the map'),
  green: greenOf('the map'),
  edge: z
    .enum(['auto', 'wrap', 'extend'])
    .default('auto')
    .meta({ description: 'Wrap makes heights that tile, extend leaves the borders free, and auto follows the map.' }),
  bits: bits.default(16),
});
