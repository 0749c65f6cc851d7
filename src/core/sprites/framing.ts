import { InputError } from '../errors';
import { COS_TILT, SIN_TILT, SUN_WORLD, type Vec3 } from './camera';
import type { SpriteModel } from './model';
import { DEFAULT_MESH_SIZE_PX, DEFAULT_PIXELS_PER_VOXEL, type SpriteBakeSettings } from './schema';

const MAX_FRAME_SIDE_PX = 2048;

/** The picture that holds a model in every pose and direction, shadow included. All in pixels, and even. */
export interface Framing {
  /** Pixels per model unit. */
  scale: number;
  width: number;
  height: number;
  pivotX: number;
  pivotY: number;
  shadowSigma: number;
}

/** Slides a world vector along the sun's rays to the ground. Z is kept, to tell the top of a thing from its bottom. */
export function alongSun([x, y, z]: Vec3): Vec3 {
  return [x - (z * SUN_WORLD[0]) / SUN_WORLD[2], y - (z * SUN_WORLD[1]) / SUN_WORLD[2], z];
}

const evenAbove = (value: number): number => 2 * Math.ceil(value / 2);

function framingAt({ reach: { radius, bottom, top } }: SpriteModel, scale: number, hasShadow: boolean): Framing {
  const shadowSigma = Math.max(0.7, (scale * Math.max(2 * radius, top)) / 60);
  const margin = hasShadow ? 2.5 * shadowSigma : 0;
  const reachPx = (units: number): number => Math.max(0, evenAbove(units * scale + margin));
  const castX = hasShadow ? alongSun([0, 0, 1])[0] : 0;
  const pivotX = reachPx(radius - castX * Math.min(0, bottom));
  const pivotY = reachPx(radius * SIN_TILT + Math.max(0, top) * COS_TILT);
  const width = Math.max(2, pivotX + reachPx(radius + castX * Math.max(0, top)));
  const height = Math.max(2, pivotY + reachPx(radius * SIN_TILT - Math.min(0, bottom) * COS_TILT));
  return { scale, width, height, pivotX, pivotY, shadowSigma };
}

/** The largest scale whose frames fit. Rounding makes the size a staircase in the scale, so it is found by halving. */
function scaleToFit(model: SpriteModel, size: number, hasShadow: boolean): number {
  const { radius, bottom, top } = model.reach;
  let [fits, tooLarge] = [0, (2 * size) / Math.max(radius, top - bottom)];
  for (let step = 0; step < 30; step++) {
    const scale = (fits + tooLarge) / 2;
    const { width, height } = framingAt(model, scale, hasShadow);
    if (Math.max(width, height) <= size) fits = scale;
    else tooLarge = scale;
  }
  return fits;
}

export function frameModel(model: SpriteModel, name: string, { scale, size, shadow }: SpriteBakeSettings): Framing {
  if (scale !== undefined && size !== undefined) throw new InputError('Give either a scale or a size, not both.');
  const fit = (sidePx: number): number => scaleToFit(model, sidePx, shadow);
  const byDefault = (): number =>
    model.unit === 'metre'
      ? fit(DEFAULT_MESH_SIZE_PX)
      : Math.max(1, Math.min(DEFAULT_PIXELS_PER_VOXEL, Math.floor(fit(MAX_FRAME_SIDE_PX))));
  const framing = framingAt(model, scale ?? (size === undefined ? byDefault() : fit(size)), shadow);
  if (Math.max(framing.width, framing.height) > MAX_FRAME_SIDE_PX) {
    throw new InputError(
      `${name}: its frames would be ${framing.width} × ${framing.height}; the limit is ${MAX_FRAME_SIDE_PX} px a side. Lower the scale, or give a size.`,
    );
  }
  return framing;
}
