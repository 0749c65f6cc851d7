import { stemOf } from '../../../../core/files';
import type { Raster } from '../../../../core/image/raster';
import type { Texels } from '../../../../core/material/texels';
import type { Ingredients } from '../../../../core/normals/recipe';
import type { AssetId } from '../../../assets/asset-ids';
import { readAsset } from '../../../assets/assets';
import { diagnoseAsset } from '../../../assets/diagnoses';
import { readRaster } from '../../../assets/images';
import { workers } from '../../../assets/workers';
import { drawCover } from './cover';
import type { HeightParams } from './params';

/** While a control moves, bakes are no larger than this. */
const DRAFT_SIDE_PX = 1024;
/** A larger image is shown at this size, and baked whole only to be saved. */
const MOST_SHOWN_PX = 4096;

export interface Source {
  /** Tells one source's pixels from another's. */
  key: string;
  stem: string;
  whole: Ingredients;
  shown: Ingredients;
  draft: Ingredients;
  /** The depth of heights that were recovered from normals. */
  depth?: number;
  colour?: Texels;
}

/** Any normal map as RGB with green up. */
async function readNormals(id: AssetId): Promise<Raster> {
  const [map, { layout = 'rgb', green }] = await Promise.all([readRaster(id), diagnoseAsset(id)]);
  const decoding = { format: layout, green: green === 'down' ? green : undefined };
  return workers.run('bake', 'repackNormalMap', [map, decoding, { layout: 'rgb' }]);
}

export async function loadSource({ image, title, readAs }: HeightParams): Promise<Source> {
  if (!image) {
    const whole = { heights: drawCover(title, 'heights') };
    const colour = { ...drawCover(title, 'colour'), channels: 4 as const };
    return { key: `cover ${title}`, stem: 'cover', whole, shown: whole, draft: whole, colour };
  }
  const named = { key: `${readAs} ${image}`, stem: stemOf((await readAsset(image)).name) };
  if (readAs === 'heights') return { ...named, ...(await withSmallerCopies({ heights: await readRaster(image) })) };
  const normals = await readNormals(image);
  const { heights, depth } = await workers.run('bake', 'heightFromNormals', [normals]);
  return { ...named, depth, ...(await withSmallerCopies({ heights, normals })) };
}

async function withSmallerCopies(whole: Ingredients): Promise<Pick<Source, 'whole' | 'shown' | 'draft'>> {
  const shrunk = async ({ heights, normals }: Ingredients, sidePx: number): Promise<Ingredients> => ({
    heights: await shrinkTo(heights, sidePx),
    normals: normals && (await shrinkTo(normals, sidePx)),
  });
  const shown = await shrunk(whole, MOST_SHOWN_PX);
  return { whole, shown, draft: await shrunk(shown, DRAFT_SIDE_PX) };
}

export async function loadDetail(id?: AssetId): Promise<{ whole?: Raster; draft?: Raster }> {
  const whole = id ? await readNormals(id) : undefined;
  return { whole, draft: whole && (await shrinkTo(whole, DRAFT_SIDE_PX)) };
}

async function shrinkTo(image: Raster, sidePx: number): Promise<Raster> {
  return Math.max(image.width, image.height) > sidePx ? workers.run('bake', 'shrinkRaster', [image, sidePx]) : image;
}
