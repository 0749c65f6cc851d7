import type { NamedBytes } from '../files';
import { readImage } from '../image/read';
import type { TextureSlot } from '../material/defaults';
import { type Texels, toTexels } from '../material/texels';
import type { Layout } from '../normals/conventions';
import { repackNormalMap } from '../normals/layouts';

export async function readTexels({ bytes, name }: NamedBytes, slot: TextureSlot): Promise<Texels> {
  return toTexels(await readImage(bytes, name), slot);
}

/** Normals for a material that has only heights. 16 bits, because a change of depth then only rescales them. */
export async function bakeTexels({ bytes, name }: NamedBytes, depth: number): Promise<Texels> {
  const { bakeNormalMap } = await import('../normals/bake');
  return toTexels(bakeNormalMap(await readImage(bytes, name), { depth, bits: 16 }), 'normalMap');
}

export async function repackFile({ bytes, name }: NamedBytes, from: Layout, layout: Layout): Promise<Uint8Array> {
  const { writeImage } = await import('../image/write');
  return writeImage(repackNormalMap(await readImage(bytes, name), { format: from }, { layout }), 'png');
}
