import { InputError } from '../../errors';
import { type ImageFile, viewOf } from '../image-file';
import { forEachOverlapped, inflate } from '../inflate';
import { createRaster, type Raster } from '../raster';
import { expandRuns } from '../run-lengths';
import { halfTable } from '../half-floats';
import { expandB44 } from './b44';
import { blockBytes, type ExpandBlock, sampleBytes, undoByteSteps } from './block';
import {
  EXR_TYPE,
  type Exr,
  type ExrChannel,
  type ExrChunk,
  type ExrCompression,
  layerOf,
  readExrHeader,
} from './header';
import { expandPiz } from './piz';
import { expandPxr24 } from './pxr24';

const EXPANDERS: Record<ExrCompression, ExpandBlock> = {
  none: (stored) => stored,
  rle: (stored, block) => undoByteSteps(expandRuns(stored, blockBytes(block), 'exr')),
  zip: async (stored, block) => undoByteSteps(await inflate(stored, blockBytes(block))),
  piz: expandPiz,
  pxr24: expandPxr24,
  b44: expandB44,
  dwa: async (stored, block) => (await import('./dwa')).expandDwa(stored, block),
};

/** three's loader is no substitute: it knows few channel names, assumes that all have one type, and can hang on damage. */
export function open(bytes: Uint8Array, fileName: string): ImageFile {
  const exr = readExrHeader(bytes, fileName);
  const { width, height, chunks } = exr;
  const chosen = chooseChannels(exr.channels, fileName);
  return {
    width,
    height,
    neededBytes: chunks?.reduce((most, { end }) => Math.max(most, end), 0) ?? Infinity,
    async decode() {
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

async function expandChunk(bytes: Uint8Array, { channels, compression }: Exr, chunk: ExrChunk): Promise<Uint8Array> {
  const stored = bytes.subarray(chunk.dataAt, chunk.end);
  const block = { width: chunk.width, height: chunk.height, channels };
  // A chunk that compression would not shrink is stored plain.
  return stored.length >= blockBytes(block) ? stored : EXPANDERS[compression](stored, block);
}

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
