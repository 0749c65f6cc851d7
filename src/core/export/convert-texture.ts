import type { NamedBytes } from '../files';
import { type ImageFormat, sniffImageFormat } from '../image/formats';
import { createRaster, type Raster, readRgbaRow, sampleMax, toBits } from '../image/raster';
import { readImage } from '../image/read';
import { linearToSrgb } from '../image/srgb';
import { writeImage } from '../image/write';
import { readHeights } from '../jobs/texture';
import type { TextureSlot } from '../material/defaults';
import { unpackRow } from '../normals/layouts';
import { writeMapFile } from '../normals/map-file';
import { isPlainNormalMap, type NormalSettings } from './engine-bundle';
import { isIntactPng } from './verify-texture';

interface Conversion {
  png: Uint8Array;
  /** Ends a sentence that begins with the file's name. */
  remark: string;
}

/** In a PNG's header, the colour types of grey and of grey with alpha. */
const isGreyPng = (bytes: Uint8Array): boolean => bytes[25] === 0 || bytes[25] === 4;

/**
 * A texture as an engine takes it: in one of `formats`, with sRGB colour, RGB normals with green up, or grey heights.
 * Gives nothing if the file serves as it is.
 */
export async function convertTexture(
  { bytes, name }: NamedBytes,
  slot: TextureSlot,
  settings: NormalSettings,
  formats: readonly ImageFormat[],
): Promise<Conversion | undefined> {
  const servesAsPng = { map: true, normalMap: isPlainNormalMap(settings), heightMap: isGreyPng(bytes) }[slot];
  if (servesAsPng && (await isIntactPng({ bytes, name }))) return undefined;
  const image = await readImage(bytes, name);
  const isFloat = image.data instanceof Float32Array;
  const asPng = async (raster: Raster, remark: string): Promise<Conversion> => ({
    png: await writeImage(raster, 'png'),
    remark,
  });
  if (slot === 'normalMap' && !isPlainNormalMap(settings)) {
    const unpacked = mapRows(image, 3, image.data instanceof Uint8Array ? 8 : 16, (row) => toRgbNormals(row, settings));
    return asPng(unpacked, `was converted from ${settings.normalFormat}, green ${settings.green}, to rgb, green up`);
  }
  if (slot === 'map' && isFloat) {
    return asPng(mapRows(image, 4, 8, toSrgb), 'was converted to an 8-bit sRGB PNG, which holds nothing above white');
  }
  if (slot === 'heightMap' && (isFloat || !isGrey(image))) {
    const grey = mapRows(toBits(image, 16), 1, 16, toLuminance);
    return asPng(
      grey,
      `was converted to a grey 16-bit PNG${isFloat ? ', from black to white as the material shows it' : ''}`,
    );
  }
  return formats.includes(sniffImageFormat(bytes) ?? 'png') ? undefined : asPng(image, 'was converted to PNG');
}

/** As the material shows a height map that comes without normals. */
export async function bakeTexture(file: NamedBytes, depth: number): Promise<Uint8Array> {
  const { bakeNormalMap } = await import('../normals/bake');
  return writeMapFile(bakeNormalMap(await readHeights(file), { depth, bits: 16 }), 'png');
}

/** Unit normals at their full strength, whose mipmaps are the means that Toksvig's factor measures. */
export async function meanNormalTexture({ bytes, name }: NamedBytes, normalScale: number): Promise<Uint8Array> {
  const normalise = (row: Float32Array): void => {
    for (let i = 0; i < row.length; i += 4) {
      const x = (2 * row[i] - 1) * normalScale;
      const y = (2 * row[i + 1] - 1) * normalScale;
      const z = 2 * row[i + 2] - 1;
      const scale = 0.5 / (Math.sqrt(x * x + y * y + z * z) || 1);
      row[i] = x * scale + 0.5;
      row[i + 1] = y * scale + 0.5;
      row[i + 2] = z * scale + 0.5;
    }
  };
  return writeImage(mapRows(await readImage(bytes, name), 3, 16, normalise), 'png');
}

/** `change` edits a row of RGBA in 0..1, and the first `channels` of each texel are kept. */
function mapRows(image: Raster, channels: 1 | 3 | 4, bits: 8 | 16, change: (rgba: Float32Array) => void): Raster {
  const out = createRaster(image.width, image.height, channels, bits);
  const { data } = out;
  const max = sampleMax(data);
  const row = new Float32Array(image.width * 4);
  for (let y = 0, to = 0; y < image.height; y++) {
    readRgbaRow(image, y, row);
    change(row);
    for (let i = 0; i < row.length; i += 4) {
      for (let k = 0; k < channels; k++) {
        const value = row[i + k];
        data[to++] = value > 1 ? max : value > 0 ? value * max + 0.5 : 0;
      }
    }
  }
  return out;
}

/** Not renormalised, so X and Y keep their stored values, and a flip of green alone loses nothing. */
function toRgbNormals(row: Float32Array, { normalFormat, green }: NormalSettings): void {
  unpackRow(row, { format: normalFormat, green });
  for (let i = 0; i < row.length; i++) row[i] = row[i] * 0.5 + 0.5;
}

function toSrgb(row: Float32Array): void {
  for (let i = 0; i < row.length; i++) if (i % 4 < 3) row[i] = linearToSrgb(row[i]);
}

function toLuminance(row: Float32Array): void {
  for (let i = 0; i < row.length; i += 4) row[i] = (row[i] + row[i + 1] + row[i + 2]) / 3;
}

/** Engines read heights from red or from green, where the material takes the mean of the three. */
function isGrey({ channels, data }: Raster): boolean {
  if (channels < 3) return true;
  for (let i = 0; i < data.length; i += channels) if (data[i] !== data[i + 1] || data[i] !== data[i + 2]) return false;
  return true;
}
