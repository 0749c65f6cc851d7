import { modulo } from '../normals/height-rows';
import { heightAt } from './height-grid';
import { RAY_COUNT, RAYS_PER_LINE, type RayLines } from './rays';
import type { PreparedRelief } from './relief';

/** A ray that skims this many tiles without a hit is stopped where it is. */
const MAX_SKIM_TILES = 32;

export interface Truth {
  hidden: number;
  /** For each ray, line by line, the index of the texel that it meets first. */
  texels: Int32Array;
}

/**
 * What the true relief shows, with no shader and no march. The ray through a point of the relief crossed the polygon
 * at `entry`. Walking away from the viewer, a point is seen exactly when its entry is beyond all those before it.
 */
export function traceRelief(relief: PreparedRelief, rays: RayLines, angleDeg: number): Truth {
  const { heights, lowest, highest } = relief;
  const { width, height } = heights;
  const [dx, dy] = rays.direction;
  const slide = rays.depth * Math.tan((angleDeg * Math.PI) / 180);
  // Along an axis the relief is straight between texel centres, so a step of one texel is exact.
  const stride = Math.abs(dx * dy) < 1e-9 ? 1 : 0.5;
  const spacing = rays.length / RAYS_PER_LINE;
  const start = Math.floor((1 - highest) * slide) - 1;
  const skim = Math.min((highest - lowest) * slide, MAX_SKIM_TILES * rays.length);
  const tileSteps = Math.ceil(rays.length / stride);
  // Only a point with the whole skim before it has met all that could hide it.
  const steps = Math.ceil((skim + 2) / stride) + tileSteps;
  const texels = new Int32Array(RAY_COUNT);
  let hiddenSteps = 0;

  rays.lines.forEach((line, index) => {
    const texelAt = (along: number): number =>
      modulo(Math.round(line.y + dy * along), height) * width + modulo(Math.round(line.x + dx * along), width);
    let x = modulo(line.x + dx * start, width);
    let y = modulo(line.y + dy * start, height);
    let entry = start - (1 - heightAt(heights, x, y)) * slide;
    let horizon = entry;
    let ray = 0;
    let shadeSteps = 0;
    let isDeep = false;
    for (let step = 1; step <= steps; step++) {
      x = wrapOnce(x + dx * stride, width);
      y = wrapOnce(y + dy * stride, height);
      const along = start + step * stride;
      const before = entry;
      entry = along - (1 - heightAt(heights, x, y)) * slide;
      if (step > steps - tileSteps) shadeSteps += entry > horizon ? (horizon - before) / (entry - before) : 1;
      isDeep ||= horizon - entry > relief.rounding * slide;
      if (entry <= horizon) continue;
      // A shade no deeper than the image's rounding is the terraces of a stored slope, and no feature of the relief.
      if (isDeep) hiddenSteps += shadeSteps;
      shadeSteps = 0;
      isDeep = false;
      horizon = entry;
      for (; ray < RAYS_PER_LINE && line.lead + ray * spacing <= entry; ray++) {
        const overshoot = (entry - line.lead - ray * spacing) / (entry - before);
        texels[index * RAYS_PER_LINE + ray] = texelAt(along - overshoot * stride);
      }
    }
    if (isDeep) hiddenSteps += shadeSteps;
    texels.fill(texelAt(start + steps * stride), index * RAYS_PER_LINE + ray, (index + 1) * RAYS_PER_LINE);
  });
  return { hidden: hiddenSteps / (tileSteps * rays.lines.length), texels };
}

/** Several times quicker than a remainder. */
function wrapOnce(value: number, period: number): number {
  if (value < 0) return value + period;
  return value >= period ? value - period : value;
}

/** The mean angle between the truth's normals and those that a technique drew, as XYZW for each ray. */
export function meanErrorDeg({ normals }: PreparedRelief, { texels }: Truth, drawn: Float32Array): number {
  let sumRad = 0;
  for (let ray = 0; ray < texels.length; ray++) {
    const x = 2 * normals[2 * texels[ray]] - 1;
    const y = 2 * normals[2 * texels[ray] + 1] - 1;
    const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
    // From the chord, because the arc cosine of a dot product is coarse near zero.
    const chord = Math.sqrt((drawn[4 * ray] - x) ** 2 + (drawn[4 * ray + 1] - y) ** 2 + (drawn[4 * ray + 2] - z) ** 2);
    sumRad += 2 * Math.asin(Math.min(1, chord / 2));
  }
  return ((sumRad / texels.length) * 180) / Math.PI;
}
