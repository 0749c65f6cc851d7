import { viewOf } from '../image-file';
import { inflate } from '../inflate';
import { type Block, blockBytes, sampleBytes } from './block';
import { EXR_TYPE, type ExrChannel } from './header';

/** Each row of a channel holds steps from sample to sample, all the highest bytes first. Floats lose their lowest byte. */
export async function expandPxr24(stored: Uint8Array, block: Block): Promise<Uint8Array> {
  const { width, height, channels } = block;
  const keptBytes = (channel: ExrChannel): number => (channel.type === EXR_TYPE.float ? 3 : sampleBytes(channel));
  const steps = await inflate(stored, channels.reduce((sum, channel) => sum + keptBytes(channel), 0) * width * height);
  const out = new Uint8Array(blockBytes(block));
  const view = viewOf(out);
  for (let row = 0, from = 0, to = 0; row < height * channels.length; row++) {
    const channel = channels[row % channels.length];
    const [kept, size] = [keptBytes(channel), sampleBytes(channel)];
    for (let x = 0, value = 0; x < width; x++, to += size) {
      for (let byte = 0; byte < kept; byte++)
        value = (value + (steps[from + byte * width + x] << (8 * (size - 1 - byte)))) | 0;
      if (size === 2) view.setInt16(to, value, true);
      else view.setInt32(to, value, true);
    }
    from += kept * width;
  }
  return out;
}
