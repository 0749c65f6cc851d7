import { type WebGLRenderer, WebGLRenderTarget } from 'three';
import { drawOffscreen, gpuIdle } from './offscreen';

/** The wait for the GPU is polled every few milliseconds, so a batch has to last several times that. */
const BATCH_MS = 40;
const MAX_BATCH = 256;

/** What one call of `draw` costs at this size, from its first command to its last pixel. It never stalls the page. */
export async function measureFrameCostMs(
  renderer: WebGLRenderer,
  [width, height]: readonly [number, number],
  draw: () => void,
  signal?: AbortSignal,
): Promise<number> {
  const target = new WebGLRenderTarget(width, height);
  const timeMs = async (frames: number): Promise<number> => {
    signal?.throwIfAborted();
    const start = performance.now();
    drawOffscreen(renderer, target, () => {
      for (let frame = 0; frame < frames; frame++) {
        renderer.clear();
        draw();
      }
    });
    await gpuIdle(renderer, target);
    return performance.now() - start;
  };
  try {
    // The first frame compiles, and waits for whatever was queued before it.
    await timeMs(1);
    for (let frames = 1; ; frames *= 4) {
      const elapsedMs = await timeMs(frames);
      if (elapsedMs >= BATCH_MS || frames >= MAX_BATCH) return elapsedMs / frames;
    }
  } finally {
    target.dispose();
  }
}
