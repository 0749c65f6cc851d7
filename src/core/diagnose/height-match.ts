import { type Raster, sampleMax } from '../image/raster';
import type { SlopePatch } from './slopes';
import { conviction, poll } from './statistics';

const BLOCK_SIDE_PX = 8;
/** A matching height map agrees by 0.4 to 0.9, even through JPEG; an unrelated one by under 0.1. */
const MIN_AGREEMENT = 0.25;

/** How well each stored slope leans downhill on the height map, -1..1; 0 where that is unclear. */
export interface HeightMatch {
  x: number;
  y: number;
}

/** The height map may have another size than the normal map, whose size is `map`. */
export function matchHeights(
  patches: SlopePatch[],
  map: Pick<Raster, 'width' | 'height'>,
  heights: Raster,
): HeightMatch {
  const [scaleX, scaleY] = [heights.width / map.width, heights.height / map.height];
  // One texel of whichever image is coarser.
  const [reachX, reachY] = [Math.max(1, 1 / scaleX), Math.max(1, 1 / scaleY)];
  const max = sampleMax(heights.data);
  const heightAt = (x: number, y: number): number => {
    const column = Math.min(heights.width - 1, Math.max(0, Math.floor((x + 0.5) * scaleX)));
    const row = Math.min(heights.height - 1, Math.max(0, Math.floor((y + 0.5) * scaleY)));
    return heights.data[(row * heights.width + column) * heights.channels] / max;
  };
  return {
    x: agreement(patches, 'p', (x, y) => heightAt(x - reachX, y) - heightAt(x + reachX, y)),
    y: agreement(patches, 'q', (x, y) => heightAt(x, y + reachY) - heightAt(x, y - reachY)),
  };
}

function agreement(patches: SlopePatch[], axis: 'p' | 'q', fallAt: (x: number, y: number) => number): number {
  const votes: number[] = [];
  for (const patch of patches) {
    for (let top = 0; top < patch.height - 1; top += BLOCK_SIDE_PX) {
      for (let left = 0; left < patch.width - 1; left += BLOCK_SIDE_PX) {
        let [both, slopes, falls] = [0, 0, 0];
        for (let y = top; y < Math.min(top + BLOCK_SIDE_PX, patch.height); y += 2) {
          for (let x = left; x < Math.min(left + BLOCK_SIDE_PX, patch.width); x++) {
            const slope = patch[axis][y * patch.width + x];
            const fall = fallAt(patch.left + x, patch.top + y);
            if (!Number.isFinite(slope + fall)) continue;
            both += slope * fall;
            slopes += slope * slope;
            falls += fall * fall;
          }
        }
        if (slopes * falls > 0) votes.push(both / Math.sqrt(slopes * falls));
      }
    }
  }
  const result = poll(votes);
  return conviction(result, MIN_AGREEMENT) >= 1 ? result.mean : 0;
}
