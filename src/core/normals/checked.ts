import * as z from 'zod';
import { checkRaster } from '../image/check-raster';
import type { Raster } from '../image/raster';
import { parseParams } from '../params';
import { GREENS, LAYOUTS, NORMAL_FORMATS } from './conventions';
import { type Decoding, type Packing, repackNormalMap } from './layouts';

const decodingSchema = z.strictObject({
  format: z.enum(NORMAL_FORMATS).default('rgb'),
  green: z.enum(GREENS).default('up'),
  literal: z.boolean().optional(),
});

/** For a library caller's word on how a map is stored. A misspelt one would otherwise be read as BC5, silently. */
export function checkDecoding(decoding: Partial<Decoding>): Decoding {
  return parseParams(decodingSchema, decoding, 'The map’s decoding');
}

export const packingSchema = z.strictObject({
  layout: z.enum(LAYOUTS),
  green: z.enum(GREENS).optional(),
  bits: z.literal([8, 16]).optional(),
});

/** The same normals, renormalised, in another layout. Alpha that held no part of the normal is dropped. */
export function checkedRepack(map: Raster, from: Partial<Decoding>, to: Packing): Raster {
  checkRaster(map, 'repackNormalMap');
  return repackNormalMap(map, checkDecoding(from), parseParams(packingSchema, to, 'repackNormalMap options'));
}
