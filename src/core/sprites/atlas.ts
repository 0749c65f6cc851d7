import * as z from 'zod';
import { InputError } from '../errors';
import { parseParams, readVersionedJson } from '../params';
import { foreignOrder } from './foreign-order';
import { normalPageName } from './names';
import { frameCountOf, type SheetOrder, type SpriteFrame, type SpriteSheet } from './sheet';

const APP = 'normal-lab';

const pixels = z.int().min(0);
const size = z.object({ w: pixels, h: pixels });
const share = z.object({ x: z.number(), y: z.number() });
const frameSchema = z.object({
  filename: z.string().optional(),
  /** Ours alone: its place in the sheet's order, which packing shuffles. */
  index: pixels.optional(),
  frame: size.extend({ x: pixels, y: pixels }),
  rotated: z.boolean().default(false),
  spriteSourceSize: share.optional(),
  sourceSize: size.optional(),
  pivot: share.optional(),
  anchor: share.optional(),
  /** Aseprite's, in milliseconds. */
  duration: z.number().optional().catch(undefined),
});
/** A list, or an object by name, which is made a list first so that an error can point into it. */
const framesSchema = z.preprocess(
  (frames) =>
    frames && typeof frames === 'object' && !Array.isArray(frames)
      ? Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame }))
      : frames,
  z.array(frameSchema),
);
const imagesSchema = z.object({ image: z.string().optional(), normalMap: z.string().optional() });
const manyPagesSchema = z.object({ textures: z.array(imagesSchema.extend({ frames: framesSchema })).min(1) });
const onePageSchema = z.object({ frames: framesSchema, meta: imagesSchema.optional() });
const ourMetaSchema = z.object({
  meta: z.object({
    version: z.literal(1),
    directions: z.int().min(1),
    fps: z.number().positive(),
    clips: z.array(z.object({ name: z.string(), frames: z.int().min(1) })).min(1),
  }),
});

export interface Atlas extends SheetOrder {
  /** Paths relative to the atlas. An atlas need not name them. */
  pages: z.infer<typeof imagesSchema>[];
  frames: SpriteFrame[];
  /** Baked here, so its normal pages need no correction. */
  isOurs: boolean;
  /** What the file says of its animations that a sheet cannot hold. */
  lost: string[];
}

/** TexturePacker's multi-atlas, as Phaser's `load.multiatlas` reads it, with the order of our frames under `meta`. */
export function writeAtlas({ frames, pages, directions, clips, fps }: SpriteSheet, images: string[]): string {
  const textures = pages.map(({ width, height }, page) => ({
    image: images[page],
    normalMap: normalPageName(images[page]),
    format: 'RGBA8888',
    size: { w: width, h: height },
    scale: 1,
    frames: [] as object[],
  }));
  for (const [index, frame] of frames.entries()) {
    const { width: w, height: h, sourceWidth, sourceHeight } = frame;
    textures[frame.page].frames.push({
      filename: frame.name,
      index,
      frame: { x: frame.x, y: frame.y, w, h },
      rotated: frame.turned,
      trimmed: true,
      spriteSourceSize: { x: frame.left, y: frame.top, w, h },
      sourceSize: { w: sourceWidth, h: sourceHeight },
      pivot: { x: frame.pivotX / sourceWidth, y: frame.pivotY / sourceHeight },
    });
  }
  return `${JSON.stringify({ textures, meta: { app: APP, version: 1, directions, fps, clips } })}\n`;
}

function toFrame(entry: z.infer<typeof frameSchema>, page: number, index: number): SpriteFrame {
  const { x, y, w, h } = entry.frame;
  const source = entry.sourceSize ?? { w, h };
  const pivot = entry.anchor ?? entry.pivot ?? { x: 0.5, y: 1 };
  return {
    name: entry.filename ?? String(index),
    page,
    x,
    y,
    width: w,
    height: h,
    turned: entry.rotated,
    left: entry.spriteSourceSize?.x ?? 0,
    top: entry.spriteSourceSize?.y ?? 0,
    sourceWidth: source.w,
    sourceHeight: source.h,
    // A share of the size does not always multiply back to the whole pixel it came from.
    pivotX: Math.fround(pivot.x * source.w),
    pivotY: Math.fround(pivot.y * source.h),
  };
}

/** Reads ours, and the JSON array, hash and multi-atlas that TexturePacker, Aseprite and their like write. */
export function parseAtlas(bytes: Uint8Array, fileName: string): Atlas {
  const json: { textures?: unknown; meta?: { app?: unknown } | null } = readVersionedJson(
    bytes,
    fileName,
    'sprite atlas',
    Infinity,
  );
  const single = json.textures ? undefined : parseParams(onePageSchema, json, fileName);
  const textures = single
    ? [{ ...single.meta, frames: single.frames }]
    : parseParams(manyPagesSchema, json, fileName).textures;
  const pages = textures.map(({ image, normalMap }) => ({ image, normalMap }));
  const entries = textures
    .flatMap((texture, page) => texture.frames.map((entry) => ({ ...entry, page })))
    .sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  const frames = entries.map((entry, index) => toFrame(entry, entry.page, index));
  if (frames.length === 0) throw new InputError(`${fileName}: the atlas has no frames.`);
  if (json.meta?.app !== APP) return { pages, frames, ...foreignOrder(json, entries), isOurs: false };
  const { version: _, ...order } = parseParams(ourMetaSchema, json, fileName).meta;
  const promised = frameCountOf(order);
  if (promised !== frames.length) {
    throw new InputError(`${fileName}: its clips need ${promised} frames, but it has ${frames.length}.`);
  }
  return { pages, frames, ...order, isOurs: true, lost: [] };
}
