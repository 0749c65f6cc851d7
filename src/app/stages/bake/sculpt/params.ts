import * as z from 'zod';
import { conversionSchema, type SculptSettings, sculptSchema } from '../../../../core/sculpt/schema';
import type { AssetId } from '../../../assets/asset-ids';

export const SAMPLE = { simple: 'models/samples/urn-simple.glb', sculpt: 'models/samples/urn-sculpt.glb' };

/** The material's value when every face is baked. */
export const ALL_MATERIALS = '';
const material = z.string().default(ALL_MATERIALS);

/** Stored as the stage `bakeSculpt`. With neither model, the sample pair shows. */
export const sculptParamsSchema = sculptSchema
  .pick({ samples: true, rays: true, margin: true, green: true, bits: true })
  .extend({
    simple: z.string().optional(),
    sculpt: z.string().optional(),
    material,
    size: z
      .literal([64, 128, 256, 512, 1024, 2048, 4096, 8192])
      .default(1024)
      .meta({ title: 'Size', description: 'Texels along each side of the map.' }),
    autoDistance: z
      .boolean()
      .default(true)
      .meta({ title: 'Auto distance', description: 'Measures how far the sculpt lies from the simple mesh.' }),
    distance: z.number().min(0.0001).default(0.1).meta({
      title: 'Ray distance',
      step: 0.0001,
      description: 'How far rays look above and below the simple mesh, in its file’s units.',
    }),
    overlay: z.enum(['error', 'misses']).default('error'),
  });
export type SculptParams = z.output<typeof sculptParamsSchema>;

export function pairOf({ simple, sculpt }: Pick<SculptParams, 'simple' | 'sculpt'>): {
  simple?: AssetId;
  sculpt?: AssetId;
} {
  return simple || sculpt ? { simple, sculpt } : SAMPLE;
}

export function settingsOf({ size, samples, rays, margin, green, bits, ...params }: SculptParams): SculptSettings {
  const distance = params.autoDistance ? undefined : params.distance;
  return {
    size,
    samples,
    rays,
    margin,
    green,
    bits,
    distance,
    material: params.material || undefined,
    space: 'tangent',
  };
}

/** Stored as the stage `bakeObject`. With neither file, the sample shows. */
export const objectParamsSchema = conversionSchema.pick({ margin: true, green: true, bits: true }).extend({
  mesh: z.string().optional(),
  map: z.string().optional(),
  material,
  axes: z
    .enum(['auto', 'x,y,z', 'x,-z,y', '-x,y,z', 'x,y,-z', 'x,-y,z'])
    .default('auto')
    .meta({
      title: 'Axes',
      labels: {
        auto: 'Match the mesh',
        'x,y,z': 'Y up (glTF)',
        'x,-z,y': 'Z up',
        '-x,y,z': 'X flipped',
        'x,y,-z': 'Z flipped',
        'x,-y,z': 'Y flipped',
      },
      description: 'Which way the map’s red, green and blue point.',
    }),
});
export type ObjectParams = z.output<typeof objectParamsSchema>;
