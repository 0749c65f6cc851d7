import { sharedCopy } from '../shared-memory';
import { uvArea } from './surface';

/** A face that repeats the texture many times has covered all of it within this many tiles a side. */
const MAX_TILES = 3;

/**
 * Lists each triangle once for each UV tile that it reaches, since textures repeat. Artists move a duplicate island
 * one tile aside, or mirror it, to say that the other is to be baked, so those come last.
 */
export function listStamps(uvs: Float32Array): Int32Array {
  const ranks: number[][] = [[], [], [], []];
  for (let triangle = 0; triangle < uvs.length / 6; triangle++) {
    const area = uvArea(uvs, triangle);
    if (area === 0 || !Number.isFinite(area)) continue;
    const [left, right] = tileRange(uvs, triangle * 6);
    const [top, bottom] = tileRange(uvs, triangle * 6 + 1);
    // With v running down, an anticlockwise triangle has a negative area.
    const isMirrored = area > 0;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) ranks[(x || y ? 2 : 0) + (isMirrored ? 1 : 0)].push(triangle, x, y);
    }
  }
  return sharedCopy(Int32Array, ranks[0].concat(...ranks.slice(1)));
}

function tileRange(uvs: Float32Array, at: number): [number, number] {
  const first = Math.floor(Math.min(uvs[at], uvs[at + 2], uvs[at + 4]));
  const last = Math.ceil(Math.max(uvs[at], uvs[at + 2], uvs[at + 4])) - 1;
  // A float this large has no fraction left to place a texel by.
  if (Math.max(-first, last) > 2 ** 23) return [0, -1];
  const start = Math.max(first, Math.min(-1, last - MAX_TILES + 1));
  return [start, Math.min(last, start + MAX_TILES - 1)];
}
