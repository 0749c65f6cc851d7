import type { PreparedRelief } from './relief';

export const LINES = 256;
export const RAYS_PER_LINE = 128;
export const RAY_COUNT = LINES * RAYS_PER_LINE;

/**
 * Where the measured rays cross the polygon: evenly along lines that run away from the viewer, each one tile long.
 * All is in texels, with y down and texel centres at whole numbers.
 */
export interface RayLines {
  /** A unit vector along the lines. */
  direction: [number, number];
  length: number;
  /** The relief's whole depth, as a distance along a line. */
  depth: number;
  /** Each starts on a texel centre. Its first ray is `lead` further on. */
  lines: { x: number; y: number; lead: number }[];
}

export function layRays({ heights: { width, height }, depthTexels }: PreparedRelief, azimuthDeg: number): RayLines {
  const azimuthRad = (azimuthDeg * Math.PI) / 180;
  // With no depth nothing shifts, and any direction serves.
  const [depthX, depthY] = depthTexels[0] > 0 ? depthTexels : [1, 1];
  const slide = [-Math.cos(azimuthRad) * depthX, Math.sin(azimuthRad) * depthY];
  const depth = Math.hypot(...slide);
  const direction: RayLines['direction'] = [slide[0] / depth, slide[1] / depth];
  const length = 1 / Math.hypot(direction[0] / width, direction[1] / height);
  // Multiples of irrational numbers spread evenly and never fall into step with a regular pattern, as a grid would.
  const lines = Array.from({ length: LINES }, (_, line) => {
    const spread = (irrational: number): number => ((line + 0.5) * irrational) % 1;
    return {
      x: Math.floor(spread(Math.SQRT2) * width),
      y: Math.floor(spread((1 + Math.sqrt(5)) / 2) * height),
      lead: (spread(Math.sqrt(3)) * length) / RAYS_PER_LINE,
    };
  });
  return { direction, length, depth: depthTexels[0] > 0 ? depth : 0, lines };
}
