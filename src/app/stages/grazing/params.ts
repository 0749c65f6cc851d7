import * as z from 'zod';
import { SHAPES } from '../../../core/grazing/shapes';
import { type SetParams, useStageParams } from '../../state/stage-params';

export const MAX_ANGLE_DEG = 89;
export const DISTANCES: [number, number] = [0.3, 6];

export const LAYOUT_LABELS = { panes: 'Side by side', sheet: 'Contact sheet', model: 'On the model' };
export const SHOW_LABELS = { picture: 'Picture', error: 'Error', hidden: 'Hidden' };

export const grazingSchema = z.object({
  layout: z.enum(['panes', 'sheet', 'model']).default('panes'),
  show: z.enum(['picture', 'error', 'hidden']).default('picture'),
  sweep: z.boolean().default(false),
  shape: z
    .enum(SHAPES)
    .default('wall')
    .meta({
      title: 'Shape',
      labels: { wall: 'Wall', cylinder: 'Cylinder', sphere: 'Sphere' },
      description: 'The round shapes show every angle at once, and their outline gives every technique away.',
    }),
  angleDeg: z.number().min(0).max(MAX_ANGLE_DEG).default(70).meta({
    title: 'View angle',
    step: 1,
    description: 'From the wall’s normal, in degrees: 0 is head-on. It turns a round shape.',
  }),
  azimuthDeg: z.number().min(0).max(360).default(270).meta({
    title: 'Azimuth',
    step: 1,
    description: 'The way the viewer leans, in degrees: 0 towards the image’s right, 90 its top, 270 its bottom.',
  }),
  distance: z.number().min(DISTANCES[0]).max(DISTANCES[1]).default(1.5).meta({
    title: 'Distance',
    step: 0.01,
    description: 'From the camera to the surface, in tile widths.',
  }),
  lightElevationDeg: z.number().min(1).max(90).default(36).meta({
    title: 'Light elevation',
    step: 1,
    description: 'Above the surface, in degrees.',
  }),
  lightAzimuthDeg: z.number().min(-180).max(180).default(-125).meta({
    title: 'Light azimuth',
    step: 1,
    description: 'In degrees from the viewer’s side: -90 is from the left, and 180 from across the surface.',
  }),
  selfShadow: z.boolean().default(true).meta({
    title: 'Self-shadow',
    description: 'Bumps cast shadows, in parallax occlusion and in the true relief.',
  }),
  parallax: z
    .enum(['parallax', 'parallaxUrp'])
    .default('parallax')
    .meta({
      title: 'Parallax',
      labels: { parallax: 'One step', parallaxUrp: 'One step (URP)' },
      description:
        'URP’s formula puts mid-grey on the polygon, where the true relief has white, and that counts as error.',
    }),
  triangles: z
    .literal([60_000, 250_000, 1_000_000, 4_000_000])
    .default(250_000)
    .meta({
      title: 'True mesh',
      labels: { 60000: 'Coarse', 250000: 'Medium', 1000000: 'Fine', 4000000: 'Very fine' },
      description: 'How many triangles the true relief is drawn with. The measurement does not depend on it.',
    }),
  thresholdDeg: z.number().min(0.5).max(45).default(15).meta({
    title: 'Threshold',
    step: 0.5,
    description: 'A technique holds while its normals are on average within this many degrees of the true ones.',
  }),
});
export type GrazingParams = z.output<typeof grazingSchema>;
export type SetGrazing = SetParams<GrazingParams>;

export const useGrazingParams = (): [GrazingParams, SetGrazing] => useStageParams('grazing', grazingSchema);
