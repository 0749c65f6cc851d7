import { type Raster, toRgba8 } from '../image/raster';
import { repackNormalMap } from '../normals/layouts';
import { encodeBlocks } from './encode-blocks';
import { type Encoding, isBlockFormat } from './formats';
import { type Band, createHalver } from './mips';

export interface EncodedBand {
  /** Blocks, or for ETC1S, whose codebook spans the whole file, still RGBA texels. */
  bytes: Uint8Array;
  /** The band's share of the next mip level, if one was asked for. */
  half?: Raster;
}

export async function encodeBand(band: Band, { format, layout }: Encoding, halve: boolean): Promise<EncodedBand> {
  const rows = { ...band.map, height: band.rowCount };
  const halver = halve ? createHalver(band) : undefined;
  if (isBlockFormat(format)) {
    // The top level is averaged as unit normals, which the encoder reads too. Lower ones must keep their lengths.
    const bytes = encodeBlocks(rows, band.decoding, format, band.isTop ? halver?.take : undefined);
    return { bytes, half: halver?.finish() };
  }
  const half = halver?.finish();
  const texels = toRgba8(repackNormalMap(rows, band.decoding, { layout, bits: 8 }));
  if (format === 'etc1s') return { bytes: texels.data, half };
  const { encodeUastc } = await import('./basis-encoder');
  return { bytes: await encodeUastc(texels), half };
}
