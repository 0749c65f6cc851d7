import type { Raster } from '../image/raster';
import { MIN_NORMAL_Z } from '../normals/layouts';
import { decodePoints, type Vectors } from './decode';
import type { Encoding } from './findings';
import { readRun } from './samples';

const REGIONS_PER_SIDE = 4;
const RUNS_PER_REGION = 16;
const MAX_RUN_PX = 256;
/** A lean that shows as a whole face turning lighter or darker. Overlapping roof tiles lean by 5° on purpose. */
const MIN_TILT_DEG = 6;

export type Vector = [number, number, number];

export interface Lean {
  meanNormal: Vector;
  angleDeg: number;
  /** Whether the whole map leans that way, and not just its mean, as that of a dome's flank or a sprite may. */
  tilted: boolean;
}

function meanNormal({ x, y, z, lengths }: Vectors): Vector {
  const sum: Vector = [0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    const scale = 1 / (lengths[i] || 1);
    sum[0] += x[i] * scale;
    sum[1] += y[i] * scale;
    sum[2] += z[i] * scale;
  }
  const length = Math.hypot(...sum);
  return length > 0 ? [sum[0] / length, sum[1] / length, sum[2] / length] : [0, 0, 1];
}

/** Along a unit direction. */
function meanSlope({ x, y, z }: Vectors, alongX: number, alongY: number): number {
  return (
    x.reduce((sum, value, i) => sum + (value * alongX + y[i] * alongY) / Math.max(z[i], MIN_NORMAL_Z), 0) / x.length
  );
}

export function measureLean(map: Raster, encoding: Encoding, vectors: Vectors): Lean {
  const mean = meanNormal(vectors);
  const sine = Math.hypot(mean[0], mean[1]);
  const angleDeg = (Math.atan2(sine, mean[2]) * 180) / Math.PI;
  const leansAlong = ([x, y]: Vector): boolean => (x * mean[0] + y * mean[1]) / sine > sine / 3;
  // Shingles face one way on average, but their steep edges bring the surface back to where it began.
  const climbs = meanSlope(vectors, mean[0] / sine, mean[1] / sine) > sine / mean[2] / 2;
  const regions = angleDeg > MIN_TILT_DEG && climbs ? regionMeans(map, encoding) : [];
  return { meanNormal: mean, angleDeg, tilted: regions.filter(leansAlong).length > 0.8 * regions.length };
}

function regionMeans(map: Raster, encoding: Encoding): Vector[] {
  const run = Math.max(1, Math.min(MAX_RUN_PX, Math.floor(map.width / REGIONS_PER_SIDE / 2)));
  const rgba = new Float32Array(RUNS_PER_REGION * run * 4);
  const means: Vector[] = [];
  for (let row = 0; row < REGIONS_PER_SIDE; row++) {
    for (let column = 0; column < REGIONS_PER_SIDE; column++) {
      for (let i = 0; i < RUNS_PER_REGION; i++) {
        const x = Math.floor(((column + ((i * 0.618) % 1)) / REGIONS_PER_SIDE) * (map.width - run));
        const y = Math.floor(((row + i / RUNS_PER_REGION) / REGIONS_PER_SIDE) * map.height);
        readRun(map, x, y, run, rgba.subarray(i * run * 4));
      }
      const vectors = decodePoints(rgba, encoding);
      if (vectors.x.length > 0) means.push(meanNormal(vectors));
    }
  }
  return means;
}
