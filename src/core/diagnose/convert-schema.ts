import * as z from 'zod';
import { COMPRESSED_FORMATS } from '../compress/formats';
import { GREENS, LAYOUTS } from '../normals/conventions';
import { FINDING_CODES, FIXES } from './findings';

export const convertSchema = z.object({
  fix: z.boolean().default(false).meta({ description: 'Repairs what "check" is sure of, and leaves green up.' }),
  layout: z.enum(LAYOUTS).optional().meta({ description: 'The layout to write. By default rgb, or the format’s own.' }),
  green: z.enum(GREENS).optional().meta({ description: 'Which way green is to point. By default it stays as it is.' }),
  format: z
    .enum(COMPRESSED_FORMATS)
    .optional()
    .meta({ description: 'For .dds (bc5 unless given), and for .ktx2 and the maps of a .glb (uastc).' }),
  mips: z.boolean().default(true).meta({ description: 'Leaves the mips out of a .dds or .ktx2.' }),
  bits: z
    .literal([8, 16])
    .optional()
    .meta({ description: 'Bits per channel of a PNG. By default 16 for a map that has more than 8.' }),
  fromLayout: z.enum(LAYOUTS).optional().meta({ description: 'The input’s layout, instead of the one found.' }),
  fromGreen: z.enum(GREENS).optional().meta({ description: 'The input’s green, instead of the one found.' }),
});

export const listsSchema = z.object({
  apply: z.array(z.enum(FIXES)).default([]),
  ignore: z.array(z.enum(FINDING_CODES)).default([]),
});

export type ConvertSettings = z.output<typeof convertSchema> & z.output<typeof listsSchema>;
export type ConvertOptions = z.input<typeof convertSchema> & z.input<typeof listsSchema>;
