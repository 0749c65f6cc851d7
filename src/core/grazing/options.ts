import * as z from 'zod';
import { InputError } from '../errors';
import type { Raster } from '../image/raster';
import { checkImageSize } from '../limits';
import { SHADING_DEFAULTS } from '../material/defaults';
import { parseParams } from '../params';

/** Every 5° from 0° to 85°. */
export const DEFAULT_ANGLES_DEG = Array.from({ length: 18 }, (_, index) => 5 * index);

const optionsSchema = z.strictObject({
  depth: z.number().min(0).max(100).default(SHADING_DEFAULTS.depth),
  anglesDeg: z.array(z.number().min(0).lt(90)).default(DEFAULT_ANGLES_DEG),
  azimuthDeg: z.number().default(0),
  parallax: z.enum(['parallax', 'parallaxUrp']).default('parallax'),
});

export function parseBreakdownInput(heights: Raster, options: unknown): z.output<typeof optionsSchema> {
  const { width, height, channels, data } = heights;
  checkImageSize('measureBreakdown heights', width, height);
  if (data?.length !== width * height * channels) {
    throw new InputError(
      `measureBreakdown heights: "data" holds ${data?.length} samples, not ${width} × ${height} × ${channels}.`,
    );
  }
  return parseParams(optionsSchema, options, 'measureBreakdown options');
}
