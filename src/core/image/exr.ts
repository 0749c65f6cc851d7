import { InputError } from '../errors';
import { EXR_COMPRESSION, EXR_TYPE, type Exr, type ExrChannel, type ExrChunk, readExrHeader } from './exr-header';
import { type ImageFile, viewOf } from './image-file';
import { forEachOverlapped, inflate } from './inflate';
import { createRaster, type Raster } from './raster';
import { expandRuns } from './run-lengths';
import { halfTable } from './texels';

/** three's loader decodes every compression, but several times more slowly, so the usual simple ones are read here. */
export function open(bytes: Uint8Array, fileName: string): ImageFile {
  const exr = readExrHeader(bytes, fileName);
  const { width, height, chunks } = exr;
  const chosen = chooseChannels(exr.channels, fileName);
  return {
    width,
    height,
    neededBytes: chunks?.reduce((most, { end }) => Math.max(most, end), 0) ?? Infinity,
    async decode() {
      if (exr.compression > EXR_COMPRESSION.zip)
        return (await import('./exr-three')).decodeWithThree(bytes, exr, chosen, fileName);
      const raster = createRaster(width, height, chosen.length as Raster['channels'], 32);
      await forEachOverlapped(chunks ?? [], async (chunk) => {
        storeChunk(raster, await expandChunk(bytes, exr, chunk), chunk, exr.channels, chosen);
      });
      return raster;
    },
  };
}

/** The file's channel for each of the raster's. Blue has none in a file of only red and green. */
function chooseChannels(channels: ExrChannel[], fileName: string): (ExrChannel | undefined)[] {
  const layerOf = ({ name }: ExrChannel): string => name.slice(0, name.lastIndexOf('.') + 1);
  const layers = [...new Set(channels.map(layerOf))];
  const layer = layers.includes('') ? '' : layers.length === 1 ? layers[0] : undefined;
  const members = channels.filter((channel) => layerOf(channel) === layer);
  const named = (letter: string): ExrChannel | undefined =>
    members.find(({ name }) => name.slice(layer?.length).toUpperCase() === letter);
  const alpha = members.length > 1 ? named('A') : undefined;
  const others = members.filter((channel) => channel !== alpha);
  const letters = ['RGB', 'XYZ', 'RG', 'XY', 'Y'].find((set) => set.split('').every(named));
  const colour =
    letters
      ?.padEnd(letters.length === 2 ? 3 : 0)
      .split('')
      .map(named) ?? (others.length === 1 ? others : undefined);
  if (colour) return alpha ? [...colour, alpha] : colour;
  const names = channels.slice(0, 12).map(({ name }) => name);
  throw new InputError(
    `${fileName}: it is not clear which of its channels to read (${names.join(', ')}). Save the one layer as RGB or grey.`,
  );
}

function sampleBytes({ type }: ExrChannel): number {
  return type === EXR_TYPE.half ? 2 : 4;
}

async function expandChunk(bytes: Uint8Array, { channels, compression }: Exr, chunk: ExrChunk): Promise<Uint8Array> {
  const stored = bytes.subarray(chunk.dataAt, chunk.end);
  const size = channels.reduce((sum, channel) => sum + sampleBytes(channel), 0) * chunk.width * chunk.height;
  // A chunk that compression would not shrink is stored plain.
  if (stored.length >= size) return stored;
  if (compression === EXR_COMPRESSION.none) throw new Error('some of its rows are missing');
  return undoDifferences(
    compression === EXR_COMPRESSION.rle ? expandRuns(stored, size, 'exr') : await inflate(stored, size),
  );
}

/** The even bytes come before the odd ones, and each is stored as its step from the last, plus 128. */
function undoDifferences(steps: Uint8Array): Uint8Array {
  const out = new Uint8Array(steps.length);
  for (let first = 0, from = 0, value = 128; first < 2; first++) {
    for (let to = first; to < out.length; to += 2) out[to] = value = (value + steps[from++] - 128) & 255;
  }
  return out;
}

/** Each row holds all of one channel, then all of the next. */
function storeChunk(
  raster: Raster,
  samples: Uint8Array,
  chunk: ExrChunk,
  stored: ExrChannel[],
  chosen: (ExrChannel | undefined)[],
): void {
  const { channels, data } = raster;
  const view = viewOf(samples);
  const halves = halfTable();
  for (let y = chunk.y, at = 0; y < chunk.y + chunk.height; y++) {
    for (const channel of stored) {
      const end = at + chunk.width * sampleBytes(channel);
      let to = (y * raster.width + chunk.x) * channels + chosen.indexOf(channel);
      if (!chosen.includes(channel)) at = end;
      if (channel.type === EXR_TYPE.half)
        for (; at < end; at += 2, to += channels) data[to] = halves[view.getUint16(at, true)];
      if (channel.type === EXR_TYPE.float)
        for (; at < end; at += 4, to += channels) data[to] = view.getFloat32(at, true);
      for (; at < end; at += 4, to += channels) data[to] = view.getUint32(at, true) / 0xffffffff;
    }
  }
}
