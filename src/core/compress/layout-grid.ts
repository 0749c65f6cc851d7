import { type Raster, toRgba8 } from '../image/raster';
import { LAYOUTS, type Layout, NORMAL_FORMATS, type NormalFormat } from '../normals/conventions';
import { type Decoding, repackNormalMap } from '../normals/layouts';
import { measureAngleError } from './angle-error';
import { largestMipWithin } from './mips';

export interface LayoutRow {
  layout: Layout;
  /** The map as a file of this layout would hold it, green up. */
  stored: Raster<Uint8Array>;
  meanErrorDeg: Record<NormalFormat, number>;
}

/** Twenty small pictures show no more, and the error of a wrong decoder hardly depends on the size. */
const MAX_TEXELS = 512 * 512;

/** Stores a map in every layout and reads each back with every decoder. */
export function compareLayouts(map: Raster, decoding: Decoding): LayoutRow[] {
  const source = largestMipWithin(map, decoding, MAX_TEXELS);
  return LAYOUTS.map((layout) => {
    const stored = toRgba8(repackNormalMap(source.map, source.decoding, { layout, bits: 8 }));
    const errors = NORMAL_FORMATS.map((format) => [
      format,
      measureAngleError(source.map, stored, { format, literal: true }, source.decoding).meanDeg,
    ]);
    return { layout, stored, meanErrorDeg: Object.fromEntries(errors) as LayoutRow['meanErrorDeg'] };
  });
}
