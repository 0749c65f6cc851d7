import { viewOf } from '../image-file';
import { type Block, blockBytes, interleaveRows, sampleBytes } from './block';
import { decodeHuffman } from './huffman';

/** Turns the mean and difference at two places back into their values. */
type UndoPair = (words: Uint16Array, first: number, second: number) => void;

/** PIZ numbers the 16-bit values in use, takes a Haar wavelet of those numbers, and packs it with Huffman codes. */
export function expandPiz(stored: Uint8Array, block: Block): Uint8Array {
  const view = viewOf(stored);
  const [firstByte, lastByte] = [view.getUint16(0, true), view.getUint16(2, true)];
  const bitmap = stored.subarray(4, 4 + Math.max(0, lastByte - firstByte + 1));
  const values = new Uint16Array(65536);
  // Zero is always in use, and never marked.
  let used = 1;
  for (let bit = 0; bit < 8 * bitmap.length; bit++) {
    if ((bitmap[bit >> 3] >> (bit & 7)) & 1 && firstByte + bit > 0) values[used++] = 8 * firstByte + bit;
  }
  const words = decodeHuffman(stored.subarray(8 + bitmap.length), blockBytes(block) / 2);

  let end = 0;
  const planes = block.channels.map((channel) => {
    const step = sampleBytes(channel) / 2;
    const plane = words.subarray(end, end + block.width * block.height * step);
    end += plane.length;
    for (let half = 0; half < step; half++)
      undoWavelet(plane.subarray(half), block, step, used <= 1 << 14 ? undoSmallPair : undoWrappedPair);
    return plane;
  });
  for (let i = 0; i < words.length; i++) words[i] = values[words[i]];
  return interleaveRows(planes, block);
}

function undoWavelet(words: Uint16Array, { width, height }: Block, step: number, undo: UndoPair): void {
  for (let span = 1 << (31 - Math.clz32(Math.min(width, height))); span > 1; span >>= 1) {
    const half = span >> 1;
    const [right, down] = [half * step, half * step * width];
    for (let y = 0; y + half <= height; y += span) {
      const hasDown = y + span <= height;
      for (let x = 0, at = y * width * step; x + half <= width; x += span, at += 2 * right) {
        const hasRight = x + span <= width;
        if (hasDown) undo(words, at, at + down);
        if (hasDown && hasRight) undo(words, at + right, at + right + down);
        if (hasRight) undo(words, at, at + right);
        if (hasDown && hasRight) undo(words, at + down, at + right + down);
      }
    }
  }
}

function undoSmallPair(words: Uint16Array, first: number, second: number): void {
  const difference = (words[second] << 16) >> 16;
  const value = words[first] + (difference & 1) + (difference >> 1);
  words[first] = value;
  words[second] = value - difference;
}

function undoWrappedPair(words: Uint16Array, first: number, second: number): void {
  const difference = words[second];
  const value = words[first] - (difference >> 1);
  words[first] = difference + value - 0x8000;
  words[second] = value;
}
