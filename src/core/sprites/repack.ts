import { InputError } from '../errors';
import { type BakedSheet, MAX_SHEET_PIXELS, packSheet } from './pages';
import { blankPicture, trimPicture } from './picture';
import type { PackingSettings } from './schema';
import { normalPagesOf, type SpriteSheet, walkFrame } from './sheet';

const MAX_FRAME_PIXELS = 2 ** 25;

/** Any sheet, trimmed, unturned and padded as a baked one is. */
export async function repackSheet(
  sheet: SpriteSheet,
  fileName: string,
  settings: PackingSettings,
): Promise<BakedSheet> {
  const areas = sheet.frames.map(({ width, height }) => width * height);
  if (areas.some((area) => area > MAX_FRAME_PIXELS) || areas.reduce((sum, area) => sum + area) > MAX_SHEET_PIXELS) {
    throw new InputError(`${fileName}: the limits are 8192 × 4096 pixels in a frame, and 537 million in a sheet.`);
  }
  const maps = await normalPagesOf(sheet);
  const error = { pixels: 0, steps: 0, radians: 0 };
  const trimmed = sheet.frames.map((frame) => {
    const [page, map] = [sheet.pages[frame.page], maps?.[frame.page]];
    const [width, height] = [frame.width, frame.height].map((side) => Math.max(2, side + (side & 1)));
    const picture = blankPicture(width, height);
    const { start, stepX, stepY } = walkFrame(frame, page.width);
    for (let y = 0; y < frame.height; y++) {
      for (let x = 0; x < frame.width; x++) {
        const from = start + x * stepX + y * stepY;
        const to = y * width + x;
        for (let i = 0; i < 4; i++) picture.colour[4 * to + i] = page.data[4 * from + i];
        if (!map) continue;
        const column = Math.floor((((from % page.width) + 0.5) * map.width) / page.width);
        const row = Math.floor(((Math.floor(from / page.width) + 0.5) * map.height) / page.height);
        const texel = map.channels * (row * map.width + column);
        for (let i = 0; i < 3; i++)
          picture.normal[3 * to + i] = ((map.data[texel + i] / 127.5 - 1) * page.data[4 * from + 3]) / 255;
      }
    }
    const { name, pivotX, pivotY } = frame;
    const sourceWidth = Math.max(frame.sourceWidth, frame.left + width);
    const sourceHeight = Math.max(frame.sourceHeight, frame.top + height);
    const cut = trimPicture(picture, { name, sourceWidth, sourceHeight, pivotX, pivotY }, settings.fullNormals, error);
    return { ...cut, left: cut.left + frame.left, top: cut.top + frame.top };
  });
  const { directions, clips, fps } = sheet;
  return packSheet(sheet.name, { directions, clips, fps }, trimmed, error, settings);
}
