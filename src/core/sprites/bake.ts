import { InputError } from '../errors';
import { parseParams } from '../params';
import { frameModel } from './framing';
import type { Pose, SpriteModel } from './model';
import { type BakedSheet, MAX_SHEET_PIXELS, packSheet } from './pages';
import { type NormalError, type TrimmedFrame, trimPicture } from './picture';
import { type PackingSettings, type SpriteBakeOptions, type SpriteBakeSettings, spriteBakeSchema } from './schema';
import { frameCountOf, type SheetOrder } from './sheet';
import { createStudio } from './studio';

const PROGRESS_STEP = 0.05;

/** Which of `count` equal runs of a model's frames to draw. */
export interface Share {
  index: number;
  count: number;
}

export interface DrawnFrames {
  order: SheetOrder;
  trimmed: TrimmedFrame[];
  error: NormalError;
}

/** Draws every pose of a model from every direction, and packs the frames into colour pages and normal pages. */
export function bakeSprites(
  model: SpriteModel,
  name: string,
  options: SpriteBakeOptions = {},
  onProgress?: (share: number) => void,
): BakedSheet {
  const settings = parseParams(spriteBakeSchema, options, 'sprite options');
  return packShares(name, [drawShare(model, name, settings, { index: 0, count: 1 }, onProgress)], settings);
}

export function drawShare(
  model: SpriteModel,
  name: string,
  settings: SpriteBakeSettings,
  share: Share,
  onProgress?: (share: number) => void,
): DrawnFrames {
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
  const [first, end] = [share.index, share.index + 1].map((index) => Math.floor((count * index) / share.count));
  const framesPerReport = Math.ceil((end - first) * PROGRESS_STEP);
  const size = { sourceWidth: width, sourceHeight: height, pivotX, pivotY };
  let at = 0;
  for (const [index, clip] of model.clips.entries()) {
    for (let frame = 0; frame < clip.frames; frame++) {
      let pose: Pose | undefined;
      for (let direction = 0; direction < directions; direction++, at++) {
        if (at < first || at >= end) continue;
        pose ??= model.pose(index, frame);
        const label = { name: `${clip.name}_d${direction}_${frame}`, ...size };
        trimmed.push(trimPicture(photograph(pose, direction), label, fullNormals, error));
        if (trimmed.length % framesPerReport === 0) onProgress?.(trimmed.length / (end - first));
      }
    }
  }
  return { order: { directions, clips: model.clips, fps }, trimmed, error };
}

/** All of a model's shares, in order, as one sheet. */
export function packShares(name: string, shares: DrawnFrames[], settings: PackingSettings): BakedSheet {
  const sum = (key: keyof NormalError): number => shares.reduce((total, { error }) => total + error[key], 0);
  const error = { pixels: sum('pixels'), steps: sum('steps'), radians: sum('radians') };
  const frames = shares.flatMap(({ trimmed }) => trimmed);
  return packSheet(name, shares[0].order, frames, error, settings);
}
