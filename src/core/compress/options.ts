import * as z from 'zod';
import { InputError } from '../errors';
import { GREENS, LAYOUTS } from '../normals/conventions';
import { parseParams } from '../params';
import {
  COMPRESSED_FORMATS,
  CONTAINER_FORMATS,
  CONTAINERS,
  DEFAULT_FORMATS,
  type Encoding,
  FORMAT_LAYOUTS,
  isBlockFormat,
} from './formats';

const compressSchema = z.strictObject({
  container: z.enum(CONTAINERS).optional(),
  format: z.enum(COMPRESSED_FORMATS).optional(),
  layout: z.enum(LAYOUTS).optional(),
  /** Which way green points in the file written. */
  green: z.enum(GREENS).default('up'),
  mips: z.boolean().default(true),
});
export type CompressOptions = z.input<typeof compressSchema>;

/** Fills in the defaults, each from the choices that were made, and refuses choices that do not go together. */
export function resolveOptions(options: CompressOptions, source: string): Required<CompressOptions> & Encoding {
  const given = parseParams(compressSchema, options, source);
  const needsKtx2 = given.format ? !isBlockFormat(given.format) : given.layout === 'rrrg';
  const container = given.container ?? (needsKtx2 ? 'ktx2' : 'dds');
  const formats = CONTAINER_FORMATS[container];
  const holdsLayout = (format: Encoding['format']): boolean =>
    !given.layout || FORMAT_LAYOUTS[format].includes(given.layout);
  const format = given.format ?? [DEFAULT_FORMATS[container], ...formats].find(holdsLayout);
  if (!format)
    throw new InputError(`${source}: no ${container} format holds the layout ${given.layout}. Write KTX2 or PNG.`);
  if (!formats.includes(format)) {
    throw new InputError(`${source}: a ${container} file cannot hold ${format}; allowed: ${formats.join(', ')}.`);
  }
  if (!holdsLayout(format)) {
    throw new InputError(
      `${source}: ${format} cannot hold the layout ${given.layout}; allowed: ${FORMAT_LAYOUTS[format].join(', ')}.`,
    );
  }
  return { ...given, container, format, layout: given.layout ?? FORMAT_LAYOUTS[format][0] };
}
