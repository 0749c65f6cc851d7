import { type Raster, readRgbaRow } from '../image/raster';
import { bakeNormalMap } from '../normals/bake';
import { type Decoding, readNormalRow, writeNormalRow } from '../normals/layouts';
import { blurPlane } from './blur-plane';
import { flatNormalPage } from './pages';
import type { OwnSheetSettings } from './schema';
import { type SpriteFrame, sizeOnPage, walkFrame } from './sheet';

/** A bevel this high for its width meets the outline at about 60°. */
const BEVEL_RISE = 0.7;

/** A user's map as a sheet holds it: RGB, green up, flat where it is transparent, and right for unturned frames. */
export function standardNormals(
  map: Raster,
  decoding: Decoding,
  turnedFrames: SpriteFrame[],
  page: Raster,
): Raster<Uint8Array> {
  const out = flatNormalPage(map.width, map.height);
  const row = new Float32Array(4 * map.width);
  const alphaIsCover = decoding.format === 'rgb' || decoding.format === 'rg';
  for (let y = 0; y < map.height; y++) {
    readNormalRow(map, y, decoding, row);
    for (let i = 0; alphaIsCover && i < row.length; i += 4) if (row[i + 3] === 0) row.fill(0, i, i + 2)[i + 2] = 1;
    writeNormalRow(out, y, row, 'rgb');
  }
  const [scaleX, scaleY] = [map.width / page.width, map.height / page.height];
  // Frames that show the same picture share a rectangle, which must be turned back only once.
  for (const frame of new Map(turnedFrames.map((turned) => [`${turned.x} ${turned.y}`, turned])).values()) {
    const [width, height] = sizeOnPage(frame);
    for (let y = Math.round(frame.y * scaleY); y < Math.round((frame.y + height) * scaleY); y++) {
      for (let x = Math.round(frame.x * scaleX); x < Math.round((frame.x + width) * scaleX); x++) {
        const at = 3 * (y * map.width + x);
        [out.data[at], out.data[at + 1]] = [255 - out.data[at + 1], out.data[at]];
      }
    }
  }
  return out;
}

/** Bakes each frame alone and upright, so that no slope comes from its neighbour on the page. */
function bakeFrames(
  page: Raster,
  frames: SpriteFrame[],
  heightsPx: (frame: SpriteFrame) => Float32Array,
): Raster<Uint8Array> {
  const out = flatNormalPage(page.width, page.height);
  for (const frame of frames) {
    const { width, height } = frame;
    if (width * height === 0) continue;
    const { data } = bakeNormalMap(
      { width, height, channels: 1, data: heightsPx(frame) },
      { strength: 0.5, edge: 'extend', filter: 'sobel' },
    );
    const { start, stepX, stepY } = walkFrame(frame, page.width);
    for (let y = 0, from = 0; y < height; y++) {
      for (let x = 0; x < width; x++, from += 4) {
        for (let i = 0; i < 3; i++) out.data[3 * (start + x * stepX + y * stepY) + i] = data[from + i];
      }
    }
  }
  return out;
}

/** One value from each RGBA pixel of a page, and a function that cuts an upright frame out of them. */
function planeOf(
  page: Raster,
  value: (rgba: Float32Array, at: number) => number,
): (frame: SpriteFrame) => Float32Array {
  const plane = new Float32Array(page.width * page.height);
  const row = new Float32Array(4 * page.width);
  for (let y = 0; y < page.height; y++) {
    readRgbaRow(page, y, row);
    for (let x = 0; x < page.width; x++) plane[y * page.width + x] = value(row, 4 * x);
  }
  return (frame) => {
    const { start, stepX, stepY } = walkFrame(frame, page.width);
    const out = new Float32Array(frame.width * frame.height);
    return out.map((_, i) => plane[start + (i % frame.width) * stepX + Math.floor(i / frame.width) * stepY]);
  };
}

const luminance = (rgba: Float32Array, at: number): number => (rgba[at] + rgba[at + 1] + rgba[at + 2]) / 3;

/** From a sheet of heights in which white stands `emboss` pixels above black. */
export function normalsFromHeights(heights: Raster, frames: SpriteFrame[], emboss: number): Raster<Uint8Array> {
  return bakeFrames(
    heights,
    frames,
    planeOf(heights, (rgba, at) => emboss * luminance(rgba, at)),
  );
}

/** For a picture with no normals: its outline rounded off, and its light parts raised. */
export function normalsFromBevel(
  page: Raster,
  frames: SpriteFrame[],
  { bevel, emboss }: OwnSheetSettings,
): Raster<Uint8Array> {
  const alphaOf = planeOf(page, (rgba, at) => rgba[at + 3]);
  const reliefOf = planeOf(page, (rgba, at) => emboss * luminance(rgba, at) * rgba[at + 3]);
  return bakeFrames(page, frames, (frame) => {
    const inside = alphaOf(frame);
    if (bevel > 0) blurPlane(inside, frame.width, bevel / 2);
    // The blurred outline is one half on the edge and one well inside, and has none of a distance field's creases.
    return reliefOf(frame).map((relief, i) => relief + BEVEL_RISE * bevel * Math.sin(Math.PI * (inside[i] - 0.5)));
  });
}
