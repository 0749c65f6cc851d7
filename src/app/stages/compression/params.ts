import * as z from 'zod';
import { COMPRESSED_FORMATS, COMPRESSED_LABELS } from '../../../core/compress/formats';

export const VIEW_LABELS = { formats: 'Formats', layouts: 'Layouts', mips: 'Mips' };

const PICTURE_LABELS = { material: 'Material', glaze: 'Plain glaze', normals: 'Normals' };

const zoomFrom = (zoom: number): z.ZodDefault<z.ZodNumber> =>
  z
    .number()
    .min(1)
    .max(200)
    .default(zoom)
    .meta({
      title: 'Zoom',
      step: 0.1,
      slider: [1, 40],
      description: 'Magnifies the middle of each picture. 1 shows the whole model.',
    });

export const compressionSchema = z.object({
  view: z.enum(['formats', 'layouts', 'mips']).default('formats'),
  format: z
    .enum(['all', ...COMPRESSED_FORMATS])
    .default('all')
    .meta({
      title: 'Compare',
      labels: { all: 'All formats', ...COMPRESSED_LABELS },
      description: 'One format is shown larger, between the original and its error.',
    }),
  show: z
    .enum(['split', 'material', 'glaze', 'normals', 'error'])
    .default('split')
    .meta({
      title: 'Show',
      labels: { split: 'Material and error', ...PICTURE_LABELS, error: 'Error heat map' },
      description: 'A base colour hides small errors. A plain glaze shows every block in its highlight.',
    }),
  zoom: zoomFrom(4),
  basisLayout: z
    .enum(['rgb', 'rrrg'])
    .default('rgb')
    .meta({
      title: 'KTX2 layout',
      labels: { rgb: 'RGB (for glTF)', rrrg: 'RRRG (X, Y apart)' },
      description: 'For UASTC and ETC1S. RRRG errs less, but needs a shader that reads it.',
    }),
  gridShow: z
    .enum(['split', 'material', 'glaze', 'normals'])
    .default('split')
    .meta({
      title: 'Show',
      labels: { split: 'Material and normals', ...PICTURE_LABELS },
      description: 'Under some lights a wrong decoder looks plausible. The decoded normals never do.',
    }),
  gridZoom: zoomFrom(3),
  shrink: z
    .number()
    .min(1)
    .max(64)
    .default(3)
    .meta({
      title: 'Shrink',
      step: 0.1,
      slider: [1, 32],
      description: 'Repeats the maps this many times more, so that a pixel covers as many texels as it would far away.',
    }),
  aim: z.boolean().default(true).meta({
    title: 'Aim light',
    description: 'Keeps the highlight in the middle of the picture. Moving the light turns it off.',
  }),
  drift: z.boolean().default(false).meta({
    title: 'Drift',
    description: 'Slides the maps slowly under the pixels, as a moving camera would. Watch the highlights twinkle.',
  }),
});
export type CompressionParams = z.output<typeof compressionSchema>;
