import type { Raster } from '../image/raster';
import { detectTiling, type Tiling } from '../normals/tiling';
import type { Finding } from './findings';
import { readRun, scatter } from './samples';
import { quantile } from './statistics';

const PROBES = 256;
const PROBE_PX = 32;
/** The blend fades out over this share of the image on each side. */
const BLEND_SHARE = 1 / 16;

/**
 * Atlases and sprites are not meant to tile. So unless the caller knows that the map repeats (`tiled`), a seam is
 * a finding only on what looks like a piece of one surface, and otherwise a note.
 */
export function checkSeams(
  image: Raster,
  channels: number[],
  tiled: boolean | undefined,
): { findings: Finding[]; notes: string[] } {
  if (tiled === false) return { findings: [], notes: [] };
  const { x, y } = seamless(image, channels);
  if (x && y) return { findings: [], notes: [] };
  const edges = [!x && 'its left and right edges', !y && 'its top and bottom edges'].filter(Boolean).join(', and ');
  const evidence = `It does not tile: ${edges} differ by more than the lines beside them do.`;
  if (!(tiled ?? isOneSurface(image)))
    return { findings: [], notes: [`${evidence} That is usual for an atlas or a sprite.`] };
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

/** A surface is rough all over. In an atlas, the calmest tenth is padding, or has under an eighth of the roughest tenth's detail. */
function isOneSurface(image: Raster): boolean {
  if (Math.min(image.width, image.height) < 2 * PROBE_PX) return false;
  const rgba = new Float32Array(PROBE_PX * 4);
  const starts = image.width - PROBE_PX;
  const roughness = Float32Array.from({ length: PROBES }, (_, probe) => {
    const cell = scatter(probe, starts, image.height);
    readRun(image, cell % starts, Math.floor(cell / starts), PROBE_PX, rgba);
    let sum = 0;
    for (let i = 8; i < rgba.length; i++) sum += Math.abs(rgba[i] - 2 * rgba[i - 4] + rgba[i - 8]) || 0;
    return sum / PROBE_PX;
  });
  // The floor is far under one 8-bit level, and above the rounding of a 16-bit ramp.
  return quantile(roughness, 0.1) > Math.max(1e-4, quantile(roughness, 0.9) / 8);
}

/** A copy that tiles: near each edge where `channels` have a seam, the image fades into the mirror image of the opposite side. */
export function blendSeams(image: Raster, channels: number[]): Raster {
  const { width, height, channels: stride, data } = image;
  const tiling = seamless(image, channels);
  const out = { ...image, data: data.slice() };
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
