import { EXR_TYPE, type ExrChannel } from './header';

/** The shape of one chunk's samples. */
export interface Block {
  width: number;
  height: number;
  channels: ExrChannel[];
}

/** Gives little-endian samples by the row. Each row holds all of one channel, then all of the next. */
export type ExpandBlock = (stored: Uint8Array, block: Block) => Uint8Array | Promise<Uint8Array>;

export function sampleBytes({ type }: ExrChannel): number {
  return type === EXR_TYPE.half ? 2 : 4;
}

export function blockBytes({ width, height, channels }: Block): number {
  return channels.reduce((sum, channel) => sum + sampleBytes(channel), 0) * width * height;
}

/** From one whole plane for each channel to the order of rows. */
export function interleaveRows(planes: ArrayBufferView[], block: Block): Uint8Array {
  const out = new Uint8Array(blockBytes(block));
  for (let y = 0, at = 0; y < block.height; y++) {
    planes.forEach(({ buffer, byteOffset, byteLength }, channel) => {
      const length = block.width * sampleBytes(block.channels[channel]);
      if (byteLength < length * block.height) throw new Error('some of its rows are missing');
      out.set(new Uint8Array(buffer, byteOffset + y * length, length), at);
      at += length;
    });
  }
  return out;
}

/** The even bytes come before the odd ones, and each is stored as its step from the last, plus 128. */
export function undoByteSteps(steps: Uint8Array): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(steps.length);
  for (let first = 0, from = 0, value = 128; first < 2; first++) {
    for (let to = first; to < out.length; to += 2) out[to] = value = (value + steps[from++] - 128) & 255;
  }
  return out;
}
