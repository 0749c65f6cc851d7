import type { Raster } from '../image/raster';
import { DEG_PER_ANGLE_STEP } from './angle-error';

/** Each stop doubles the angle, so one scale serves the best format and the worst. Lightness rises all the way. */
export const HEAT_STOPS: { deg: number; rgb: [number, number, number] }[] = [
  { deg: 0, rgb: [8, 8, 24] },
  { deg: 0.5, rgb: [48, 22, 104] },
  { deg: 1, rgb: [116, 34, 130] },
  { deg: 2, rgb: [186, 56, 110] },
  { deg: 4, rgb: [238, 108, 66] },
  { deg: 8, rgb: [252, 184, 74] },
  { deg: 16, rgb: [255, 250, 205] },
];

function heatColour(deg: number): number[] {
  const next = HEAT_STOPS.findIndex((stop) => stop.deg > deg);
  if (next < 0) return HEAT_STOPS[HEAT_STOPS.length - 1].rgb;
  const [from, to] = [HEAT_STOPS[next - 1], HEAT_STOPS[next]];
  const share = (deg - from.deg) / (to.deg - from.deg);
  return from.rgb.map((byte, channel) => Math.round(byte + share * (to.rgb[channel] - byte)));
}

/** `measureAngleError`'s angles as an sRGB picture, of every texel or of every `stride`th along each side. */
export function drawHeatMap(angles: Raster<Uint16Array>, stride = 1): Raster<Uint8Array> {
  const [width, height] = [angles.width, angles.height].map((side) => Math.ceil(side / stride));
  const lastStep = Math.ceil(HEAT_STOPS[HEAT_STOPS.length - 1].deg / DEG_PER_ANGLE_STEP);
  const palette = Uint32Array.from({ length: lastStep + 1 }, (_, step) => {
    const [r, g, b] = heatColour(step * DEG_PER_ANGLE_STEP);
    return r | (g << 8) | (b << 16) | (255 << 24);
  });
  const texels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      texels[y * width + x] = palette[Math.min(lastStep, angles.data[(y * angles.width + x) * stride])];
    }
  }
  return { width, height, channels: 4, data: new Uint8Array(texels.buffer) };
}
