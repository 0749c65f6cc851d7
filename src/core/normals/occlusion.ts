import { checkRaster } from '../image/check-raster';
import { createRaster, type Raster, sampleMax } from '../image/raster';
import { parseParams } from '../params';
import { type OcclusionOptions, occlusionSchema } from './bake-schema';
import { heightField, heightWindow, risePerUnit } from './height-rows';

/** Sixteen steps that land on whole texels, so that a plane is sampled exactly. */
const HEADINGS = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
].flatMap(([x, y]) => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
]);
const SAMPLES_PER_HEADING = 8;

interface Heading {
  /** A unit vector, y down. */
  x: number;
  y: number;
  /** Its share of the circle. */
  weight: number;
  samples: { dx: number; dy: number; toTangent: number }[];
}

/**
 * The cosine-weighted share of the sky that each texel sees, as grey: white is open. A plane is white at any tilt.
 * `rows` limits the result to a band, so that workers can share one image.
 */
export function bakeOcclusionMap(heights: Raster, options: OcclusionOptions = {}, rows?: [number, number]): Raster {
  checkRaster(heights, 'bakeOcclusionMap');
  const settings = parseParams(occlusionSchema, options, 'bakeOcclusionMap options');
  const { width } = heights;
  const [firstY, endY] = rows ?? [0, heights.height];
  const field = heightField(heights, settings);
  const rise = risePerUnit(field, settings.depth);
  const reach = Math.max(2, Math.round(settings.radius * width));
  const headings = planHeadings(reach, rise);
  const nextRows = heightWindow(field, firstY, reach);
  const map = createRaster(width, endY - firstY, 1, settings.bits);
  const max = sampleMax(map.data);
  const [slopeX, slopeY, horizon, hidden] = Array.from({ length: 4 }, () => new Float32Array(width));
  for (let y = 0; y < map.height; y++) {
    const around = nextRows();
    const shifted = (dx: number, dy: number): Float32Array => around[reach + dy].subarray(reach + dx);
    const centre = shifted(0, 0);
    difference(shifted(1, 0), shifted(-1, 0), rise / 2, slopeX);
    difference(shifted(0, 1), shifted(0, -1), rise / 2, slopeY);
    hidden.fill(0);
    for (const heading of headings) {
      const lines = heading.samples.map(({ dx, dy }) => shifted(dx, dy));
      findHorizon(centre, lines, heading, horizon);
      addHidden(slopeX, slopeY, horizon, heading, hidden);
    }
    for (let x = 0; x < width; x++) {
      const open = 1 - hidden[x] / Math.sqrt(1 + slopeX[x] * slopeX[x] + slopeY[x] * slopeY[x]);
      map.data[y * width + x] = Math.min(1, Math.max(0, open)) * max + 0.5;
    }
  }
  return map;
}

function planHeadings(reach: number, rise: number): Heading[] {
  const angles = HEADINGS.map(([x, y]) => Math.atan2(y, x));
  return HEADINGS.map(([x, y], index) => {
    const length = Math.hypot(x, y);
    const mostSteps = Math.max(1, Math.floor(reach / length));
    const gaps = angles.map((angle) => Math.acos(Math.cos(angle - angles[index]))).sort((a, b) => a - b);
    // Ever wider apart, and differently for each heading, so that a hard edge casts no row of ghosts.
    const stagger = (index * 0.618034) % 1;
    const samples = Array.from({ length: SAMPLES_PER_HEADING }, (_, i) => {
      const steps = Math.ceil(mostSteps * ((i + stagger) / (SAMPLES_PER_HEADING - 1 + stagger)) ** 2.5) || 1;
      return { dx: steps * x, dy: steps * y, toTangent: rise / (steps * length) };
    });
    return { x: x / length, y: y / length, weight: (gaps[1] + gaps[2]) / (4 * Math.PI), samples };
  });
}

function difference(a: Float32Array, b: Float32Array, scale: number, out: Float32Array): void {
  for (let x = 0; x < out.length; x++) out[x] = (a[x] - b[x]) * scale;
}

/** With no branch to mispredict, and none of `Math.max`'s care for NaN. */
function larger(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) * 0.5;
}

/** The tangent of the highest elevation along a heading. */
function findHorizon(centre: Float32Array, lines: Float32Array[], { samples }: Heading, out: Float32Array): void {
  const [a, b, c, d, e, f, g, h] = lines;
  const [ka, kb, kc, kd, ke, kf, kg, kh] = Float64Array.from(samples, (sample) => sample.toTangent);
  for (let x = 0; x < out.length; x++) {
    const own = centre[x];
    const near = larger(larger((a[x] - own) * ka, (b[x] - own) * kb), larger((c[x] - own) * kc, (d[x] - own) * kd));
    const far = larger(larger((e[x] - own) * ke, (f[x] - own) * kf), larger((g[x] - own) * kg, (h[x] - own) * kh));
    out[x] = larger(near, far);
  }
}

/** The angle, 0 to π, of a vector with y ≥ 0, to 1e-4 radians. `Math.atan2` would take most of the whole bake's time. */
function angleOf(x: number, y: number): number {
  // Turned by 45°, the vector's tangent lies in -1..1, where a short polynomial fits.
  const t = (y - Math.abs(x)) / (y + Math.abs(x));
  const square = t * t;
  const acute = Math.PI / 4 + t * (0.999215 + square * (-0.321182 + square * (0.146277 - 0.038993 * square)));
  return x < 0 ? Math.PI - acute : acute;
}

/**
 * Above a horizon at elevation e, a surface that rises by s along the heading sees cos²e - s (π/2 - e - sin e cos e),
 * times its normal's Z. This adds what the horizon takes away from the value for the surface's own plane.
 */
function addHidden(
  slopeX: Float32Array,
  slopeY: Float32Array,
  horizon: Float32Array,
  { x: headingX, y: headingY, weight }: Heading,
  hidden: Float32Array,
): void {
  for (let x = 0; x < hidden.length; x++) {
    const slope = slopeX[x] * headingX + slopeY[x] * headingY;
    const tangent = larger(horizon[x], slope);
    const gap = tangent - slope;
    const planeToHorizon = angleOf(1 + slope * tangent, gap);
    hidden[x] += weight * ((tangent * gap) / (1 + tangent * tangent) - slope * planeToHorizon);
  }
}
