import { type Block, interleaveRows } from './block';
import { EXR_TYPE } from './header';

const FLAT_SHIFT = 13;

/** Half floats come in 4 × 4 squares of 14 bytes, or of 3 where the square is flat. Other channels are stored plain. */
export function expandB44(stored: Uint8Array, block: Block): Uint8Array {
  const { width, height } = block;
  const square = new Uint16Array(16);
  let at = 0;
  const planes = block.channels.map(({ type }) => {
    if (type !== EXR_TYPE.half) {
      at += 4 * width * height;
      return stored.subarray(at - 4 * width * height, at);
    }
    const plane = new Uint16Array(width * height);
    for (let top = 0; top < height; top += 4) {
      for (let left = 0; left < width; left += 4) {
        at = readSquare(stored, at, square);
        for (let i = 0; i < 16; i++) {
          const [x, y] = [left + (i & 3), top + (i >> 2)];
          // The stored words are ordered like the numbers that they stand for.
          if (x < width && y < height) plane[y * width + x] = square[i] & 0x8000 ? square[i] & 0x7fff : ~square[i];
        }
      }
    }
    return plane;
  });
  if (at > stored.length) throw new Error('its compressed data ends early');
  return interleaveRows(planes, block);
}

/** After the first value and a shift come six-bit steps: down the first column, then rightwards, a column at a time. */
function readSquare(stored: Uint8Array, at: number, square: Uint16Array): number {
  const shift = stored[at + 2] >> 2;
  square.fill((stored[at] << 8) | stored[at + 1]);
  if (shift >= FLAT_SHIFT) return at + 3;
  for (let n = 1, bit = 22; n < 16; n++, bit += 6) {
    const pair = (stored[at + (bit >> 3)] << 8) | stored[at + ((bit + 5) >> 3)];
    const index = 4 * (n & 3) + (n >> 2);
    square[index] = square[index - (n < 4 ? 4 : 1)] + ((((pair >> (10 - (bit & 7))) & 63) - 32) << shift);
  }
  return at + 14;
}
