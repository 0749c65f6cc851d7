import { FloatType, RedFormat, RGBAFormat } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { EXR_COMPRESSION, EXR_FLAGS, type Exr, type ExrChannel } from './exr-header';
import { concatBytes, unsupported } from './image-file';
import { createRaster, flipInPlace, keepChannels, type Raster } from './raster';

/**
 * PIZ, PXR24, B44 and DWA. The loader knows only RGB(A) of one type, and Y. Any other channel is read in a pass of its
 * own, from a copy of the file that calls it Y.
 */
export function decodeWithThree(
  bytes: Uint8Array,
  exr: Exr,
  chosen: (ExrChannel | undefined)[],
  fileName: string,
): Raster {
  const { width, height } = exr;
  const channels = chosen.length as Raster['channels'];
  const isRgb = channels > 2 && chosen.every((channel) => channel?.type === chosen[0]?.type);
  const nameFor = (channel: ExrChannel): string => (isRgb ? 'RGBA'[chosen.indexOf(channel)] : 'Y');
  // DWA picks each channel's method by its name.
  const isDwa = exr.compression >= EXR_COMPRESSION.dwaa;
  if (isDwa && chosen.some((channel) => channel && channel.name.split('.').at(-1) !== nameFor(channel))) {
    throw unsupported(fileName, 'a DWA-compressed EXR that is not RGB, RGBA or Y', 'Save it with ZIP.');
  }
  const parse = (wanted: (ExrChannel | undefined)[]): Float32Array => {
    const names = exr.channels.map((channel) => (wanted.includes(channel) ? nameFor(channel) : `_.${channel.name}`));
    const loader = new EXRLoader().setDataType(FloatType).setOutputFormat(isRgb ? RGBAFormat : RedFormat);
    return loader.parse(renamedFile(bytes, exr, names)).data as Float32Array;
  };

  const raster = isRgb
    ? keepChannels({ width, height, channels: 4, data: parse(chosen) }, channels)
    : createRaster(width, height, channels, 32);
  chosen.forEach((channel, index) => {
    if (isRgb || !channel) return;
    const plane = parse([channel]);
    for (let i = 0; i < plane.length; i++) raster.data[i * channels + index] = plane[i];
  });
  flipInPlace(raster, { y: true });
  return raster;
}

/** The first part's largest level as a file of its own. The loader skips the table of chunks, so that stays blank. */
function renamedFile(bytes: Uint8Array, { channels, attributes, chunks = [] }: Exr, names: string[]): ArrayBuffer {
  const text = (value: string): Uint8Array => new TextEncoder().encode(`${value}\0`);
  const words = (...values: number[]): Uint8Array => new Uint8Array(Int32Array.from(values).buffer);
  const attribute = (name: string, type: string, value = attributes.get(name)): Uint8Array[] =>
    value ? [text(name), text(type), words(value.length), value] : [];
  const list = channels.flatMap(({ type }, i) => [text(names[i]), words(type, 0, 1, 1)]);
  const tiles = attributes.get('tiles');
  return concatBytes([
    bytes.subarray(0, 4),
    words(2 | (tiles ? EXR_FLAGS.tiled : 0)),
    ...attribute('channels', 'chlist', concatBytes([...list, text('')])),
    ...attribute('compression', 'compression'),
    ...attribute('dataWindow', 'box2i'),
    ...attribute('tiles', 'tiledesc', tiles && concatBytes([tiles.subarray(0, 8), new Uint8Array(1)])),
    new Uint8Array(1 + 8 * chunks.length),
    ...chunks.map(({ at, end }) => bytes.subarray(at, end)),
  ]).buffer;
}
