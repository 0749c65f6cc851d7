import { copySamples, type Raster } from '../image/raster';
import { detectTiling, type Tiling } from '../normals/tiling';
import type { Finding } from './findings';

/** The blend fades out over this share of the image on each side. */
const BLEND_SHARE = 1 / 16;

/** Atlases, sprites, decals and crops are not meant to tile. So a seam is a fault only on a map that is (`tiled`). */
export function checkSeams(
  image: Raster,
  channels: number[],
  tiled: boolean,
): { findings: Finding[]; notes: string[] } {
  const { x, y } = seamless(image, channels);
  if (x && y) return { findings: [], notes: [] };
  const edges = [!x && 'its left and right edges', !y && 'its top and bottom edges'].filter(Boolean).join(', and ');
  const evidence = `It does not tile: ${edges} differ by more than the lines beside them do.`;
  if (!tiled) return { findings: [], notes: [`${evidence} That matters only if it is to repeat.`] };
  const message = `${evidence} A seam shows wherever it repeats.`;
  return { findings: [{ code: 'seam', message, fix: 'blend-seams', sure: false }], notes: [] };
}

/**
 * Resizing and lossy colour leave a slight step at the border of a tile, too slight to report. A real seam is most
 * of the way from the step between neighbouring lines to the step between lines that have nothing in common.
 */
function seamless(image: Raster, channels: number[]): Tiling {
  const { width, height, channels: stride, data } = image;
  const isSlight = (count: number, length: number, lineStride: number, alongStride: number): boolean => {
    const step = (a: number, b: number): number => {
      let sum = 0;
      for (let along = 0; along < length; along += Math.ceil(length / 1024)) {
        for (const channel of channels) {
          const at = along * alongStride + channel;
          sum += Math.abs(data[at + a * lineStride] - data[at + b * lineStride]) || 0;
        }
      }
      return sum;
    };
    const [last, far] = [count - 1, Math.ceil(count * BLEND_SHARE)];
    if (count < 3) return false;
    const near = (step(0, 1) + step(last, last - 1)) / 2;
    const unrelated = (step(0, far) + step(last, last - far)) / 2;
    return step(0, last) < near + 0.75 * (unrelated - near);
  };
  const { x, y } = detectTiling(image, channels);
  return {
    x: x || isSlight(width, height, stride, width * stride),
    y: y || isSlight(height, width, width * stride, stride),
  };
}

/** A copy that tiles: near each edge where `channels` have a seam, the image fades into the mirror image of the opposite side. */
export function blendSeams(image: Raster, channels: number[]): Raster {
  const { width, height, channels: stride, data } = image;
  const tiling = seamless(image, channels);
  const out = { ...image, data: copySamples(image) };
  const rounding = data instanceof Float32Array ? 0 : 0.5;
  const blend = (count: number, length: number, lineStride: number, alongStride: number): void => {
    const band = Math.ceil(count * BLEND_SHARE);
    for (let line = 0; line < band; line++) {
      const weight = (1 + Math.cos((Math.PI * line) / band)) / 4;
      for (let along = 0; along < length; along++) {
        for (let channel = 0; channel < stride; channel++) {
          const near = line * lineStride + along * alongStride + channel;
          const far = near + (count - 1 - 2 * line) * lineStride;
          const change = (out.data[far] - out.data[near]) * weight;
          out.data[near] += change + rounding;
          out.data[far] -= change - rounding;
        }
      }
    }
  };
  if (!tiling.x) blend(width, height, stride, width * stride);
  if (!tiling.y) blend(height, width, width * stride, stride);
  return out;
}
