import * as z from 'zod';
import { checkRaster } from '../image/check-raster';
import type { Raster } from '../image/raster';
import { SHADING_DEFAULTS } from '../material/defaults';
import { parseParams } from '../params';
import { DEFAULT_ANGLES_DEG } from './curve';

const optionsSchema = z.strictObject({
  depth: z.number().min(0).max(100).default(SHADING_DEFAULTS.depth),
  anglesDeg: z.array(z.number().min(0).lt(90)).default(DEFAULT_ANGLES_DEG),
  azimuthDeg: z.number().default(0),
  parallax: z.enum(['parallax', 'parallaxUrp']).default('parallax'),
});

export function parseBreakdownInput(heights: Raster, options: unknown): z.output<typeof optionsSchema> {
  checkRaster(heights, 'measureBreakdown');
  return parseParams(optionsSchema, options, 'measureBreakdown options');
}
