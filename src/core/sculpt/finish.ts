import { DEG_PER_ANGLE_STEP } from '../compress/angle-error';
import { drawHeatMap } from '../compress/heat-map';
import type { Raster } from '../image/raster';
import { EMPTY, HIT, MISSED, REVERSED } from './packet';
import { OUTCOME_BITS, OVERLAPPED } from './rasterize';
import type { Canvas } from './run-pass';
import { spread } from './spread';
import { type Surface, uvArea } from './surface';

export interface TexelCounts {
  /** Inside the UV islands. The rest are among these. */
  covered: number;
  /** Their rays met nothing, so they hold the simple mesh's own normal. */
  missed: number;
  /** Their rays met only the back of the sculpt, whose normal was turned round. */
  reversed: number;
  /** Under more than one triangle. */
  overlapped: number;
}

export interface SculptHeights {
  /** 16-bit grey, from the lowest point of the sculpt to the highest. */
  map: Raster<Uint16Array>;
  /** What black and white stand for: scene units above the simple mesh. */
  low: number;
  high: number;
  /** Black to white in tile widths, as a material's `depth`. */
  depth: number;
}

export interface FinishedCanvas {
  picture: Raster;
  outcomes: Uint8Array;
  texels: TexelCounts;
  heights?: Omit<SculptHeights, 'depth'>;
}

/** Counts the texels, scales the heights and adds the margin. */
export function finishCanvas({ picture, outcomes, heights }: Canvas, margin: number): FinishedCanvas {
  const counts = new Float64Array(8);
  const isKnown = new Uint8Array(outcomes.length);
  for (let i = 0; i < outcomes.length; i++) {
    counts[outcomes[i]]++;
    isKnown[i] = outcomes[i] === EMPTY ? 0 : 1;
  }
  const countOf = (outcome: number): number => counts[outcome] + counts[outcome | OVERLAPPED];
  const texels = {
    covered: outcomes.length - counts[EMPTY],
    missed: countOf(MISSED),
    reversed: countOf(REVERSED),
    overlapped: counts.subarray(OVERLAPPED).reduce((sum, count) => sum + count),
  };
  const scaled = heights && scaleHeights(heights, outcomes);
  if (margin > 0) spread(scaled ? [picture, scaled.map] : [picture], isKnown, margin);
  return { picture, outcomes, texels, heights: scaled };
}

function scaleHeights(
  { width, height, data }: Raster<Float32Array>,
  outcomes: Uint8Array,
): Omit<SculptHeights, 'depth'> {
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < data.length; i++) {
    if ((outcomes[i] & OUTCOME_BITS) < HIT) continue;
    if (data[i] < low) low = data[i];
    if (data[i] > high) high = data[i];
  }
  const levels = new Uint16Array(data.length);
  const scale = high > low ? 65535 / (high - low) : 0;
  for (let i = 0; i < data.length; i++) levels[i] = Math.max(0, Math.min(65535, 65535.5 - (high - data[i]) * scale));
  return { map: { width, height, channels: 1, data: levels }, low, high };
}

/** The mean length in the scene of one whole width of a map whose texels are square. */
export function tileWidthOf({ positions: p, uvs }: Surface, aspect: number): number {
  let [sceneArea, tileArea] = [0, 0];
  for (let triangle = 0, i = 0; i < p.length; triangle++, i += 9) {
    const [ax, ay, az] = [p[i + 3] - p[i], p[i + 4] - p[i + 1], p[i + 5] - p[i + 2]];
    const [bx, by, bz] = [p[i + 6] - p[i], p[i + 7] - p[i + 1], p[i + 8] - p[i + 2]];
    const area = Math.hypot(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx) / 2;
    const tiles = Math.abs(uvArea(uvs, triangle));
    if (!(area > 0 && tiles > 0)) continue;
    sceneArea += area;
    tileArea += tiles;
  }
  return Math.sqrt((sceneArea / tileArea) * aspect);
}

/** A `measure` pass as a picture, and its mean over the texels that found the sculpt. */
export function summariseError(canvas: Canvas, margin: number): { meanDeg: number; heatMap: Raster<Uint8Array> } {
  const { picture, outcomes } = finishCanvas(canvas, margin);
  let [sum, count] = [0, 0];
  for (let i = 0; i < outcomes.length; i++) {
    if ((outcomes[i] & OUTCOME_BITS) < HIT) continue;
    sum += picture.data[i];
    count++;
  }
  return { meanDeg: (sum / (count || 1)) * DEG_PER_ANGLE_STEP, heatMap: drawHeatMap(picture as Raster<Uint16Array>) };
}

export const COVERAGE_COLOURS = {
  empty: [0, 0, 0],
  baked: [150, 150, 150],
  overlapped: [70, 130, 230],
  reversed: [250, 200, 40],
  missed: [255, 0, 0],
};

/** What became of each texel, in `COVERAGE_COLOURS`. */
export function drawCoverage(outcomes: Uint8Array, width: number): Raster<Uint8Array> {
  const { empty, missed, baked, reversed, overlapped } = COVERAGE_COLOURS;
  const palette = [empty, missed, baked, reversed, empty, missed, overlapped, reversed].flat();
  const data = new Uint8Array(outcomes.length * 3);
  for (let i = 0; i < outcomes.length; i++) {
    for (let k = 0; k < 3; k++) data[i * 3 + k] = palette[outcomes[i] * 3 + k];
  }
  return { width, height: outcomes.length / width, channels: 3, data };
}
