import { modulo } from './height-rows';
import type { Tiling } from './tiling';

/** One drag of the brush. Lengths are in tile widths and y runs down, so it lands alike at any resolution. */
export interface Stroke {
  radius: number;
  /** How much one pass lifts the middle of the stroke, where black to white is 1. Negative lowers. */
  lift: number;
  points: [x: number, y: number][];
}

/** Dabs to a radius. At this spacing their ripple is too small to show in a normal map. */
const DABS_PER_RADIUS = 5;
/** What dabs of height 1 add up to along the middle of a long stroke: the integral of (1 - t²)³ is 32/35. */
const PILE = (DABS_PER_RADIUS * 32) / 35;

/** Adds a stroke to rows of heights, within black and white. Along an axis that tiles, what leaves one side comes in at the other. */
export function paintStroke(heights: Float32Array, width: number, wraps: Tiling, stroke: Stroke): void {
  const height = heights.length / width;
  const radius = stroke.radius * width;
  const span = (centre: number, count: number, wrap: boolean): number[] => {
    const [first, last] = [Math.ceil(centre - radius), Math.floor(centre + radius)];
    return wrap ? [first, Math.min(last, first + count - 1)] : [Math.max(0, first), Math.min(count - 1, last)];
  };
  for (const [u, v, weight] of dabsOf(stroke)) {
    const [centreX, centreY] = [u * width - 0.5, v * width - 0.5];
    const [left, right] = span(centreX, width, wraps.x);
    const [top, bottom] = span(centreY, height, wraps.y);
    const lift = stroke.lift * weight;
    for (let y = top; y <= bottom; y++) {
      const rowStart = modulo(y, height) * width;
      const inside = 1 - ((y - centreY) / radius) ** 2;
      for (let x = left, column = modulo(left, width); x <= right; x++, column = column + 1 < width ? column + 1 : 0) {
        const across = (x - centreX) / radius;
        const falloff = inside - across * across;
        if (falloff <= 0) continue;
        const lifted = heights[rowStart + column] + lift * falloff * falloff * falloff;
        heights[rowStart + column] = lifted < 0 ? 0 : lifted > 1 ? 1 : lifted;
      }
    }
  }
}

/** Evenly spaced along the path, however fast the pointer moved. A click alone leaves one whole bump. */
function* dabsOf({ radius, points }: Stroke): Generator<[x: number, y: number, weight: number]> {
  if (points.length === 1) yield [...points[0], 1];
  const spacing = radius / DABS_PER_RADIUS;
  let ahead = 0;
  for (let i = 1; i < points.length; i++) {
    const [[fromX, fromY], [toX, toY]] = [points[i - 1], points[i]];
    const length = Math.hypot(toX - fromX, toY - fromY);
    for (; ahead < length; ahead += spacing) {
      yield [fromX + ((toX - fromX) * ahead) / length, fromY + ((toY - fromY) * ahead) / length, 1 / PILE];
    }
    ahead -= length;
  }
}
