import type { NamedBytes } from '../files';
import { type Raster, toBits } from '../image/raster';
import { checkImage, readImage } from '../image/read';
import type { TextureSlot } from '../material/defaults';
import { type Texels, toTexels } from '../material/texels';
import type { Layout } from '../normals/conventions';
import { repackNormalMap } from '../normals/layouts';

/** A material's depth spans black to white, so float heights in metres are stretched to that range. */
export async function readHeights({ bytes, name }: NamedBytes): Promise<Raster> {
  const heights = await readImage(bytes, name);
  return heights.data instanceof Float32Array ? toBits(heights, 16) : heights;
}

export async function readTexels({ bytes, name }: NamedBytes, slot: TextureSlot): Promise<Texels> {
  if (slot === 'heightMap') return toTexels(await readHeights({ bytes, name }), slot);
  const { format } = await checkImage(bytes, name);
  // These hold 8 bits at most, and their decoders give RGBA for nothing. A PNG's depth is byte 24 of its header.
  const rgba8 = format === 'jpeg' || format === 'webp' || (format === 'png' && bytes[24] <= 8);
  return toTexels(await readImage(bytes, name, { rgba8 }), slot);
}

/** Normals for a material that has only heights. 16 bits, because a change of depth then only rescales them. */
export async function bakeTexels({ bytes, name }: NamedBytes, depth: number): Promise<Texels> {
  const { bakeNormalMap } = await import('../normals/bake');
  return toTexels(bakeNormalMap(await readHeights({ bytes, name }), { depth, bits: 16 }), 'normalMap');
}

export async function repackFile({ bytes, name }: NamedBytes, from: Layout, layout: Layout): Promise<Uint8Array> {
  const { writeImage } = await import('../image/write');
  return writeImage(repackNormalMap(await readImage(bytes, name), { format: from }, { layout }), 'png');
}

/** Loads the commonest readers before any file has arrived. */
export async function warmUp(): Promise<void> {
  await Promise.all([import('../image/png'), import('../image/jpeg')]);
}
