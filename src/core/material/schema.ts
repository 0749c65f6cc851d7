import * as z from 'zod';
import { FORMAT_LABELS, GREEN_LABELS, GREENS, NORMAL_FORMATS } from '../normals/conventions';
import { SAMPLER_DEFAULTS, SHADING_DEFAULTS, TECHNIQUES } from './defaults';

export const MATERIAL_VERSION = 1;

const pair = z.tuple([z.number(), z.number()]);
const share = z.number().min(0).max(1);
const wrap = z.enum(['repeat', 'clamp', 'mirror']);

const shading = z.object({
  color: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/, 'allowed: an sRGB colour such as "#ff8800"')
    .meta({ title: 'Tint', control: 'color', description: 'Multiplies the base colour map.' }),
  shininess: z
    .number()
    .min(0)
    .max(64)
    .meta({
      title: 'Shininess',
      step: 0.001,
      slider: [0, 12],
      description: 'The highlight’s exponent divided by 128. Higher is tighter.',
    }),
  ambient: z
    .number()
    .min(0)
    .max(4)
    .meta({
      title: 'Ambient',
      step: 0.01,
      slider: [0, 1],
      description: 'The share of the base colour that shows with no light. The published shader has none.',
    }),
  normalFormat: z
    .enum(NORMAL_FORMATS)
    .meta({ title: 'Normal format', labels: FORMAT_LABELS, description: 'How the shader decodes the normal map.' }),
  green: z
    .enum(GREENS)
    .meta({ title: 'Green', labels: GREEN_LABELS, description: 'Which way the map’s green channel points.' }),
  normalScale: z
    .number()
    .min(-100)
    .max(100)
    .meta({
      title: 'Normal scale',
      step: 0.01,
      slider: [0, 4],
      description: 'Multiplies the normal’s X and Y. 0 is flat, 1 is the map as stored.',
    }),
  tiling: pair.meta({ title: 'Tiling', step: 0.1, description: 'How often all maps repeat along u and v.' }),
  offset: pair.meta({ title: 'Offset', step: 0.01, description: 'Added to the UVs after tiling.' }),
  technique: z.enum(TECHNIQUES).meta({
    title: 'Technique',
    labels: {
      flat: 'Flat',
      normal: 'Normal mapping',
      parallax: 'Parallax',
      parallaxUrp: 'Parallax (URP)',
      pom: 'Parallax occlusion',
    },
    description: 'How relief is faked. The parallax techniques need a height map.',
  }),
  depth: share.meta({
    title: 'Depth',
    step: 0.001,
    slider: [0, 0.25],
    description: 'From black to white in the height map, in tile widths. White lies on the polygon.',
  }),
  selfShadow: z.boolean().meta({ title: 'Self-shadow', description: 'With parallax occlusion, bumps cast shadows.' }),
  toksvig: z.boolean().meta({
    title: 'Toksvig',
    description: 'Widens the highlight where mipmaps average differing normals, so distant detail stops shimmering.',
  }),
  asPublished: z.boolean().meta({
    title: 'As published',
    description: 'Keeps the published shader’s bug: a rotated object is lit as if it had not turned.',
  }),
  doubleSided: z.boolean().meta({ title: 'Double-sided', description: 'Draws back faces, with the normal reversed.' }),
  vertexColors: z.boolean().meta({ title: 'Vertex colours', description: 'Multiplies by the mesh’s colours, if any.' }),
  alphaMode: z.enum(['opaque', 'mask', 'blend']).meta({
    title: 'Alpha',
    labels: { opaque: 'Opaque', mask: 'Mask', blend: 'Blend' },
    description: 'What the base colour’s alpha does, as in glTF.',
  }),
  alphaCutoff: share.meta({ title: 'Cutoff', step: 0.01, description: 'A mask hides pixels with less alpha.' }),
  opacity: share.meta({ title: 'Opacity', step: 0.01, description: 'Multiplies the base colour’s alpha.' }),
});
/** The settings that are plain values, as opposed to textures. */
export type Shading = z.output<typeof shading>;

const sampler = z.object({
  uvSet: z.int().min(0).max(3).meta({ description: 'Which of the mesh’s UV sets to use.' }),
  scale: pair,
  offset: pair,
  rotationRad: z.number().meta({ description: 'As in KHR_texture_transform: scale, then rotate, then offset.' }),
  wrapU: wrap,
  wrapV: wrap,
  filter: z.enum(['linear', 'nearest']),
});
/** How a model places one texture. The material's tiling and offset apply to the mesh's UVs before it. */
export type Sampler = z.output<typeof sampler>;

type Defaulted<Shape extends z.ZodRawShape> = { [Key in keyof Shape]: z.ZodDefault<Shape[Key]> };

function withDefaults<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
  defaults: Record<keyof Shape, unknown>,
): Defaulted<Shape> {
  const fields = Object.entries(shape).map(([key, field]) => [key, field.default(defaults[key])]);
  return Object.fromEntries(fields) as Defaulted<Shape>;
}

export const shadingSchema = z.object(withDefaults(shading.shape, SHADING_DEFAULTS));
const samplerSchema = z.strictObject(withDefaults(sampler.shape, SAMPLER_DEFAULTS));
const texture = (what: string): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .min(1)
    .meta({ description: `${what}: a URL relative to this file, or a data URI.` })
    .optional();

/** Material JSON. Its keys are written in this order. */
export const materialSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(MATERIAL_VERSION),
  name: z.string().default('Material'),
  ...shadingSchema.shape,
  mapSampler: samplerSchema.meta({ description: 'Places the base colour map.' }).optional(),
  normalMapSampler: samplerSchema.meta({ description: 'Places the normal map and the height map.' }).optional(),
  map: texture('The sRGB base colour'),
  normalMap: texture('The tangent-space normals'),
  heightMap: texture('The heights, white high'),
});
export type MaterialSettings = z.output<typeof materialSchema>;
