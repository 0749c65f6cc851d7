import type { Raster } from '../image/raster';
import { type Clip, STILL_CLIP } from './model';

/** One picture of a sheet. All in colour pixels, from the top left. */
export interface SpriteFrame {
  name: string;
  page: number;
  /** Where it lies on its page. */
  x: number;
  y: number;
  /** The trimmed picture's size, before any turning. */
  width: number;
  height: number;
  /** Packed turned 90° clockwise, so that on the page it is `height` wide. */
  turned: boolean;
  /** Where the trimmed picture lies in the whole one. */
  left: number;
  top: number;
  sourceWidth: number;
  sourceHeight: number;
  /** The point of the whole picture that stands at the sprite's position. */
  pivotX: number;
  pivotY: number;
}

/** How baked frames are ordered: by clip, then by moment, then by direction. */
export interface SheetOrder {
  directions: number;
  clips: Clip[];
  fps: number;
}

export interface SpriteSheet extends SheetOrder {
  name: string;
  frames: SpriteFrame[];
  /** RGBA. */
  pages: Raster<Uint8Array>[];
  /**
   * One for each colour page, at any size: screen-space XYZ, green up, as each frame stands unturned. A function is
   * called only once lighting needs them. Without any, the sheet is lit as if it had no shape.
   */
  normals?: Raster<Uint8Array>[] | (() => Promise<Raster<Uint8Array>[]>);
}

export const DEFAULT_FPS = 12;
export const FLAT_NORMAL = [128, 128, 255] as const;

/** Frames with no directions and no clips are one animation. */
export function plainOrder(frameCount: number): SheetOrder {
  return { directions: 1, clips: [{ name: STILL_CLIP, frames: frameCount }], fps: DEFAULT_FPS };
}

export function frameCountOf({ directions, clips }: Omit<SheetOrder, 'fps'>): number {
  return directions * clips.reduce((sum, { frames }) => sum + frames, 0);
}

/** The index of a frame. Direction and frame wrap round, and an unknown clip is an error. */
export function frameIndex(sheet: SheetOrder, direction: number, frame = 0, clip = sheet.clips[0].name): number {
  const wrap = (value: number, count: number): number => ((Math.floor(value) % count) + count) % count;
  let start = 0;
  for (const { name, frames } of sheet.clips) {
    if (name === clip) return (start + wrap(frame, frames)) * sheet.directions + wrap(direction, sheet.directions);
    start += frames;
  }
  throw new RangeError(`There is no clip "${clip}"; allowed: ${sheet.clips.map(({ name }) => name).join(', ')}.`);
}

/** The frame's size as it lies on its page. */
export function sizeOnPage({ width, height, turned }: SpriteFrame): [number, number] {
  return turned ? [height, width] : [width, height];
}

/** The page's pixel index of each pixel of the trimmed, unturned frame: `start + x·stepX + y·stepY`. */
export function walkFrame(frame: SpriteFrame, pageWidth: number): { start: number; stepX: number; stepY: number } {
  const corner = frame.y * pageWidth + frame.x;
  return frame.turned
    ? { start: corner + frame.height - 1, stepX: pageWidth, stepY: -1 }
    : { start: corner, stepX: 1, stepY: pageWidth };
}

export async function normalPagesOf({ normals }: SpriteSheet): Promise<Raster<Uint8Array>[] | undefined> {
  return typeof normals === 'function' ? normals() : normals;
}
