import { createRaster, type Raster } from '../image/raster';
import { inlineWorkers, type Workers } from '../workers';
import type { Band, Pass } from './bands';
import { BAND_ROWS } from './rasterize';
import { CAN_SHARE } from '../shared-memory';

/** About the work that it takes to start a worker, in samples. */
const SAMPLES_PER_WORKER = 2 ** 18;
/** For the workers' copies of the meshes, where memory cannot be shared. */
const COPY_BUDGET_BYTES = 400e6;
const MAX_BLOCKING_MS = 50;

export interface Control {
  signal?: AbortSignal;
  /** Called with the share done so far, 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Canvas {
  picture: Raster;
  outcomes: Uint8Array;
  heights?: Raster<Float32Array>;
}

function bytesIn(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return typeof value === 'object' && value
    ? Object.values(value).reduce<number>((sum, part) => sum + bytesIn(part), 0)
    : 0;
}

/** Each worker asks for another band as it finishes one, so none sits idle and none keeps any state. */
export async function runPass(pass: Pass, workers: Workers, { signal, onProgress }: Control): Promise<Canvas> {
  const { width, height, samples } = pass.grid;
  const withHeights = pass.kind === 'bake' && pass.withHeights;
  const canvas: Canvas = {
    picture: pass.kind === 'measure' ? createRaster(width, height, 1, 16) : createRaster(width, height, 3, pass.bits),
    outcomes: new Uint8Array(width * height),
    heights: withHeights ? { width, height, channels: 1, data: new Float32Array(width * height) } : undefined,
  };
  const affordable = CAN_SHARE ? Infinity : Math.floor(COPY_BUDGET_BYTES / bytesIn(pass));
  const useful = Math.ceil((width * height * samples * samples) / SAMPLES_PER_WORKER);
  const laneCount = Math.max(1, Math.min(workers.size, useful, affordable));
  const collector: Collector = { canvas, signal, onProgress, mustYield: workers === inlineWorkers };
  const exchange = bandExchange(collector, Math.ceil(height / BAND_ROWS));
  try {
    await Promise.all(
      Array.from({ length: laneCount }, () => workers.run('sculpt', 'workOnPass', [pass, exchange], { signal })),
    );
  } finally {
    // A worker may hold on to the callback long after, and must not keep the pictures alive through it.
    collector.canvas = collector.onProgress = undefined;
  }
  signal?.throwIfAborted();
  return canvas;
}

interface Collector extends Control {
  canvas?: Canvas;
  /** Work done in place pauses now and then, or no timer or click could ever cancel it. */
  mustYield: boolean;
}

function bandExchange(collector: Collector, bandCount: number): (finished?: Band) => Promise<number | undefined> {
  let [handedOut, done, resumedMs] = [0, 0, performance.now()];
  return async (finished) => {
    const { canvas } = collector;
    if (finished && canvas) {
      const firstTexel = finished.index * BAND_ROWS * canvas.picture.width;
      canvas.picture.data.set(finished.data, firstTexel * canvas.picture.channels);
      canvas.outcomes.set(finished.outcomes, firstTexel);
      if (finished.heights) canvas.heights?.data.set(finished.heights, firstTexel);
      collector.onProgress?.(++done / bandCount);
    }
    if (collector.mustYield && performance.now() - resumedMs > MAX_BLOCKING_MS) {
      await new Promise((resume) => setTimeout(resume));
      resumedMs = performance.now();
    }
    return canvas && handedOut < bandCount && !collector.signal?.aborted ? handedOut++ : undefined;
  };
}
