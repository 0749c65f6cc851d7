import { decodePoints } from '../diagnose/decode';
import { diagnoseImage } from '../diagnose/image';
import { samplePoints } from '../diagnose/samples';
import { shareOf } from '../diagnose/statistics';
import { InputError } from '../errors';
import { type Raster, toRgba8 } from '../image/raster';
import type { Decoding } from '../normals/layouts';
import { parseParams } from '../params';
import type { Atlas } from './atlas';
import { gridFrames } from './grid';
import { normalsFromBevel, normalsFromHeights, standardNormals } from './own-normals';
import { type OwnSheetOptions, type OwnSheetSettings, ownSheetSchema } from './schema';
import { plainOrder, type SpriteFrame, type SpriteSheet, sizeOnPage } from './sheet';

export interface PageImages {
  color: Raster;
  normalMap?: Raster;
  /** Used where there is no normal map. With neither, the colours get a bevel. */
  heightMap?: Raster;
}

export function checkFramesFit(frames: SpriteFrame[], pages: Raster[], fileName: string): void {
  for (const frame of frames) {
    const page = pages.at(frame.page);
    const [width, height] = sizeOnPage(frame);
    if (!page || frame.x + width > page.width || frame.y + height > page.height) {
      const size = page ? ` of ${page.width} × ${page.height}` : '';
      throw new InputError(`${fileName}: the frame "${frame.name}" lies outside its page${size}.`);
    }
  }
}

export function checkSameShape(map: Raster, page: Raster, fileName: string): void {
  // Halving an odd side leaves half a texel over.
  if (Math.abs((map.width * page.height) / page.width - map.height) <= Math.max(1, page.height / page.width)) return;
  throw new InputError(
    `${fileName}: the map is ${map.width} × ${map.height}, which is not the shape of its picture, ${page.width} × ${page.height}.`,
  );
}

/** Lenient, because a small or hand-painted map can fail diagnosis: it is enough that most texels face the viewer. */
export function holdsNormals(map: Raster, fileName: string): boolean {
  const { z, lengths } = decodePoints(samplePoints(map), { layout: 'rgb' });
  const facingShare = shareOf(lengths, (length, i) => z[i] > -0.1 && Math.abs(length - 1) < 0.35);
  return facingShare > 0.7 || diagnoseImage(map, { fileName }).kind.endsWith('normal');
}

function decodingOf(
  map: Raster,
  { green }: OwnSheetSettings,
  fileName: string,
  onNote?: (note: string) => void,
): Decoding {
  const diagnosis = diagnoseImage(map, { fileName });
  const format = diagnosis.layout ?? 'rgb';
  if (green !== 'auto') return { format, green };
  if (diagnosis.green !== 'down') return { format };
  onNote?.(`${fileName}: its slopes say that green points down, so it was read that way.`);
  return { format, green: 'down' };
}

/** The normal page for one colour page and the frames on it. */
export function ownNormalPage(
  images: PageImages,
  frames: SpriteFrame[],
  settings: OwnSheetSettings,
  fileName: string,
  onNote?: (note: string) => void,
): Raster<Uint8Array> {
  const { color, normalMap, heightMap } = images;
  if (normalMap) {
    checkSameShape(normalMap, color, fileName);
    const turned = frames.filter((frame) => frame.turned && settings.turnedNormals);
    return standardNormals(normalMap, decodingOf(normalMap, settings, fileName, onNote), turned, color);
  }
  if (!heightMap) return normalsFromBevel(color, frames, settings);
  if (heightMap.width !== color.width || heightMap.height !== color.height) {
    throw new InputError(
      `${fileName}: the height map must be the size of the picture, ${color.width} × ${color.height}.`,
    );
  }
  return normalsFromHeights(heightMap, frames, settings.emboss);
}

/** A sheet from a picture in memory: a grid, or the one page of an atlas. */
export function createSpriteSheet(
  name: string,
  images: PageImages,
  options: OwnSheetOptions = {},
  atlas?: Atlas,
): SpriteSheet {
  const settings = parseParams(ownSheetSchema, options, `${name} options`);
  const page = toRgba8(images.color);
  const frames = atlas?.frames ?? gridFrames(page, name, settings);
  checkFramesFit(frames, [page], name);
  const { directions, clips, fps } = atlas ?? plainOrder(frames.length);
  return {
    name,
    frames,
    directions,
    clips,
    fps,
    pages: [page],
    normals: [ownNormalPage(images, frames, settings, name)],
  };
}
