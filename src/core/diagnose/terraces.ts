import { copySamples, type Raster } from '../image/raster';
import { decodeRow } from './decode';
import type { Encoding } from './findings';
import { channelOf, readRun, scatter } from './samples';
import { median } from './statistics';

const LINES_PER_AXIS = 48;
const LINE_PX = 512;
/** Below this share of the image, a few steps are just a few steps. */
const MIN_SHARE = 0.1;
/** A flight of stairs that someone modelled has fewer steps than this on the lines read. */
const MIN_STEPS = 100;

export interface Terraces {
  /** The share of the image that they cover. */
  share: number;
  widthPx: number;
}

/** Slopes that 8 bits cut into steps: level treads between risers of exactly one level, all going one way. */
export function findHeightTerraces(heights: Raster): Terraces | undefined {
  const lines = sampleLines(heights).map(({ rgba }) => {
    const values = channelOf(rgba, 0);
    return values.subarray(1).map((value, i) => (value - values[i]) * 255);
  });
  return findStairs(lines, 0.1, (peak, width) => width === 1 && Math.abs(peak - 1) < 0.1);
}

/** The same, once baked: flat treads between lines as wide as the baker's filter, steep enough (1°) to show. */
export function findNormalTerraces(map: Raster, encoding: Encoding): Terraces | undefined {
  const lines = sampleLines(map).map(({ rgba, axis }) => {
    decodeRow(rgba, encoding);
    return channelOf(rgba, axis);
  });
  return findStairs(lines, 1.5 / 255, (peak, width) => width <= 4 && peak > 0.018);
}

/** Stretches of rows (axis 0) and of columns (axis 1). */
function sampleLines(image: Raster): { axis: number; rgba: Float32Array }[] {
  return [0, 1].flatMap((axis) => {
    const [along, across] = axis === 0 ? [image.width, image.height] : [image.height, image.width];
    const length = Math.min(LINE_PX, along);
    const starts = along - length + 1;
    return Array.from({ length: Math.min(LINES_PER_AXIS, across) }, (_, i) => {
      const cell = scatter(i, starts, across);
      const [start, line] = [cell % starts, Math.floor(cell / starts)];
      const rgba = new Float32Array(length * 4);
      if (axis === 0) readRun(image, start, line, length, rgba);
      else readRun(columnOf(image, line, start, length), 0, 0, length, rgba);
      return { axis, rgba };
    });
  });
}

function columnOf(image: Raster, x: number, top: number, length: number): Raster {
  const { width, channels, data } = image;
  const column = copySamples(image, length * channels);
  for (let y = 0; y < length; y++) {
    for (let c = 0; c < channels; c++) column[y * channels + c] = data[((top + y) * width + x) * channels + c];
  }
  return { ...image, width: length, height: 1, data: column };
}

/** Treads between risers of one sign count for; those between opposite risers, as in grooves and noise, against. */
function findStairs(
  lines: Float32Array[],
  flat: number,
  isRiser: (peak: number, width: number) => boolean,
): Terraces | undefined {
  const widths: number[] = [];
  let [covered, total] = [0, 0];
  for (const slopes of lines) {
    total += slopes.length;
    let [lastSign, lastStart, lastEnd] = [0, 0, 0];
    for (let i = 0; i < slopes.length; ) {
      const start = i;
      const sign = Math.sign(slopes[i]);
      let peak = 0;
      while (slopes[i] * sign > flat) peak = Math.max(peak, slopes[i++] * sign);
      if (i === start) {
        i++;
        continue;
      }
      const riser = isRiser(peak, i - start) ? sign : 0;
      if (riser * lastSign !== 0 && start - lastStart >= 3 && start > lastEnd) {
        covered += (start - lastStart) * riser * lastSign;
        if (riser === lastSign) widths.push(start - lastStart);
      }
      lastSign = riser;
      lastStart = start;
      lastEnd = i;
    }
  }
  const share = covered / total;
  return share > MIN_SHARE && widths.length >= MIN_STEPS
    ? { share, widthPx: median(Float32Array.from(widths)) }
    : undefined;
}
