import { mix, saturate } from './shapes';

/** sRGB in 0..1. Colours are mixed as stored, the way a paint program does. */
export type Rgb = readonly [number, number, number];

export const rgb = (hex: number): Rgb => [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];

export function blend(under: Rgb, over: Rgb, opacity: number): Rgb {
  const share = saturate(opacity);
  return [mix(under[0], over[0], share), mix(under[1], over[1], share), mix(under[2], over[2], share)];
}

export const shade = (color: Rgb, gain: number): Rgb => [color[0] * gain, color[1] * gain, color[2] * gain];

/** The colour at `position`, 0..1, along evenly spaced stops. */
export function gradient(stops: readonly Rgb[], position: number): Rgb {
  const along = saturate(position) * (stops.length - 1);
  const index = Math.min(Math.floor(along), stops.length - 2);
  return blend(stops[index], stops[index + 1], along - index);
}
