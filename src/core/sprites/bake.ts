import { InputError } from '../errors';
import { parseParams } from '../params';
import { frameModel } from './framing';
import type { SpriteModel } from './model';
import { type BakedSheet, MAX_SHEET_PIXELS, packSheet } from './pages';
import { type TrimmedFrame, trimPicture } from './picture';
import { type SpriteBakeOptions, spriteBakeSchema } from './schema';
import { frameCountOf } from './sheet';
import { createStudio } from './studio';

const PROGRESS_STEP = 0.05;

/** Draws every pose of a model from every direction, and packs the frames into colour pages and normal pages. */
export function bakeSprites(
  model: SpriteModel,
  name: string,
  options: SpriteBakeOptions = {},
  onProgress?: (share: number) => void,
): BakedSheet {
  const settings = parseParams(spriteBakeSchema, options, 'sprite options');
  const { directions, fps, fullNormals } = settings;
  const framing = frameModel(model, name, settings);
  const { width, height, pivotX, pivotY } = framing;
  const count = frameCountOf({ directions, clips: model.clips });
  if (count * width * height > MAX_SHEET_PIXELS) {
    throw new InputError(
      `${name}: ${count} frames of ${width} × ${height} are over the limit of 537 million pixels. Lower the directions, fps or size.`,
    );
  }
  const photograph = createStudio(framing, settings);
  const error = { pixels: 0, steps: 0, radians: 0 };
  const trimmed: TrimmedFrame[] = [];
  const framesPerReport = Math.ceil(count * PROGRESS_STEP);
  for (const [index, clip] of model.clips.entries()) {
    for (let frame = 0; frame < clip.frames; frame++) {
      const pose = model.pose(index, frame);
      for (let direction = 0; direction < directions; direction++) {
        const label = {
          name: `${clip.name}_d${direction}_${frame}`,
          sourceWidth: width,
          sourceHeight: height,
          pivotX,
          pivotY,
        };
        trimmed.push(trimPicture(photograph(pose, direction), label, fullNormals, error));
        if (trimmed.length % framesPerReport === 0) onProgress?.(trimmed.length / count);
      }
    }
  }
  return packSheet(name, { directions, clips: model.clips, fps }, trimmed, error, settings);
}
