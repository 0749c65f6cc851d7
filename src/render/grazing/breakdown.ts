import type { WebGLRenderer } from 'three';
import { type BreakdownPoint, MEASURED, perTechnique } from '../../core/grazing/curve';
import { layRays, RAY_COUNT } from '../../core/grazing/rays';
import { meanErrorDeg, traceRelief } from '../../core/grazing/trace';
import type { Raster } from '../../core/image/raster';
import { inlineWorkers, type Workers } from '../../core/workers';
import { RaySheet } from './ray-sheet';

export interface BreakdownOptions {
  /** From black to white, in tile widths. 0.04 unless given. */
  depth?: number;
  /** From the surface's normal, each at least 0 and below 90. Every 5° up to 85° unless given. */
  anglesDeg?: readonly number[];
  /** The way the viewer leans: 0 is towards the image's right, and 90 towards its top. */
  azimuthDeg?: number;
  /** The formula that `normalErrorDeg.parallax` measures. */
  parallax?: 'parallax' | 'parallaxUrp';
  /** Stops the measurement, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Given each entry as soon as it is known. */
  onPoint?: (point: BreakdownPoint) => void;
}

/**
 * How far each technique's normals are from the true relief's, for an endlessly tiled surface seen orthographically
 * at each angle. The renderer may go on drawing meanwhile, and is left as it was found.
 */
export async function measureBreakdown(
  renderer: WebGLRenderer,
  heights: Raster,
  { signal, onPoint, ...options }: BreakdownOptions = {},
  workers: Workers = inlineWorkers,
): Promise<BreakdownPoint[]> {
  const { parseBreakdownInput } = await import('../../core/grazing/options');
  const { depth, anglesDeg, azimuthDeg, parallax } = parseBreakdownInput(heights, options);
  checkContext(renderer);
  const { maxTextureSize } = renderer.capabilities;
  const relief = await workers.run('grazing', 'prepareRelief', [heights, depth, maxTextureSize, azimuthDeg], {
    signal,
  });
  const rays = layRays(relief, azimuthDeg);
  const techniques = MEASURED.map((technique) => (technique === 'parallax' ? parallax : technique));
  const sheet = new RaySheet(relief, rays, techniques);
  const curve: BreakdownPoint[] = [];
  try {
    await sheet.compile(renderer).finally(() => checkContext(renderer));
    for (const angleDeg of anglesDeg) {
      signal?.throwIfAborted();
      const drawing = sheet.draw(renderer, angleDeg, azimuthDeg);
      const truth = traceRelief(relief, rays, angleDeg);
      const drawn = await drawing.finally(() => checkContext(renderer));
      signal?.throwIfAborted();
      const normalErrorDeg = perTechnique((_, index) =>
        meanErrorDeg(relief, truth, drawn.subarray(4 * RAY_COUNT * index)),
      );
      const point = { angleDeg, hidden: truth.hidden, normalErrorDeg };
      curve.push(point);
      onPoint?.(point);
    }
  } finally {
    sheet.dispose();
  }
  return curve;
}

/** Either fault would read back as zeros, and so as a wrong figure. */
function checkContext(renderer: WebGLRenderer): void {
  if (renderer.getContext().isContextLost()) throw new Error('The WebGL context was lost during the measurement.');
  if (!renderer.extensions.has('EXT_color_buffer_float')) {
    throw new Error('The measurement needs float render targets (EXT_color_buffer_float), which this GPU lacks.');
  }
}
