import { stemOf } from '../../../../core/files';
import type { Raster } from '../../../../core/image/raster';
import type { Texels } from '../../../../core/material/texels';
import type { Decoding } from '../../../../core/normals/layouts';
import type { Ingredients } from '../../../../core/normals/recipe';
import type { AssetId } from '../../../assets/asset-ids';
import { readAsset } from '../../../assets/assets';
import { diagnoseAsset, readRaster } from '../../../assets/images';
import { workers } from '../../../assets/workers';
import { drawCover } from './cover';
import type { HeightParams } from './params';

/** While a control moves, bakes are no larger than this. */
const DRAFT_SIDE_PX = 1024;

export interface Source {
  /** Tells one source's pixels from another's. */
  key: string;
  stem: string;
  whole: Ingredients;
  draft: Ingredients;
  /** The depth of heights that were recovered from normals. */
  depth?: number;
  colour?: Texels;
}

export async function decodingOf(id: AssetId): Promise<Decoding> {
  const { layout = 'rgb', green } = await diagnoseAsset(id);
  return { format: layout, green: green === 'down' ? 'down' : 'up' };
}

/** Any normal map as RGB with green up. */
export async function readNormals(id: AssetId): Promise<Raster> {
  const [map, decoding] = await Promise.all([readRaster(id), decodingOf(id)]);
  return workers.run('bake', 'repackNormalMap', [map, decoding, { layout: 'rgb' }]);
}

export async function loadSource({ image, title, readAs }: HeightParams): Promise<Source> {
  if (!image) {
    const whole = { heights: drawCover(title, 'heights') };
    const colour = { ...drawCover(title, 'colour'), channels: 4 as const };
    return { key: `cover ${title}`, stem: 'cover', whole, draft: whole, colour };
  }
  const named = { key: `${readAs} ${image}`, stem: stemOf((await readAsset(image)).name) };
  if (readAs === 'heights') return { ...named, ...(await withDraft({ heights: await readRaster(image) })) };
  const normals = await readNormals(image);
  const { heights, depth } = await workers.run('bake', 'heightFromNormals', [normals]);
  return { ...named, depth, ...(await withDraft({ heights, normals })) };
}

async function withDraft(whole: Ingredients): Promise<Pick<Source, 'whole' | 'draft'>> {
  return { whole, draft: await shrunk(whole, DRAFT_SIDE_PX) };
}

export async function shrunk({ heights, normals }: Ingredients, sidePx = DRAFT_SIDE_PX): Promise<Ingredients> {
  return { heights: await shrinkTo(heights, sidePx), normals: normals && (await shrinkTo(normals, sidePx)) };
}

export async function shrinkTo(image: Raster, sidePx = DRAFT_SIDE_PX): Promise<Raster> {
  return Math.max(image.width, image.height) > sidePx ? workers.run('bake', 'shrinkRaster', [image, sidePx]) : image;
}
